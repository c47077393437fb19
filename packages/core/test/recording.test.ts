import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  createSim,
  defineGame,
  limits,
  loadSim,
  record,
  replaySpan,
  stringifyReplay,
  text,
  verifyReplay,
} from '@tickwork/core';
import { busy, sandbox } from './sandbox';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['w.input', (w) => (w.input.steer = 1)],
  ['w.input.pointer', (w) => (w.input.pointer.x += 1)],
])('a rule that writes to %s fails at once, and the recording keeps the true input', (_, write) => {
  const sim = createSim(sandbox({ update: (w) => void write(w) }));
  const recording = record(sim);
  const input = { pointer: { x: 5, y: 5, down: false } };
  expect(() => sim.step(input)).toThrow('read only');
  expect(recording.replay().inputs).toEqual([[1, input]]);
});

test('a restore in every tick keeps no branch that play has left', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const heap = () => (collect(), process.memoryUsage().heapUsed);
  const game = sandbox();
  const sim = createSim(game);
  const recording = record(sim);
  const snapshot = sim.snapshot();
  const rollBack = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      sim.snapshot(snapshot);
      sim.step({ fire: true });
      sim.restore(snapshot);
      sim.step({ steer: tick % 2 });
    }
  };
  rollBack(4096);
  const before = heap();
  rollBack(36_000);
  expect(heap() - before).toBeLessThan(2e6);
  expect(verifyReplay(game, recording.replay())).toMatchObject({ ok: true, tick: 40_096, hash: sim.hash() });
});

test('a snapshot leads back to its own branch, across packed input', () => {
  const game = sandbox({ update: (w) => void (w.state.count += w.input.steer) });
  const sim = createSim(game);
  const recording = record(sim);
  const play = (ticks, steer) => {
    for (let tick = 0; tick < ticks; tick++) sim.step({ steer: (tick % 2) * steer });
    return sim.snapshot();
  };
  const fork = play(2040, 1);
  const left = play(3000, -1);
  sim.restore(fork);
  play(3000, 0.5);
  sim.restore(left);
  play(10, 1);
  expect(verifyReplay(game, recording.replay())).toMatchObject({ ok: true, tick: 5050, hash: sim.hash() });
  expect(recording.replay().start).toBeUndefined();
});

test('a recording that would be too long to write keeps its later part', () => {
  const chat = defineGame({
    id: 'chat',
    width: 1,
    height: 1,
    state: { letters: 0 },
    commands: { say: { words: text('', { maxLength: 20_000 }) } },
    onCommand: { say: (w, { words }) => void (w.state.letters += words.length) },
  });
  const sim = createSim(chat);
  const recording = record(sim);
  while (sim.tick < 1700) sim.step({ commands: [{ type: 'say', words: String(sim.tick).padEnd(10_000) }] });
  const file = stringifyReplay(recording.replay());
  expect(file.length).toBeGreaterThan(limits.replayBytes * 0.4);
  expect(replaySpan(recording.replay()).first).toBeGreaterThan(0);
  expect(verifyReplay(chat, file)).toMatchObject({ ok: true, tick: 1700, hash: sim.hash() });
});

test.each([
  ['steps', 'replaySteps', 6000],
  ['timersFired', 'replayTimersFired', 20_000],
  ['spriteTicks', 'replaySpriteTicks', 500_000],
] as const)('a recording stays within the limit on %s', (kind, limit, bound) => {
  jest.replaceProperty(limits, limit, bound as never);
  const sim = createSim({ ...busy, update: (w) => (busy.update(w), w.tick % 200 || w.ships.clear()) });
  const recording = record(sim);
  while (sim.work[kind] < 2.5 * bound) sim.step({ steer: sim.tick % 2 });
  expect(verifyReplay(sim.game, recording.replay(), { budget: { [kind]: bound } })).toMatchObject({
    ok: true,
    hash: sim.hash(),
  });
});

test('a starting save does not count against the length of a replay', () => {
  const game = sandbox();
  const sim = createSim(game);
  sim.arrange((w) => void (w.state.log = Array(20_000).fill('x'.repeat(850))));
  const file = stringifyReplay(record(sim).replay());
  expect(file.length).toBeGreaterThan(limits.replayBytes);
  expect(verifyReplay(game, file).ok).toBe(true);
  const small = stringifyReplay(record(loadSim(game, createSim(game).save())).replay());
  expect(() => verifyReplay(game, small.padEnd(17e6))).toThrow('expected at most 16000000');
});
