import { createSim, defineGame, gridOf, oneOf } from '@tickwork/core';
import { readFacts, withChangedCells } from '../src/inspector/facts';

test('the inspector gives a grid’s size, and names the cells that have changed', () => {
  const state = { ground: gridOf(oneOf('dirt', 'air'), { columns: 9, rows: 7 }) };
  const sim = createSim(defineGame({ id: 'mine', width: 9, height: 7, state }));
  const before = readFacts(sim, 0).fields;
  sim.arrange((w) => w.state.ground.set(4, 6, 'air'));
  expect(withChangedCells(readFacts(sim, 0).fields, before)).toMatchObject([
    { name: 'ground', text: '9 by 7' },
    { name: 'ground[column 4, row 6]', text: '"air"' },
  ]);
});
