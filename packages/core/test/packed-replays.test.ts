import {
  button,
  createRandom,
  createSim,
  defineGame,
  openReplay,
  parseReplay,
  randomInput,
  record,
  replaySpan,
  stringifyReplay,
  verifyReplay,
} from '@tickwork/core';
import fc from 'fast-check';
import { packRuns, unpackRuns } from '../src/replay/block';
import { damaged, edited, unlessRefused } from './edits';
import { sandbox } from './sandbox';

const follower = sandbox({
  update: (w) => void (w.state.count += (w.input.pointer?.x ?? 0) + w.input.steer + Number(w.input.fire)),
});

/** A pointer that jumps anywhere in every tick, with keys, and a command and a skip now and then. */
function restless(ticks: number) {
  const sim = createSim(follower);
  const recording = record(sim);
  const random = createRandom('restless');
  const keys = randomInput(follower, random);
  while (sim.tick < ticks) {
    if (random.chance(0.002)) sim.skip(3);
    sim.step({ ...keys(), pointer: { x: random.range(0, 100), y: random.range(0, 100) } });
  }
  return { sim, recording, text: stringifyReplay(recording.replay()) };
}

const { sim, recording, text } = restless(5000);

test('a pointer that never rests is stored at a rate that fits four hours in 16 MB', () => {
  const long = restless(41_000);
  expect((long.text.length / long.sim.tick) * 4 * 216_000).toBeLessThan(12e6);
  expect(verifyReplay(follower, long.text)).toMatchObject({ ok: true, hash: long.sim.hash() });
});

test('a packed replay still gives its inputs as runs, and can be spread, edited and written again', () => {
  const replay = parseReplay(text);
  expect(stringifyReplay(replay)).toBe(text);
  expect(replay.inputs).toEqual(recording.replay().inputs);
  expect(replay.inputs.reduce((sum, [ticks]) => sum + ticks, 0)).toBe(sim.tick);
  expect(stringifyReplay({ ...recording.replay() })).toBe(text);
  expect(verifyReplay(follower, JSON.stringify(recording.replay())).ok).toBe(true);
  Object.assign(replay.inputs[0], { 1: { steer: 1 } });
  expect(verifyReplay(follower, replay)).toMatchObject({ reason: 'desync' });
});

test('a long replay of sixteen seats with seventy controls each is read back', () => {
  const input = Object.fromEntries(Array.from({ length: 70 }, (_, key) => [`key${key}`, button()]));
  const piano = defineGame({ id: 'piano', width: 1, height: 1, players: 16, minPlayers: 16, input });
  const sim = createSim(piano);
  const recording = record(sim);
  while (sim.tick < 2100) sim.step({ players: Array(16).fill({ [`key${sim.tick % 70}`]: true }) });
  const written = stringifyReplay(recording.replay());
  expect(verifyReplay(piano, written)).toMatchObject({ ok: true, hash: sim.hash() });
  expect(parseReplay(written).inputs[2000][1].players[15]).toEqual({ key40: true });
});

test('a long replay of format 1 opens, and is written as format 2', () => {
  const old = JSON.stringify({ ...recording.replay(), formatVersion: 1 });
  expect(verifyReplay(follower, old)).toMatchObject({ ok: true, hash: sim.hash() });
  expect(stringifyReplay(parseReplay(old))).toBe(text);
  expect(() => parseReplay(edited(text, (replay) => (replay.formatVersion = 1)))).toThrow('[ticks, input]');
});

test('a short replay has a line for each input', () => {
  const short = createSim(follower);
  const shortRecording = record(short);
  short.step({ fire: true });
  short.skip(2);
  expect(stringifyReplay(shortRecording.replay())).toContain(
    '"inputs": [\n[1,{"fire":true}],\n[2,"skip"]\n]',
  );
});

test('seeking crosses blocks in both directions', () => {
  const [player, straight] = [openReplay(follower, text), openReplay(follower, text)];
  const hashes = [straight.sim.hash()];
  while (straight.step()) hashes.push(straight.sim.hash());
  for (const tick of [4999, 0, 2100, 2047, 4200, 2048]) {
    player.seek(tick);
    expect(player.sim.hash()).toBe(hashes[tick]);
  }
});

test('any runs come back from a block as they went in, those of several seats included', () => {
  const number = fc.oneof(
    fc.integer({ min: -64, max: 64 }).map((n) => n / 64),
    fc.constantFrom(0.1, 1e300, 99.99),
  );
  const seat = fc.record(
    {
      fire: fc.constant(true),
      constructor: number,
      pointer: fc.record({ x: number, y: number, down: fc.boolean() }),
      commands: fc.array(fc.record({ type: fc.string(), amount: number }), { maxLength: 2 }),
    },
    { requiredKeys: [] },
  );
  const input = fc.oneof(
    seat,
    fc.constant('skip'),
    fc.record({ players: fc.array(fc.option(seat), { maxLength: 4 }) }),
  );
  const ticks = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(Number.MAX_SAFE_INTEGER));
  const json = (value) => JSON.parse(JSON.stringify(value));
  fc.assert(
    fc.property(fc.array(fc.tuple(ticks, input), { minLength: 1, maxLength: 30 }), (runs) => {
      expect(json(unpackRuns(json(packRuns(runs as never)), ''))).toEqual(json(runs));
    }),
    { seed: 14, numRuns: 300 },
  );
});

test.each([
  ['a character that is no digit', (block) => (block.ticks += '!')],
  ['more runs than a block holds', (block) => (block.ticks += 'A')],
  ['a column that repeats without end', (block) => (block.input[0] = 'G8//////P')],
  ['a column that is cut short', (block) => (block.input[1].pointer[1].x = 'B')],
  ['a value that is missing', (block) => (block.values = [])],
  ['a key of its own', (block) => (block.score = 1)],
])('a block with %s is refused with its place', (_, edit) => {
  expect(() =>
    verifyReplay(
      follower,
      edited(text, ({ inputs }) => edit(inputs[1])),
    ),
  ).toThrow('inputs[1]: found packed data that is damaged');
});

test('packed input is held to its range like any other', () => {
  const replay = { ...recording.replay() };
  Object.assign(replay.inputs[7], { 1: { steer: 2 } });
  expect(() => verifyReplay(follower, stringifyReplay(replay))).toThrow('inputs[0].input.steer: found 2');
});

test('any damage to a block gives a typed error or runs', () => {
  const block = JSON.stringify(packRuns(recording.replay().inputs.slice(0, 40)));
  const head = JSON.stringify({
    ...JSON.parse(text),
    crash: '',
    checkpoints: [[0, '0'.repeat(16)]],
    inputs: ['BLOCK'],
  });
  fc.assert(
    fc.property(damaged(block), (broken) => {
      const player = unlessRefused(() =>
        openReplay(
          follower,
          head.replace('"BLOCK"', () => broken),
        ),
      );
      if (player) expect(player.lastTick).toBe(replaySpan({ ...player.replay }).last);
    }),
    { seed: 15, numRuns: 400 },
  );
});
