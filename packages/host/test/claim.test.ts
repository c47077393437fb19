import {
  autoplay,
  createSim,
  loadSim,
  record,
  stringifyReplay,
  verifyReplay,
  type Schema,
  type Sim,
} from '@tickwork/core';
import fc from 'fast-check';
import { describeSetup, verifyClaim } from '@tickwork/host';
import { script } from '@tickwork/testing';
import { damaged, edited, unlessRefused } from '../../core/test/edits';
import { busy, empty, sandbox } from '../../core/test/sandbox';

function replayOf<S extends Schema>(sim: Sim<S>, ticks = 400) {
  const recording = record(sim);
  autoplay(sim, ticks);
  return recording.replay();
}

const dealt = { seed: 'dealt' };
const honest = createSim(busy, dealt);
const text = stringifyReplay(replayOf(honest));
const claim = (edit: (replay) => unknown) => () => verifyClaim(busy, edited(text, edit), dealt);

test('an honest replay gives the score that its player saw', () => {
  expect(honest.score).toBeGreaterThan(0);
  expect(verifyClaim(busy, text, dealt)).toMatchObject({ ok: true, score: honest.score, tick: 400 });
});

test('a score in the file is refused, not read', () => {
  expect(claim((replay) => (replay.score = 999))).toThrow('unknown key "score"');
});

test('another seed is refused, unless the server allows any', () => {
  expect(() => verifyClaim(busy, text, { seed: 'other' })).toThrow('seed: found "dealt", expected "other"');
  expect(verifyClaim(busy, text, { seed: null }).ok).toBe(true);
  expect(() => verifyClaim(busy, text, {} as never)).toThrow('needs the seed');
});

test('another config is refused by its field, though the replay is true to it', () => {
  const config = { nested: { lives: 9 } };
  const easy = stringifyReplay(replayOf(createSim(busy, { ...dealt, config })));
  expect(() => verifyClaim(busy, easy, dealt)).toThrow('config.nested.lives: found 9, expected 3');
  expect(verifyClaim(busy, easy, { ...dealt, config }).ok).toBe(true);
  expect(claim((replay) => (replay.config.constructor = 1))).toThrow('config.constructor: found 1');
});

test('a setting that an older replay lacks counts as its default', () => {
  const older = edited(text, (replay) => delete replay.config.speed);
  expect(verifyClaim(busy, older, dealt).ok).toBe(true);
  expect(describeSetup(busy, JSON.parse(older))).toEqual([]);
  expect(() => verifyClaim(busy, older, { ...dealt, config: { speed: 1 } })).toThrow(
    'config.speed: found 2, expected 1',
  );
});

test('a start from a save is refused, unless it is the save that the server holds', () => {
  const start = honest.save();
  const rich = loadSim(busy, start);
  rich.arrange((w) => void (w.state.count = 1e6));
  const [fair, unfair] = [loadSim(busy, start), rich].map((sim) => stringifyReplay(replayOf(sim)));
  expect(() => verifyClaim(busy, fair, dealt)).toThrow('found a starting save, expected a new game');
  expect(verifyClaim(busy, fair, { start })).toMatchObject({ ok: true, tick: 800 });
  expect(() => verifyClaim(busy, unfair, { start })).toThrow('start.state.count: found 1000000');
  expect(() => verifyClaim(busy, text, { start })).toThrow('start: found nothing');
});

test('input outside its range is refused', () => {
  expect(claim((replay) => (replay.inputs[0][1] = { steer: 2 }))).toThrow('expected a number from -1 to 1');
});

test('an edited replay fails at the first checkpoint after the edit, and cannot pass for a crash', () => {
  const cheat = (replay) => (replay.inputs[0][1] = { commands: [{ type: 'add', amount: 9 }] });
  expect(claim(cheat)()).toMatchObject({ reason: 'desync', tick: 120, lastGoodTick: 0 });
  expect(
    claim((replay) => Object.assign(replay, { checkpoints: [replay.checkpoints[0]], crash: '' })),
  ).toThrow('replay of a crash');
});

test('another version is reported as that, and another game is refused', () => {
  expect(verifyClaim(sandbox({ version: 2 }), text, dealt)).toMatchObject({ ok: false, reason: 'version' });
  expect(claim((replay) => (replay.game = 'chess'))).toThrow('another game');
});

test('play stops at the budget', () => {
  expect(() => verifyClaim(busy, text, { ...dealt, budget: { spriteTicks: 100 } })).toThrow(
    'over its budget',
  );
});

describe('before any simulating', () => {
  const lasting = (ticks: number, input: unknown) =>
    edited(text, (replay) =>
      Object.assign(replay, {
        inputs: [[ticks, input]],
        checkpoints: [replay.checkpoints[0], [ticks, '0'.repeat(16)]],
      }),
    );
  const commands = Array(256).fill({ type: 'add', amount: 1 });

  test.each([
    ['a cut-off file', text.slice(0, -4), 'cut off'],
    ['an oversized file', text + ' '.repeat(8e6), 'expected at most 8000000'],
    ['a deeply nested file', '['.repeat(1e6), 'nesting'],
    ['a replay inside a string', JSON.stringify(text), 'expected a Tickwork replay'],
    ['10^12 ticks', lasting(1e12, {}), 'over its budget'],
    ['10^12 skipped ticks', lasting(1e12, 'skip'), 'over its budget'],
    ['more than an hour', lasting(216_001, {}), 'over its budget'],
    ['millions of commands', lasting(200_000, { commands }), 'over its budget'],
    [
      '10^12 sprites',
      edited(text, (replay) => (replay.start = { groups: { ships: { id: 1e12 } } })),
      'starting save',
    ],
  ])('%s is refused', (_, file, problem) => {
    const start = jest.fn();
    expect(() => verifyClaim(sandbox({ start }), file, dealt)).toThrow(problem);
    expect(start).not.toHaveBeenCalled();
  });
});

test('a damaged replay is refused, fails or has the honest score', () => {
  fc.assert(
    fc.property(damaged(text), (file) => {
      const verdict = unlessRefused(() => verifyClaim(busy, file, dealt));
      if (verdict?.ok) expect(verdict.score).toBe(honest.score);
      else expect(verdict?.reason).not.toBe('crash');
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('a changed config and a starting save are described in plain words', () => {
  const sim = createSim(empty, { config: { speed: 5 } });
  sim.skip(30);
  expect(describeSetup(empty, replayOf(sim))).toEqual([
    'starts from a save at tick 30',
    'uses a changed config: config.speed is 5, where the default is 2',
  ]);
  expect(describeSetup(empty, replayOf(createSim(empty)))).toEqual([]);
});

describe('a game that goes on after its end', () => {
  const runner = sandbox({
    update: (w) => void w.state.count++,
    status: (w) => (w.state.count >= 300 ? 'lost' : 'playing'),
  });
  const run = script(runner, dealt).hold({ fire: true }, 2000);
  const file = stringifyReplay(run.replay());

  test('is judged where it first ends, unless the server asks for the last tick', () => {
    const { sim } = script(runner, dealt).hold({ fire: true }, 300);
    expect(verifyClaim(runner, file, dealt)).toStrictEqual({
      ok: true,
      tick: 300,
      status: 'lost',
      score: 300,
      hash: sim.hash(),
    });
    expect(verifyClaim(runner, file, { ...dealt, judgeAt: 'lastTick' })).toMatchObject({ score: 2000 });
  });

  test('is read at the tick that is judged', () => {
    const verdict = verifyClaim(runner, file, { ...dealt, read: (w) => ({ tick: w.tick, state: w.state }) });
    expect(verdict.ok && verdict.result.state.count).toBe(300);
  });

  test('must agree with the checkpoint after its end', () => {
    const other = edited(file, (replay) => (replay.checkpoints[3][1] = '0'.repeat(16)));
    expect(verifyClaim(runner, other, dealt)).toMatchObject({ reason: 'desync', tick: 360 });
  });

  test('gains nothing from a starting save in which it has ended', () => {
    const start = run.sim.save();
    const sim = loadSim(runner, start);
    const recording = record(sim);
    sim.skip(500);
    expect(verifyClaim(runner, stringifyReplay(recording.replay()), { start })).toMatchObject({
      score: 2000,
    });
  });

  test.each([1, 300, 301, 99_999, 100_000])(
    'is judged at tick %i within a skip that jumps over it',
    (end) => {
      const timed = sandbox({ score: (w) => w.time, status: (w) => (w.time >= end ? 'won' : 'playing') });
      const skipped = stringifyReplay(script(timed, dealt).wait(100_000).replay());
      expect(verifyClaim(timed, skipped, dealt)).toMatchObject({ tick: end, score: end, status: 'won' });
    },
  );
});

test('commands that spawn are stopped by the default budget', () => {
  const game = sandbox({
    onCommand: {
      add(w) {
        for (let count = 0; count < 500; count++) w.rocks.spawn().kill();
      },
    },
  });
  const file = edited(stringifyReplay(replayOf(createSim(game, dealt), 0)), (replay) => {
    replay.inputs = [[840, { commands: Array(256).fill({ type: 'add', amount: 1 }) }]];
    replay.checkpoints.push([840, '0'.repeat(16)]);
  });
  expect(() => verifyClaim(game, file, dealt)).toThrow('more than 2000000 spawns');
});

test("time bounds the work that is in a game's own code", () => {
  jest.useFakeTimers();
  const slow = sandbox({ ...busy, update: (w) => (jest.advanceTimersByTime(1000), busy.update(w)) });
  try {
    expect(() => verifyClaim(slow, text, dealt)).toThrow('milliseconds');
    expect(() => verifyReplay(slow, text, { budget: { milliseconds: 5000 } })).toThrow('5000 milliseconds');
    const slower = sandbox({ ...busy, update: (w) => (jest.advanceTimersByTime(1e6), busy.update(w)) });
    expect(() => verifyReplay(slower, text)).toThrow('600000 milliseconds');
  } finally {
    jest.useRealTimers();
  }
});
