import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineGame, gridOf, oneOf, type Grid } from '@tickwork/core';
import { diffReplay, matchGolden, script, syncTest } from '@tickwork/testing';

type Tile = 'dirt' | 'air' | 'gold';

function mine(more: (ground: Grid<Tile>, tick: number) => unknown = () => {}) {
  return defineGame({
    id: 'mine',
    width: 60,
    height: 40,
    state: { ground: gridOf(oneOf('dirt', 'air', 'gold'), { columns: 60, rows: 40 }) },
    update(w) {
      w.state.ground.set(w.random.int(0, 59), w.random.int(1, 39), 'air');
      more(w.state.ground, w.tick);
    },
  });
}

const replay = script(mine()).wait(100).replay();
const gilded = mine((ground, tick) => tick === 50 && ground.set(7, 0, 'gold'));
const CELL = 'state.ground[column 7, row 0] is "gold", expected "dirt"';

test('diff names the cell, or the size, and can ignore a grid', () => {
  const sides = { expected: { game: mine() }, actual: { game: gilded } };
  expect(diffReplay(replay, sides)?.message).toBe(`tick 50: ${CELL}`);
  expect(diffReplay(replay, { ...sides, ignore: ['state.ground'] })).toBeUndefined();
  const deeper = mine((ground) => ground.reset({ columns: 60, rows: 41 }));
  expect(diffReplay(replay, { ...sides, actual: { game: deeper } })?.message).toBe(
    'tick 1: state.ground.rows is 41, expected 40',
  );
});

test('the sync test names the cell, and takes no digging for a leak', () => {
  let visits = 0;
  const leaky = mine((ground, tick) => tick === 50 && visits++ > 0 && ground.set(7, 0, 'gold'));
  expect(syncTest(leaky, replay)?.message).toContain(CELL);
  expect(syncTest(mine(), script(mine()).wait(2300).replay(), { maxGrowth: 10 })).toBeUndefined();
});

test('a golden names the cell', () => {
  const folder = mkdtempSync(join(tmpdir(), 'grid-'));
  try {
    const file = join(folder, 'mine.replay.json');
    matchGolden(script(mine()).wait(100), file, { update: 'all' });
    expect(() => matchGolden(script(gilded).wait(100), file, { update: 'none' })).toThrow(CELL);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
