import {
  autoplay,
  createBot,
  createSim,
  loadSim,
  openReplay,
  parseReplay,
  record,
  stringifyReplay,
  verifyReplay,
} from '@tickwork/core';
import fc from 'fast-check';
import { damaged, edited, unlessRefused } from './edits';
import { busy, empty, sandbox } from './sandbox';

function recorded(ticks = 600) {
  const sim = createSim(busy, { seed: 'replay', config: { speed: 5 } });
  const recording = record(sim);
  autoplay(sim, ticks);
  return { sim, text: stringifyReplay(recording.replay()) };
}

test('a replay verifies to the hash and the score of its run', () => {
  const { sim, text } = recorded();
  expect(verifyReplay(busy, text)).toEqual({
    ok: true,
    tick: 600,
    status: 'playing',
    score: sim.score,
    hash: sim.hash(),
  });
  expect(parseReplay(text).config).toEqual({ speed: 5, nested: { lives: 3, names: ['a', 'b'] } });
});

test('a recording stays true through any steps, skips, rewinds and arrangements', () => {
  const operation = fc.tuple(
    fc.constantFrom('play', 'play', 'skip', 'keep', 'restore', 'restore', 'arrange', 'foreign'),
    fc.nat(150),
  );
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 14, size: 'max' }), (operations) => {
      const sim = createSim(busy);
      const bot = createBot(busy);
      const recording = record(sim, { checkpointTicks: 50 });
      const snapshots = [sim.snapshot()];
      for (const [kind, n] of operations) {
        if (kind === 'play') for (let tick = 0; tick < n; tick++) sim.step(bot(sim));
        if (kind === 'skip') sim.skip(n);
        if (kind === 'keep') snapshots.push(sim.snapshot());
        if (kind === 'restore') sim.restore(snapshots[n % snapshots.length]);
        if (kind === 'arrange') sim.arrange((w) => (w.state.count = n));
        if (kind === 'foreign') sim.restore(createSim(busy, { seed: n }).snapshot());
      }
      const replay = recording.replay();
      expect(verifyReplay(busy, stringifyReplay(replay))).toMatchObject({ ok: true, hash: sim.hash() });
      if (operations.every(([kind]) => kind !== 'arrange' && kind !== 'foreign'))
        expect(replay.start).toBeUndefined();
    }),
    { seed: 10, numRuns: 40 },
  );
});

test('held input is one entry, and a skip is one entry that is checked at its ends', () => {
  const sim = createSim(empty);
  const recording = record(sim);
  for (let tick = 0; tick < 5; tick++) sim.step({ fire: true, steer: 0, pointer: { x: 1, y: 1 } });
  sim.skip(1e11);
  sim.skip(1e11);
  sim.step();
  recording.stop();
  sim.step();
  const replay = recording.replay();
  expect(replay.inputs).toEqual([
    [5, { fire: true, pointer: { x: 1, y: 1, down: false } }],
    [2e11, 'skip'],
    [1, {}],
  ]);
  expect(replay.checkpoints.map(([tick]) => tick)).toEqual([0, 5, 2e11 + 5, 2e11 + 6]);
  expect(verifyReplay(empty, replay).ok).toBe(true);
});

test('a recording that begins in a loaded game holds its starting save', () => {
  const sim = loadSim(busy, recorded(90).sim.save(), { config: { speed: 1 } });
  const recording = record(sim);
  autoplay(sim, 200);
  expect(verifyReplay(busy, recording.replay())).toMatchObject({ ok: true, tick: 290, hash: sim.hash() });
});

test('an edited replay fails at the checkpoint where it first differs', () => {
  const text = edited(recorded().text, ({ inputs }) => {
    let tick = 0;
    inputs.find(([ticks]) => (tick += ticks) > 300)[1].commands = [{ type: 'add', amount: 9 }];
  });
  expect(verifyReplay(busy, text)).toMatchObject({
    ok: false,
    reason: 'desync',
    lastGoodTick: 240,
    tick: 360,
  });
});

test.each(['gameVersion', 'engineVersion'])(
  'a different %s is reported as that, never as a desync',
  (key) => {
    expect(
      verifyReplay(
        busy,
        edited(recorded(9).text, (replay) => replay[key]++),
      ),
    ).toMatchObject({ ok: false, reason: 'version' });
  },
);

test('a replay from an older version still opens', () => {
  const reader = openReplay(sandbox({ version: 2 }), recorded(9).text);
  reader.seek(9);
  expect(reader.sim.tick).toBe(9);
});

test('the replay of a crash reproduces it, and passes once the game is fixed', () => {
  const broken = sandbox({ update: (w) => void (w.input.fire && JSON.parse('')) });
  const sim = createSim(broken);
  const recording = record(sim);
  sim.skip(7);
  expect(() => sim.step({ fire: true })).toThrow();
  const text = stringifyReplay(recording.replay());
  expect(verifyReplay(broken, text)).toMatchObject({ ok: false, reason: 'crash', tick: 8 });
  expect(verifyReplay(empty, text)).toMatchObject({ ok: true, tick: 8 });
});

test('seeking reaches the state of any tick, in any order, with no events', () => {
  const { text } = recorded(1500);
  const straight = openReplay(busy, text);
  const hashes = [straight.sim.hash()];
  while (straight.step()) hashes.push(straight.sim.hash());
  const reader = openReplay(busy, text);
  const listener = jest.fn();
  reader.sim.on('rang', listener);
  for (const tick of [1500, 0, 777, 776, 240, 1201, 6]) {
    reader.seek(tick);
    expect(reader.sim.hash()).toBe(hashes[tick]);
  }
  expect(listener).not.toHaveBeenCalled();
  reader.step();
  expect(listener).toHaveBeenCalledTimes(1);
  expect(() => reader.seek(1501)).toThrow('expected a tick of the replay, from 0 to 1500');
});

test.each([
  [(replay) => (replay.checkpoints = []), 'checkpoints: found none at tick 9'],
  [(replay) => Object.assign(replay, { checkpoints: [], crash: '' }), 'checkpoints: found none at tick 0'],
  [(replay) => (replay.inputs[0][0] = 0), 'inputs[0][0]: found 0'],
  [(replay) => (replay.inputs[0][1] = { steer: 5 }), 'inputs[0][1].steer: found 5'],
  [(replay) => (replay.score = 99), 'score: unknown key'],
  [(replay) => (replay.game = 'other'), 'this file is of another game'],
  [
    (replay) =>
      Object.assign(replay, {
        inputs: [[1e12, {}]],
        checkpoints: [replay.checkpoints[0], [1e12, '0'.repeat(16)]],
      }),
    'found 1000000000000 steps, expected at most 50000000',
  ],
  [
    (replay) =>
      Object.assign(replay, {
        inputs: [[1e12, 'skip']],
        checkpoints: [replay.checkpoints[0], [1e12, '0'.repeat(16)]],
      }),
    'found 1000000000000 steps',
  ],
])('a malformed replay is refused with its path: %#', (edit, message) => {
  expect(() => verifyReplay(busy, edited(recorded(9).text, edit))).toThrow(message);
});

test.each(['timersFired', 'spriteTicks'])('playing stops at its budget of %s', (kind) => {
  expect(() => verifyReplay(busy, recorded().text, { budget: { [kind]: 20 } })).toThrow(
    'the replay is over its budget',
  );
});

test('any damage to a replay gives a typed error or a verdict, and never a crash', () => {
  fc.assert(
    fc.property(damaged(recorded(130).text), (text) => {
      expect(unlessRefused(() => verifyReplay(busy, text)) ?? {}).not.toHaveProperty('reason', 'crash');
    }),
    { seed: 11, numRuns: 500 },
  );
});
