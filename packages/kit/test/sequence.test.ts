import { createSim, defineGame, loadSim } from '@tickwork/core';
import { sequence, sequenceState, type HasStep, type SequenceStep } from '@tickwork/kit';

interface Clock {
  tick: number;
  log: string[];
}
type Step = SequenceStep<HasStep, Clock>;

const note = (name: string): Step => ({ do: (_, { tick, log }) => log.push(`${name}${tick}`) });
const from =
  (start: number) =>
  (_: HasStep, { tick }: Clock) =>
    tick >= start;

/** What was noted in ten ticks, each with its tick, and the first tick in which the sequence had ended. */
function run(steps: Step[]): string {
  const [script, agent, clock] = [
    sequence(steps),
    { step: 0, stepTicks: 0 },
    { tick: 0, log: [] as string[] },
  ];
  while (clock.tick < 10 && !script.update(agent, clock)) clock.tick++;
  return [...clock.log, `end${clock.tick}`].join(' ');
}

test.each<[string, Step[], string]>([
  ['steps that need not wait run in one tick', [note('a'), { wait: 0 }, note('b')], 'a0 b0 end0'],
  ['a wait lasts its ticks', [note('a'), { wait: 3 }, note('b'), { wait: () => 2 }], 'a0 b3 end5'],
  ['until waits for its condition', [{ until: from(4) }, note('a')], 'a4 end4'],
  [
    'what holds for one tick answers one until',
    [{ repeat: [{ until: (_, { tick }) => tick === 2 || tick === 5 }, note('a')] }],
    'a2 a5 end10',
  ],
  [
    'two conditions that both hold take a tick each',
    [{ repeat: [{ wait: 1 }], until: from(2) }, { repeat: [note('a')], until: from(2) }, note('b')],
    'b3 end3',
  ],
  ['a repeat loses no tick between rounds', [{ repeat: [{ wait: 3 }, note('a')] }], 'a3 a6 a9 end10'],
  [
    'a round with no wait takes a tick',
    [{ repeat: [note('a')], until: from(3) }, note('b')],
    'a0 a1 a2 b3 end3',
  ],
  [
    'counted repeats nest',
    [{ repeat: [{ repeat: [note('a'), { wait: 1 }], times: 2 }, { wait: 2 }], times: 2 }],
    'a0 a1 a4 a5 end8',
  ],
  [
    "an outer repeat's condition ends an inner one in the middle of a wait",
    [{ repeat: [{ repeat: [note('a'), { wait: 4 }] }], until: from(6) }, { wait: 1 }, note('b')],
    'a0 a4 b7 end7',
  ],
  ['a repeat whose condition holds already never runs', [{ repeat: [note('a')], until: from(0) }], 'end0'],
  [
    'a loop around a repeat that has ended does not hang',
    [{ repeat: [{ repeat: [note('a')], until: from(1) }] }],
    'a0 end10',
  ],
])('%s', (_, steps, expected) => expect(run(steps)).toBe(expected));

test('a step may restart its own sequence', () => {
  const script = sequence<HasStep, string[]>([
    { do: (agent, log) => (log.push('a'), script.restart(agent)) },
  ]);
  const [agent, log] = [{ step: 0, stepTicks: 0 }, []];
  expect([script.update(agent, log), script.update(agent, log), log]).toEqual([false, false, ['a', 'a']]);
});

test.each([
  [{ wait: 1, do() {} }, /steps\[0\] must be one of/],
  [{ repeat: [{ wait: -1 }] }, /steps\[0\].repeat\[0\] must wait/],
  [{ repeat: [] }, /repeats nothing/],
  [{ repeat: [{ wait: 1 }], times: 1.5 }, /whole number of times/],
  [{ repeat: [{ wait: 1 }], times: 1e12 }, /more than 100000 steps/],
])('a wrong step is refused: %j', (step, message) => expect(() => sequence([step as Step])).toThrow(message));

test("a sprite's sequence and the world's go on from a save", () => {
  const volley = sequence<HasStep & { x: number }, null>([
    { repeat: [{ wait: 7 }, { do: (it) => it.x++ }], times: 5 },
  ]);
  const game = defineGame({
    id: 'boss',
    width: 10,
    height: 10,
    state: { scene: { ...sequenceState(), x: 0 } },
    groups: { bosses: { fields: sequenceState() } },
    start: (w) => void w.bosses.spawn({}),
    update(w) {
      for (const agent of [w.state.scene, ...w.bosses]) volley.update(agent, null);
    },
  });
  const sim = createSim(game);
  sim.skip(17);
  const loaded = loadSim(game, sim.save());
  for (const each of [sim, loaded]) each.skip(12);
  expect([loaded.world.state.scene.x, loaded.world.bosses.first()!.x, loaded.hash()]).toEqual([
    4,
    4,
    sim.hash(),
  ]);
});
