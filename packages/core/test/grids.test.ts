import {
  createRandom,
  createSim,
  defineGame,
  dictionaryOf,
  gridOf,
  gridRows,
  initialState,
} from '@tickwork/core';
import { integer, listOf, loadSim, nullable, oneOf, record, verifyReplay } from '@tickwork/core';
import type { Declaration, Fields, Grid, StoredGame } from '@tickwork/core';

const screen = { id: 'mine', width: 100, height: 100 };
const TILES = ['air', 'dirt', 'rock'] as const;
const gameWith = <State extends Fields>(state: State) => defineGame({ ...screen, state });
const mine = gameWith({ ground: gridOf(oneOf(...TILES), { columns: 70, rows: 50 }) });
const rowsOf = <Cell>(grid: { toJSON: Grid<Cell>['toJSON'] }) => gridRows(grid.toJSON());

test('a grid starts from rows or a size, and is read, set, filled and reset', () => {
  const grid = gridOf(oneOf('.', 'X'), ['X..', '..X']).create();
  expect([grid.get(0, 0), grid.get(1, 0), grid.get(3, 0), grid.get(-1, 1)]).toEqual([
    'X',
    '.',
    undefined,
    undefined,
  ]);
  grid.set(0, 0, '.');
  grid.fill('X', { column: -5, row: 1, columns: 6, rows: 9 });
  expect(rowsOf(grid).map((row) => row.join(''))).toEqual(['...', 'X.X']);
  grid.reset({ columns: 2, rows: 2 }, (column, row) => (column === row ? 'X' : '.'));
  expect([...grid.codes]).toEqual([1, 0, 0, 1]);
  grid.reset({ columns: 1, rows: 3 });
  expect(rowsOf(grid)).toEqual([['.'], ['.'], ['.']]);
});

test('a wrong place, value or size is refused and changes nothing', () => {
  const grid = gridOf(integer(0, { min: -1, max: 9 }), [[1, -1]]).create();
  expect(() => grid.set(2, 0, 1)).toThrow('Column 2, row 0 is outside a grid of 2 by 1');
  expect(() => grid.get(0.5, 0)).toThrow('whole columns and rows, but got 0.5 and 0');
  expect(() => grid.set(0, 0, 10)).toThrow('cannot hold 10: expected a whole number from -1 up to 9');
  expect(() => grid.reset([[1, 2], [3]])).toThrow(
    'grid[row 1]: found a list of 1, expected a row of 2 cells',
  );
  expect(() => grid.reset([[1, NaN]])).toThrow('grid[column 1, row 0]: found NaN');
  expect(() => grid.reset({ columns: 5000, rows: 5000 })).toThrow('at most 16777216 cells');
  expect(rowsOf(grid)).toEqual([[1, -1]]);
});

test('only state can hold a grid, and only rules can change it', () => {
  const cells = listOf(gridOf(false));
  expect(() => defineGame({ ...screen, config: { cells } })).toThrow('config cannot hold a grid');
  expect(() => defineGame({ ...screen, events: { dug: { cells } } })).toThrow('events cannot hold a grid');
  expect(() => createSim(defineGame({ ...screen, groups: { ships: { fields: { cells } } } }))).toThrow(
    'cannot hold a grid',
  );
  const sim = createSim(mine);
  // @ts-expect-error A view has no `set`.
  void sim.world.state.ground.set;
  // @ts-expect-error No such tile.
  expect(() => sim.arrange((w) => w.state.ground.set(0, 0, 'lava'))).toThrow('cannot hold "lava"');
  // @ts-expect-error Not a grid.
  expect(() => createSim(mine).arrange((w) => (w.state.ground = []))).toThrow(
    'state.ground: found a list of 0, expected a grid',
  );
});

test.each<[string, Declaration<string | number> | boolean | number, readonly unknown[]]>([
  ['names', oneOf(...TILES), TILES],
  ['booleans', true, [true, false]],
  ['whole numbers', integer(7, { min: -300, max: 300 }), [7, -300, 0, 300]],
  ['any numbers', 0.5, [0.5, -1e300, 0, 1 / 3]],
])(
  'a grid of %s follows plain rows through edits, rewinds and saves, whatever its history',
  (_, cell, values) => {
    const game = gameWith({ grid: gridOf(cell) });
    const random = createRandom('edits');
    const sim = createSim(game);
    const change = (edit: (grid: Grid) => void) => sim.arrange((w) => edit(w.state.grid as Grid));
    let model: unknown[][] = [];
    const kept = [{ snapshot: sim.snapshot(), model }];
    const hashes = new Map<string, string>();
    for (let turn = 0; turn < 150; turn++) {
      const value = random.pick(values);
      if (model.length === 0 || random.chance(0.05)) {
        const [columns, rows] = random.pick([
          [1, 1],
          [8, 8],
          [13, 5],
          [32, 32],
          [41, 29],
        ]);
        change((grid) => grid.reset({ columns, rows }));
        model = Array.from({ length: rows }, () => Array(columns).fill(values[0]));
      } else if (random.chance(0.2)) {
        const earlier = random.pick(kept);
        change((grid) => grid.set(0, 0, value));
        sim.restore(earlier.snapshot);
        model = earlier.model;
      } else {
        const [column, row] = [random.int(0, model[0].length - 1), random.int(0, model.length - 1)];
        const side = random.pick([1, 1, 20]);
        change((grid) =>
          side > 1
            ? grid.fill(value, { column, row, columns: side, rows: side })
            : grid.set(column, row, value),
        );
        model = model.map((line, y) =>
          line.map((old, x) =>
            x >= column && x < column + side && y >= row && y < row + side ? value : old,
          ),
        );
      }
      if (random.chance(0.5)) continue;
      kept.push({ snapshot: sim.snapshot(), model });
      const text = JSON.stringify(model);
      expect(JSON.stringify(model.map((line, y) => line.map((_, x) => sim.world.state.grid.get(x, y))))).toBe(
        text,
      );
      expect(JSON.stringify(gridRows(sim.inspect().state.grid))).toBe(text);
      const direct = createSim(game);
      direct.arrange((w) => (w.state.grid as Grid).reset(model as never));
      expect([direct.hash(), loadSim(game, sim.save()).hash()]).toEqual([sim.hash(), sim.hash()]);
      expect(hashes.get(sim.hash()) ?? text).toBe(text);
      hashes.set(sim.hash(), text);
    }
  },
);

test('the hash of a grid is part of the replay format', () => {
  const sim = createSim(mine, { seed: 1 });
  sim.arrange((w) => w.state.ground.set(69, 49, 'rock'));
  expect(sim.hash()).toBe('196cb7449c611b6a');
});

test('a revision changes with the cells, and comes back with a restore', () => {
  const sim = createSim(mine);
  const { ground } = sim.world.state;
  const [snapshot, first] = [sim.snapshot(), ground.revision];
  sim.arrange((w) => w.state.ground.set(1, 1, 'air'));
  expect(ground.revision === first).toBe(true);
  sim.arrange((w) => w.state.ground.set(1, 1, 'dirt'));
  const second = ground.revision;
  sim.restore(snapshot);
  expect([second === first, ground.revision === first]).toEqual([false, true]);
  sim.arrange((w) => w.state.ground.set(2, 2, 'dirt'));
  expect([first, second].includes(ground.revision)).toBe(false);
});

test('grids can be swapped, copied and kept in lists, and no two places share one after a tick', () => {
  const board = gridOf(oneOf('.', 'o'), ['o.']);
  const game = gameWith({
    now: board,
    next: gridOf(oneOf('o', '.'), ['.o']),
    undo: listOf(board),
    rooms: dictionaryOf(nullable(board)),
  });
  const sim = createSim(game);
  sim.arrange(({ state }) => {
    state.undo.push(state.now.copy(), board.create());
    [state.now, state.next] = [state.next, state.now];
    state.rooms.cellar = state.now;
  });
  const snapshot = sim.snapshot();
  const shown = ({ state } = sim.world) =>
    [state.now, state.next, ...state.undo, state.rooms.cellar!].map((grid) => rowsOf(grid)[0].join(''));
  sim.arrange(({ state }) => {
    state.now.fill('o');
    state.next = state.undo.shift()!;
    state.undo[0].fill('.');
  });
  expect(shown()).toEqual(['oo', 'o.', '..', '.o']);
  expect(shown(loadSim(game, sim.save()).world)).toEqual(shown());
  sim.restore(snapshot);
  expect(shown()).toEqual(['.o', 'o.', 'o.', 'o.', '.o']);
  initialState(game).now.fill('o');
  expect(rowsOf(createSim(game).world.state.now)).toEqual([['o', '.']]);
});

describe('a saved grid', () => {
  const sim = createSim(mine);
  sim.arrange((w) => w.state.ground.set(3, 2, 'rock'));
  const save = sim.save();
  const updated = (names: string[], migrate?: (stored: StoredGame) => void) =>
    defineGame({ ...screen, version: 2, migrate, state: { ground: gridOf(oneOf(...names)) } });

  test('takes a few characters for a run, and at most one for a cell', () => {
    expect(JSON.parse(save).state.ground).toEqual({
      columns: 70,
      rows: 50,
      palette: ['air', 'rock'],
      runs: 'BvECB8oD',
    });
    const noise = createSim(mine);
    noise.arrange((w) => w.state.ground.reset(w.state.ground, () => w.random.pick(TILES)));
    expect(noise.inspect().state.ground.runs.length).toBeLessThanOrEqual(70 * 50);
  });

  test('keeps its cells and its hash when names are added, reordered or dropped unused', () => {
    const loaded = loadSim(updated(['gold', 'rock', 'air']), save);
    expect([loaded.world.state.ground.get(3, 2), loaded.hash()]).toEqual(['rock', sim.hash()]);
  });

  test('is refused for a name that is gone, until a migration renames it or gives rows', () => {
    expect(() => loadSim(updated(['air', 'stone']), save)).toThrow(
      'state.ground.palette[1]: found "rock", expected one of "air", "stone": the game has changed',
    );
    const game = updated(['air', 'stone'], ({ state }) => {
      state!.ground = gridRows(state!.ground).map((row) =>
        row.map((cell) => (cell === 'rock' ? 'stone' : cell)),
      );
    });
    expect(loadSim(game, save).world.state.ground.get(3, 2)).toBe('stone');
  });

  test('starts as declared in a save from before the game had it', () => {
    expect(loadSim(mine, createSim(gameWith({})).save()).hash()).toBe(createSim(mine).hash());
  });

  test.each([
    [{ runs: 'BvE' }, 'state.ground.runs: found 143 cells, expected 3500'],
    [{ runs: '!' }, 'state.ground.runs: found packed data that is damaged'],
    [{ palette: ['air'] }, 'state.ground.runs: found 1, expected an index into a palette of 1'],
    [{ rows: 1e6 }, 'state.ground: found 70000000, expected at most 16777216 cells'],
    [{ columns: '70' }, 'state.ground.columns: found "70"'],
    [{ runs: 5 }, 'state.ground: found an object, expected a grid'],
    [{ palette: ['air', 'dirt'] }, 'the save is damaged'],
  ])('is refused with its place when it has %j', (damage, message) => {
    const json = JSON.parse(save);
    Object.assign(json.state.ground, damage);
    expect(() => loadSim(mine, JSON.stringify(json))).toThrow(message);
  });
});

test('work on a grid counts against a replay’s budget, and its idle cells do not', () => {
  const flood = (side: number) =>
    defineGame({
      ...screen,
      state: { wet: gridOf(false, { columns: 300, rows: 300 }) },
      update: (w) => w.state.wet.fill(w.tick % 2 === 0, { column: 0, row: 0, columns: side, rows: side }),
    });
  const verify = (side: number) => {
    const sim = createSim(flood(side));
    const recording = record(sim);
    sim.skip(20);
    return verifyReplay(sim.game, recording.replay(), { budget: { operations: 200_000 } });
  };
  expect(verify(2)).toMatchObject({ ok: true });
  expect(() => verify(300)).toThrow('over its budget');
});
