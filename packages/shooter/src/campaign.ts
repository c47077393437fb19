import { inFile } from '@tickwork/core';
import { parseLevel } from './level-file';
import { texts } from './level-texts';

const rowsIn = (file: keyof typeof texts): readonly string[] =>
  inFile(file, () => parseLevel(texts[file])).rows;

/** The six levels of the default game, from the easiest to the hardest. Their files are in ../levels. */
export const campaign = [
  { name: 'The Shallows', rows: rowsIn('the-shallows.txt') },
  { name: 'Coral Gate', rows: rowsIn('coral-gate.txt') },
  { name: 'Crosscurrent', rows: rowsIn('crosscurrent.txt'), sway: 36 },
  { name: 'Riptide', rows: rowsIn('riptide.txt'), sway: 24, diveEveryTicks: 170 },
  { name: 'The Trench', rows: rowsIn('the-trench.txt'), sway: 30, diveEveryTicks: 110 },
  { name: 'Leviathan', rows: rowsIn('leviathan.txt'), sway: 44, swayTicks: 240, diveEveryTicks: 80 },
];
