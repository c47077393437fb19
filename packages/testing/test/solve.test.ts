import {
  axis,
  button,
  clamp,
  defineGame,
  gridOf,
  integer,
  openReplay,
  replaySpan,
  verifyReplay,
} from '@tickwork/core';
import { matchers, script, solve } from '../src';
import { joinSolveResults, solveRun } from '../src/internal';
import { maze, sokoban } from './puzzles';

expect.extend(matchers);

const SMALL_MAZE = { rows: ['#######', '#K  @ #', '##### #', '#E D  #', '#######'] };
const SEALED = { rows: SMALL_MAZE.rows.map((row) => row.replace('K', ' ')) };
const TWO_CRATES = { rows: ['#######', '#@    #', '# $$ .#', '#    .#', '#######'] };
const size = { width: 100, height: 100 };

const walker = (throwsAt: number) =>
  defineGame({
    ...size,
    id: 'walker',
    state: { at: 0 },
    input: { walk: axis('KeyA', 'KeyD'), use: button('KeyE') },
    onInput(w) {
      w.state.at = Math.max(0, w.state.at + w.pushed('walk'));
      if (w.pressed('use') && w.state.at === throwsAt) throw new Error('nothing to use');
    },
    status: (w) => (w.state.at === 30 ? 'won' : 'playing'),
  });

test('a maze with a key is won under a clock and drifting clouds, by a short replay that verifies', () => {
  const { solved, replay } = solve(maze, { config: SMALL_MAZE });
  expect(solved).toBe(true);
  expect(verifyReplay(maze, replay)).toMatchObject({ ok: true, status: 'won' });
  // The straightest way takes about 90.
  expect(replaySpan(replay).last).toBeLessThan(130);
  expect(script(maze, { replay })).toStayInSync();
});

test('a Sokoban is won despite its count of moves and its restart key', () => {
  expect(sokoban).toBeSolvable({ config: TWO_CRATES, ticks: 60_000, runs: 1 });
});

test('detours go from the replay, also those to coins that the win does not need', () => {
  const field = defineGame({
    ...size,
    id: 'field',
    state: { x: 0, y: 0, hasKey: false, coins: 0 },
    input: { across: axis('KeyA', 'KeyD'), down: axis('KeyW', 'KeyS') },
    update({ state, input }) {
      state.x = clamp(state.x + input.across, -60, 100);
      state.y = clamp(state.y + input.down, -20, 20);
      state.hasKey ||= state.x === -60;
      if (state.y === (state.coins % 2 ? 20 : -20) && state.coins < 6) state.coins++;
    },
    status: ({ state }) => (state.hasKey && state.x === 100 ? 'won' : 'playing'),
  });
  // The straightest way takes 220.
  expect(replaySpan(solve(field).replay).last).toBeLessThan(235);
});

test('a Sokoban in which each move takes time is swept move by move', () => {
  const sliding = defineGame({
    ...sokoban,
    state: { ...sokoban.state, sliding: 0 },
    onInput(w) {
      if (w.state.sliding > 0) return;
      const { moves } = w.state;
      sokoban.onInput(w);
      if (w.state.moves > moves) w.state.sliding = 10;
    },
    update: ({ state }) => void (state.sliding &&= state.sliding - 1),
  });
  expect(sliding).toBeSolvable({ config: TWO_CRATES, ticks: 150_000, runs: 1 });
});

test('commands, buttons and the pointer are each enough to play by', () => {
  const lights = {
    ...size,
    id: 'lights',
    state: { lit: gridOf(false, { columns: 3, rows: 2 }) },
    status: (w) => (w.state.lit.codes.every(Boolean) ? 'won' : 'playing'),
  };
  const flip = (w, { x, y }) => w.state.lit.set(x % 3, y % 2, !w.state.lit.get(x % 3, y % 2));
  const byCommand = { commands: { flip: { x: integer(0, { min: 0 }), y: integer(0, { min: 0 }) } } };
  const byButton = {
    commands: { flip: { x: 0, y: 0, secret: 0 } },
    onCommand: { flip: (w, cell) => cell.secret === 987_654 && flip(w, cell) },
    view(_, draw) {
      for (let x = 0; x < 6; x++)
        draw.button({
          x,
          y: 0,
          width: 1,
          height: 1,
          label: `${x}`,
          input: { commands: [{ type: 'flip', x, y: x, secret: 987_654 }] },
        });
    },
  };
  const byPointer = {
    pointer: true,
    onInput: (w) => w.pressed('pointer') && flip(w, { x: w.input.pointer.x >> 4, y: w.input.pointer.y >> 4 }),
  };
  for (const way of [{ ...byCommand, onCommand: { flip } }, byButton, byPointer])
    expect(defineGame({ ...lights, ...way })).toBeSolvable({ ticks: 20_000, runs: 1 });
});

test('a goal replaces the win, and is met in the last tick', () => {
  const { replay } = solve(maze, { config: SEALED, goal: (w) => w.heroes.first().y > 50 });
  const reader = openReplay(maze, replay);
  reader.seek(reader.lastTick - 1);
  expect(reader.sim.world.heroes.first().y).toBe(50);
});

test('a goal that holds at the start needs no input', () => {
  expect(solve(maze, { goal: () => true })).toMatchObject({ solved: true, ticks: 0, replay: { inputs: [] } });
});

test("a hint of progress and an author's situation each open a lock of a million codes in a few thousand moves", () => {
  const code = [3, 1, 4, 1, 5, 9];
  const right = (w) => code.filter((digit, dial) => w.state.dials[dial] === digit).length;
  const lock = defineGame({
    ...size,
    id: 'lock',
    state: { dials: code.map(() => 0) },
    commands: { set: { dial: integer(0, { min: 0, max: 5 }), to: integer(0, { min: 0, max: 9 }) } },
    onCommand: { set: (w, { dial, to }) => void (w.state.dials[dial] = to) },
    status: (w) => (right(w) === 6 ? 'won' : 'playing'),
  });
  const budget = { ticks: 10_000, runs: 1 };

  expect(lock).toBeSolvable({ ...budget, progress: right });
  expect(lock).toBeSolvable({ ...budget, situation: right });
});

test('a miss says how far it got, and that a way may exist', () => {
  const { solved, report, visited, ticks } = solve(maze, { config: SEALED, ticks: 8000, runs: 1 });
  expect(solved).toBe(false);
  expect(ticks).toBeLessThan(16_000);
  expect(visited.fields).toEqual(['heroes.x', 'heroes.y']);
  expect(report).toMatch(/Reached heroes.x from 2\d to [89]\d.*\n.*A way may still exist/);
  expect(() => expect(maze).toBeSolvable({ config: SEALED, ticks: 100 })).toThrow(
    /found no way to win\nSearched/,
  );
});

test('runs that are made apart give what runs in a row give', () => {
  const options = { config: SEALED, ticks: 3000 };
  const apart = [0, 1].map((run) => solveRun(maze, options, run));
  expect(joinSolveResults(apart)).toEqual(solve(maze, { ...options, runs: 2 }));
});

test('past its bound on memory a search forgets, and goes on', () => {
  const [tight, roomy] = [
    solve(sokoban, { ticks: 18_000, runs: 1, megabytes: 1 }),
    solve(sokoban, { ticks: 18_000, runs: 1 }),
  ];
  expect(tight.situations).toBeLessThan(700);
  expect(roomy.situations).toBeGreaterThan(700);
});

test('what a game throws is reported with a short replay, and the search goes on', () => {
  const game = walker(2);
  const { solved, fault } = solve(game);
  expect(solved).toBe(true);
  expect(fault.message).toMatch(/^tick [3-5]: the game threw Error: nothing to use/);
  expect(verifyReplay(game, fault.replay)).toMatchObject({ ok: false, reason: 'crash' });
  expect(() => expect(game).toBeSolvable()).toThrow(/nothing to use/);
});

test('a win that does not repeat in a new game is not handed over', () => {
  let games = 0;
  const fickle = defineGame({
    ...walker(-1),
    start: () => void games++,
    status: (w) => (games === 1 && w.state.at > 2 ? 'won' : 'playing'),
  });
  expect(solve(fickle, { runs: 1 })).toMatchObject({ solved: false, fault: { kind: 'desync' } });
});

test('bad options are refused by name', () => {
  expect(() => solve(maze, { ticks: 0 })).toThrow(/ticks/);
  expect(() => solve(maze, { goal: 'won' })).toThrow(/goal: .*a function/);
  expect(() => solve(maze, { progress: () => undefined })).toThrow(/progress: .*a number/);
});
