import { InputError, unexpected, type Place, type Point } from '@tickwork/core';
import { placeOfCell, readGrid, readLines, type Line } from '@tickwork/kit';
import { BOUNDS, checkNumber, MOST_WAVES } from '../bounds';
import { Terrain } from '../cells';
import { extend, type Extensions } from '../content';
import { defaultWaves, THEMES, type GameMap, type Theme, type Wave } from '../game-map';
import { NAME_LENGTH } from '../tower-builder';
import { asPairs, readChoice, readNumber, readPercent, readTokens } from './pairs';
import { followRoad } from './plain-road';
import type { Refuse } from './steps';
import { readWave, WAVE_WORD } from './wave-lines';
import { joinWaypoints } from './waypoints';

interface Header {
  readonly numbers: readonly number[];
  readonly places: readonly Place[];
}

function widthOf({ text }: Line): number {
  return text.replace(/\s+/g, '').length;
}

/** Tells `10 10 0 3` from a row with spaces between its digits. */
function isHeader({ text }: Line, below: readonly Line[]): boolean {
  const words = text.split(/\s+/);
  if (words.length < 2 || below.length === 0 || !/^-?\d/.test(text)) return false;
  const width = widthOf(below[0]);
  if (words.join('').length !== width) return words.length <= 4 || !/\s/.test(below[0].text);
  const fits = Number(words[0]) === width || Number(words[1]) === below.length;
  if (words.length === 4 && !/\s/.test(below[0].text)) return fits || words.some((word) => word.length > 1);
  return words.length === 4 && Number(words[0]) === width;
}

function readHeader(line: Line): Header {
  const words = [...line.text.matchAll(/\S+/g)];
  const places = words.map(({ index }) => ({ line: line.line, column: line.column + index }));
  const bad = words.findIndex(([word]) => !/^\d+$/.test(word));
  const expected = 'four whole numbers: width height startX startY';
  if (bad >= 0) throw unexpected(words[bad][0], expected, places[bad]);
  if (words.length !== 4) throw unexpected(line.text, expected, places[0]);
  return { numbers: words.map(([word]) => Number(word)), places };
}

/** A grid takes its width from its first row, so without this a slip there would be blamed on the second. */
function checkFirstRow([first, second]: readonly Line[], { numbers: [width] }: Header): void {
  if (second && widthOf(second) === width && widthOf(first) !== width)
    throw new InputError(
      `found a row of ${widthOf(first)} cells, expected ${width} as the header says`,
      placeOfCell(first, width),
    );
}

function startIn(terrain: Terrain, { numbers: [width, height, x, y], places }: Header): Point {
  if (width !== terrain.width)
    throw unexpected(width, `the width of the rows below, ${terrain.width}`, places[0]);
  if (height !== terrain.height)
    throw unexpected(height, `the number of rows below, ${terrain.height}`, places[1]);
  if (terrain.isRoad(x, y)) return { x, y };
  const cell = terrain.at(x, y);
  const where = cell ? `on ${cell.name}` : 'outside the map';
  throw new InputError(
    `found the start (${x}, ${y}) ${where}, expected it on the road; cells count from 0`,
    places[2],
  );
}

function readSettings(
  lines: readonly Line[],
): Pick<GameMap, 'name' | 'theme' | 'money' | 'lives' | 'toughenPercent'> {
  const settings = {
    name: 'Your world',
    theme: 'meadow' as Theme,
    money: null as number | null,
    lives: null as number | null,
    toughenPercent: null as number | null,
  };
  const tokens = lines.flatMap((line) => {
    const found = readTokens(line);
    const [{ key, value, keyPlace }] = found;
    if (value === undefined)
      throw unexpected(
        key,
        'a line such as "wave 8 plain" or "money=500"; a note needs # in front',
        keyPlace,
      );
    return found;
  });
  for (const { key, value, keyPlace, valuePlace } of asPairs(tokens)) {
    const setting = readChoice('key', key, ['name', 'theme', 'money', 'lives', 'toughen'], keyPlace);
    if (setting === 'theme') settings.theme = readChoice('theme', value, THEMES, valuePlace);
    else if (setting === 'toughen')
      settings.toughenPercent = checkNumber(
        setting,
        readPercent(value, valuePlace),
        BOUNDS.toughen,
        valuePlace,
      );
    else if (setting !== 'name')
      settings[setting] = checkNumber(setting, readNumber(value, valuePlace), BOUNDS[setting], valuePlace);
    else if (value.length <= NAME_LENGTH) settings.name = value;
    else throw unexpected(value, `a name of at most ${NAME_LENGTH} characters`, valuePlace);
  }
  return settings;
}

function readWaves(lines: readonly Line[], enemies: readonly string[]): readonly Wave[] {
  if (lines.length > MOST_WAVES)
    throw new InputError(`found more than ${MOST_WAVES} waves`, { line: lines[MOST_WAVES].line, column: 1 });
  return lines.length === 0 ? defaultWaves : lines.map((line) => readWave(line, enemies));
}

/**
 * Reads a world file into a map for `config.maps`: an optional `width height startX startY`, rows of digits, then
 * waves and settings. Throws an `InputError` with the line, the column and the cause.
 *
 * Without a start, enemies enter at the road's end on the map's edge. If both ends are there, or neither, they enter
 * at the leftmost, and then the topmost. A squad's gap varies from 70% to 125% of itself. Keys may be in any letter case,
 * with spaces around `=`. The limits are a million cells, and 1,000 waves of 50 squads.
 */
export function parseWorld(text: string, extensions: Extensions = {}): GameMap {
  const { cells, enemies } = extend(extensions);
  const lines = readLines(text);
  const end = lines.findIndex((line, index) => index > 0 && /^[a-z]{3}/i.test(line.text));
  const tail = end < 0 ? [] : lines.splice(end);
  const header =
    lines.length > 0 && isHeader(lines[0], lines.slice(1)) ? readHeader(lines.shift()!) : undefined;
  if (header) checkFirstRow(lines, header);
  const rows = readGrid(lines, Object.keys(cells).join(''));
  const settings = readSettings(tail.filter((line) => !WAVE_WORD.test(line.text)));
  const waves = readWaves(
    tail.filter((line) => WAVE_WORD.test(line.text)),
    Object.keys(enemies),
  );

  const terrain = new Terrain(rows, cells);
  const start = header && startIn(terrain, header);
  const refuse: Refuse = (problem, { x, y }) => new InputError(problem, placeOfCell(lines[y], x));
  const waypoints = terrain.find(
    (x, y) => terrain.groundAt(x, y) === 'waypoint' && (x !== start?.x || y !== start.y),
  );
  const route =
    waypoints.length >= (start ? 1 : 2)
      ? joinWaypoints(terrain, waypoints, start, refuse)
      : followRoad(terrain, start, refuse);
  return { ...settings, rows, route, waves, towers: null };
}
