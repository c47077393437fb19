import { createSim, openReplay, record, verifyReplay, type Budget } from '@tickwork/core';
import { empty, sandbox, type Sandbox } from './sandbox';

/** A replay of ten ticks whose hashes after the first are false, as anyone can write with no simulating. */
function forged(speed: number, input = {}, ticks = 10) {
  const opening = record(createSim(empty)).replay();
  return {
    ...opening,
    config: { speed },
    inputs: [[ticks, input]],
    checkpoints: [opening.checkpoints[0], [ticks, '0'.repeat(16)]],
  } as typeof opening;
}

const repeat = (w: Sandbox, action: (turn: number) => unknown) => {
  for (let turn = 0; turn < w.config.speed; turn++) action(turn);
};

test('a config cannot make start fill memory, with no budget given', () => {
  const game = sandbox({ start: (w) => repeat(w, () => w.rocks.spawn()) });
  expect(() => verifyReplay(game, forged(1e12))).toThrow('sprites, timers and events at once');
});

test.each<[string, Budget, (w: Sandbox) => unknown]>([
  ['spawning', { spawns: 5000 }, (w) => w.rocks.spawn().kill()],
  ['setting timers', { alive: 5000 }, (w) => w.timers.after(9, 'ring')],
  ['spawning', { operations: 1e5 }, (w) => w.rocks.spawn()],
  ['spawning', { operationsPerCheckpoint: 1e5 }, (w) => w.rocks.spawn()],
])('a tick that goes on %s is stopped midway by %j', (_, budget, action) => {
  const game = sandbox({ update: (w) => repeat(w, () => action(w)) });
  expect(() => verifyReplay(game, forged(1e12), { budget })).toThrow('over its budget');
  expect(() => openReplay(game, forged(1e12), { budget }).step()).toThrow('over its budget');
});

test.each<[string, (w: Sandbox) => unknown]>([
  ['loops', (w) => [...w.solids]],
  ['moves', (w) => w.rocks.move()],
  ['searches', (w) => w.rocks.nearest({ x: 0, y: 0 })],
  ['indexes', (w) => w.rocks.indexed(5)],
  ['events', (w) => w.emit('rang', { tick: 0 })],
])('a tick of endless %s is stopped midway', (_, action) => {
  const game = sandbox({
    update(w) {
      for (let count = 0; count < 100; count++) w.rocks.spawn();
      repeat(w, () => action(w));
    },
  });
  expect(() => verifyReplay(game, forged(1e12), { budget: { operations: 1e5 } })).toThrow('over its budget');
});

test("a host's reading of the world is not the replay's work", () => {
  const game = sandbox({ start: (w) => repeat(w, () => w.rocks.spawn()) });
  const reader = openReplay(game, forged(100), { budget: { operationsPerCheckpoint: 5000 } });
  for (let frame = 0; frame < 100; frame++) reader.sim.world.rocks.nearest({ x: 0, y: 0 });
  expect(reader.step()).toBe(true);
});

test('one call of collide on a clump is stopped midway', () => {
  let touches = 0;
  const game = sandbox({
    update(w) {
      repeat(w, () => w.rocks.spawn());
      w.collide(w.rocks, w.rocks, () => void touches++);
    },
  });
  expect(() => verifyReplay(game, forged(5000), { budget: { operations: 5e5 } })).toThrow('over its budget');
  expect(touches).toBeLessThan(5e5);
});

test('a rule that catches errors cannot hide the refusal', () => {
  const game = sandbox({
    update(w) {
      try {
        repeat(w, () => w.rocks.spawn());
      } catch {
        throw new Error('Something else');
      }
    },
  });
  expect(() => verifyReplay(game, forged(1e12), { budget: { alive: 99 } })).toThrow('over its budget');
});

test('the hashing of checkpoints counts', () => {
  const game = sandbox({ start: (w) => void (w.state.log = Array(1000).fill('')) });
  const verifyWith = (checkpointTicks) => {
    const sim = createSim(game);
    const recording = record(sim, { checkpointTicks });
    while (sim.tick < 200) sim.step();
    return verifyReplay(game, recording.replay(), { budget: { operations: 1e5 } });
  };
  expect(verifyWith(120).ok).toBe(true);
  expect(() => verifyWith(1)).toThrow('more than 100000 operations');
});

test('commands count by their size, before any is run', () => {
  const commands = Array(100).fill({ type: 'add', amount: 1 });
  const budget = { operations: 1e5 };
  expect(() => openReplay(empty, forged(2, { commands }, 1000), { budget })).toThrow('operations');
});

test('the work between checkpoints is bounded, and not the work of an honest replay', () => {
  const game = sandbox({ start: (w) => repeat(w, () => w.rocks.spawn()), update() {} });
  const sim = createSim(game, { config: { speed: 100_000 } });
  const recording = record(sim);
  sim.skip(5000);
  const replay = recording.replay();
  expect(verifyReplay(game, replay).ok).toBe(true);
  const checkpoints = [replay.checkpoints[0], replay.checkpoints.at(-1)];
  expect(() => verifyReplay(game, { ...replay, checkpoints })).toThrow('between two checkpoints');
});

test('a budget ends with the replay, so that play can go on from it', () => {
  const game = sandbox({ update: (w) => void (w.input.fire && repeat(w, () => w.rocks.spawn())) });
  const reader = openReplay(game, forged(9000), { budget: { spawns: 1 } });
  reader.step(Infinity);
  reader.sim.step({ fire: true });
  expect(reader.sim.work.spawns).toBe(9000);
});

test('a bound that is not a number is refused', () => {
  expect(() => verifyReplay(empty, forged(2), { budget: { steps: NaN } })).toThrow('budget.steps: found NaN');
});
