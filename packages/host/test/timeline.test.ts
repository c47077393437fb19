import {
  createRandom,
  createSim,
  limits,
  loadSim,
  openReplay,
  randomInput,
  record,
  replaySpan,
  stringifyReplay,
  verifyReplay,
} from '@tickwork/core';
import { createTimeline, openTimeline } from '@tickwork/host';
import { busy, empty, sandbox } from '../../core/test/sandbox';

function play(sim, ticks, seed = 'input') {
  const next = randomInput(sim.game, createRandom(seed));
  const hashes = [];
  hashes[sim.tick] = sim.hash();
  for (let tick = 0; tick < ticks; tick++) {
    sim.step(next());
    hashes[sim.tick] = sim.hash();
  }
  return hashes;
}

function played(ticks, game = busy) {
  const sim = createSim(game);
  const timeline = createTimeline(sim);
  return { sim, timeline, hashes: play(sim, ticks) };
}

test('seeking shows any tick on a copy, with no events, and leaves the live game alone', () => {
  const { sim, timeline, hashes } = played(700);
  timeline.seek(1);
  const listener = jest.fn();
  timeline.sim.on('rang', listener);
  sim.on('rang', listener);
  for (const tick of [699, 0, 361, 360, 359, 120, 6]) {
    timeline.seek(tick);
    expect([timeline.live, timeline.sim.hash()]).toEqual([false, hashes[tick]]);
  }
  expect(listener).not.toHaveBeenCalled();
  timeline.step();
  expect(listener).toHaveBeenCalledTimes(1);
  timeline.seek(700);
  expect(timeline.sim).toBe(sim);
  expect(sim.hash()).toBe(hashes[700]);
  expect(() => timeline.seek(701)).toThrow('from 0 to 700');
});

test('a timeline writes the same replay as a recording, wherever it stands', () => {
  const [one, other] = [createSim(busy), createSim(busy)];
  const [timeline, recording] = [createTimeline(one), record(other)];
  for (const sim of [one, other]) {
    play(sim, 300);
    sim.skip(200);
    play(sim, 10);
  }
  timeline.seek(42);
  expect(timeline.replay()).toEqual(recording.replay());
});

test.each([0, 120, 333])('taking over at tick %s drops the future, and gives one whole replay', (tick) => {
  const { timeline, hashes } = played(500);
  timeline.prepare(Infinity);
  timeline.seek(tick);
  timeline.takeOver();
  expect([timeline.live, timeline.lastTick]).toEqual([true, tick]);
  const newHashes = play(timeline.sim, 300, 'another way');
  const replay = timeline.replay();
  expect(replay.start).toBeUndefined();
  expect(verifyReplay(busy, replay)).toMatchObject({ ok: true, hash: newHashes[tick + 300] });
  timeline.seek(tick + 150);
  expect(timeline.sim.hash()).toBe(newHashes[tick + 150]);
  expect(newHashes[tick + 150]).not.toBe(hashes[tick + 150]);
  expect(timeline.problem).toBeNull();
});

test('history passes from a recording to a timeline and back', () => {
  const sim = createSim(busy);
  const recording = record(sim);
  const hashes = play(sim, 200);
  recording.stop();
  const timeline = createTimeline(sim, recording.replay());
  play(sim, 200);
  timeline.seek(50);
  expect(timeline.sim.hash()).toBe(hashes[50]);
  const past = timeline.replay();
  timeline.stop();
  const resumed = record(sim, { past });
  play(sim, 200);
  expect(replaySpan(resumed.replay())).toEqual({ first: 0, last: 600 });
  expect(verifyReplay(busy, resumed.replay())).toMatchObject({ ok: true, hash: sim.hash() });
});

test.each([(sim, past) => record(sim, { past }), createTimeline])(
  'a past with another config is left out, and the replay starts from a save (%#)',
  (start) => {
    const { sim: earlier, timeline } = played(50);
    const sim = loadSim(busy, earlier.save(), { config: { speed: 9 } });
    const recording = start(sim, timeline.replay());
    play(sim, 200);
    expect(replaySpan(recording.replay()).first).toBe(50);
    expect(verifyReplay(busy, recording.replay()).ok).toBe(true);
  },
);

test('a different start is noticed at the first tick', () => {
  const timeline = openTimeline(empty, played(5).timeline.replay());
  timeline.prepare(1);
  expect(timeline.problem).toMatch(/^tick 0: the hash is/);
});

test('ten days of skipping while paused cost no steps, and verify', () => {
  const game = sandbox({ start: (w) => void (w.paused = true), update() {} });
  const { sim, timeline } = played(0, game);
  sim.skip(60 * 86_400 * 10);
  expect(verifyReplay(game, timeline.replay()).ok).toBe(true);
});

test.each([NaN, 0.5, -1])('a step of %s ticks is refused', (ticks) => {
  expect(() => openReplay(busy, played(5).timeline.replay()).step(ticks)).toThrow('a whole number of ticks');
});

test('events are marked at their ticks, and frequent ones are thinned evenly', () => {
  const sim = createSim(sandbox({ start: (w) => void w.timers.every(7, 'ring') }));
  const timeline = createTimeline(sim);
  sim.skip(30);
  expect(timeline.prepare(2)).toBe(true);
  expect(timeline.prepare(Infinity)).toBe(false);
  expect(timeline.marks.get('rang')).toEqual([7, 14, 21, 28]);
  sim.skip(70_000);
  timeline.prepare(Infinity);
  const ticks = timeline.marks.get('rang');
  expect(ticks.length).toBeLessThanOrEqual(2048);
  expect(Math.max(...ticks.map((tick, index) => (ticks[index + 1] ?? 70_030) - tick))).toBeLessThan(200);
});

test('a seek in an hour of play runs under 120 ticks', () => {
  let ticksRun = 0;
  const game = sandbox({
    update(w) {
      ticksRun++;
      w.state.count += w.input.steer;
    },
  });
  const sim = createSim(game);
  const timeline = createTimeline(sim);
  const wiggleTo = (last) => {
    while (sim.tick < last) sim.step({ steer: sim.tick % 2 });
  };
  wiggleTo(216_000);
  timeline.prepare(Infinity);
  for (const tick of [215_999, 7, 100_079, 100_078]) {
    ticksRun = 0;
    timeline.seek(tick);
    expect([timeline.sim.world.state.count, ticksRun < 120]).toEqual([tick >> 1, true]);
  }
  expect(timeline.firstTick).toBe(0);
});

test('keyframes stay within 64 MB, and count the state as well as the sprites', () => {
  const sim = createSim(sandbox({ start: (w) => void w.state.log.push('x'.repeat(1_000_000)), update() {} }));
  const timeline = createTimeline(sim);
  sim.skip(120 * 40);
  timeline.prepare(Infinity);
  expect(timeline.keyframeBytes).toBeGreaterThan(30e6);
  expect(timeline.keyframeBytes).toBeLessThanOrEqual(64e6);
});

test('a replay opens at its start, plays to its end, and can be taken over', () => {
  const { timeline: source, hashes } = played(130);
  const timeline = openTimeline(busy, stringifyReplay(source.replay()));
  while (timeline.step()) expect(timeline.sim.hash()).toBe(hashes[timeline.sim.tick]);
  expect([timeline.live, timeline.sim.tick]).toEqual([false, 130]);
  timeline.takeOver();
  timeline.sim.step();
  expect(verifyReplay(busy, timeline.replay())).toMatchObject({ ok: true, tick: 131 });
});

test('a run that plays differently says so, and taking it over starts from a save', () => {
  const timeline = openTimeline(sandbox({ start: busy.start }), played(300).timeline.replay());
  timeline.seek(200);
  expect(timeline.problem).toMatch(/^tick 120: the hash is/);
  timeline.takeOver();
  timeline.sim.step();
  expect([timeline.firstTick, verifyReplay(timeline.sim.game, timeline.replay()).ok]).toEqual([200, true]);
});

test('after a crash, the tick before it can be seen and played on from', () => {
  const game = sandbox({ update: (w) => void (w.input.fire && JSON.parse('')) });
  const sim = createSim(game);
  const timeline = createTimeline(sim);
  sim.skip(7);
  expect(() => sim.step({ fire: true })).toThrow();
  expect(verifyReplay(game, timeline.replay())).toMatchObject({ reason: 'crash', tick: 8 });
  timeline.seek(8);
  expect([timeline.sim.tick, timeline.step()]).toEqual([7, false]);
  expect(timeline.problem).toMatch(/^tick 8: SyntaxError/);
  timeline.takeOver();
  timeline.sim.skip(5);
  expect([timeline.problem, verifyReplay(game, timeline.replay()).ok]).toEqual([null, true]);
});

test('a change between ticks starts the timeline anew', () => {
  const { sim, timeline } = played(50);
  sim.arrange((w) => void (w.state.count = 99));
  play(sim, 5);
  expect([timeline.firstTick, verifyReplay(busy, timeline.replay()).ok]).toEqual([50, true]);
});

test('commands count toward the steps that a replay may claim', () => {
  const replay = {
    ...played(0).timeline.replay(),
    inputs: [[1e6, { commands: Array(99).fill({ type: 'add', amount: 1 }) }]],
    checkpoints: [0, 1e6].map((tick) => [tick, '0'.repeat(16)]),
  };
  expect(() => openTimeline(busy, replay)).toThrow('found 100000000 steps, expected at most 50000000');
});

test('a timeline follows a restore, onto a branch that play had left too', () => {
  const { sim, timeline, hashes } = played(200);
  const fork = sim.snapshot();
  const left = play(sim, 300, 'left');
  const leftEnd = sim.snapshot();
  sim.restore(fork);
  play(sim, 400, 'right');
  timeline.prepare(Infinity);
  timeline.seek(450);
  sim.restore(leftEnd);
  expect([timeline.live, timeline.firstTick, timeline.lastTick]).toEqual([true, 0, 500]);
  for (const tick of [450, 100]) {
    timeline.seek(tick);
    expect(timeline.sim.hash()).toBe(left[tick] ?? hashes[tick]);
  }
  expect(timeline.problem).toBeNull();
});

test('a timeline begins where its recording does, once that has dropped its older part', () => {
  const steps = jest.replaceProperty(limits, 'replaySteps', 1000 as never);
  const { sim, timeline, hashes } = played(1500);
  steps.restore();
  expect(timeline.firstTick).toBeGreaterThan(500);
  timeline.seek(timeline.firstTick + 1);
  expect(timeline.sim.hash()).toBe(hashes[timeline.firstTick + 1]);
  expect(verifyReplay(busy, timeline.replay())).toMatchObject({ ok: true, hash: sim.hash() });
});

test('taking over within packed input gives one whole replay', () => {
  const game = sandbox({ update: (w) => void (w.state.count += w.input.steer) });
  const timeline = createTimeline(createSim(game));
  for (let tick = 0; tick < 7000; tick++) timeline.sim.step({ steer: tick % 2 });
  timeline.seek(3000);
  timeline.takeOver();
  timeline.sim.step({ steer: -1 });
  expect(verifyReplay(game, stringifyReplay(timeline.replay()))).toMatchObject({ tick: 3001, score: 1499 });
});
