import { axis, createSim, defineGame, openReplay, record, stringifyReplay } from '../src';

const base = { id: 'slider', width: 10, height: 10, state: { x: 0 } };
const first = defineGame({
  ...base,
  input: { slide: axis('KeyA', 'KeyD') },
  update: (w) => void (w.state.x += w.input.slide * w.tick),
});
const renamed = (migrateInput) =>
  defineGame({
    ...base,
    version: 2,
    input: { move: axis('KeyA', 'KeyD') },
    update: (w) => void (w.state.x += w.input.move * w.tick),
    migrateInput,
  });
const second = renamed(({ slide }) => ({ move: slide }));

function play(game, control: string, ticks: number) {
  const sim = createSim(game);
  const recording = record(sim);
  for (let tick = 0; tick < ticks; tick++) sim.step({ [control]: (tick % 5) / 4 });
  return { x: sim.world.state.x, text: stringifyReplay(recording.replay()) };
}

function endOf(game, text: string) {
  const reader = openReplay(game, text);
  reader.step(Infinity);
  return reader.sim.world.state.x;
}

test.each([
  ['plain', 20],
  ['packed', 10_000],
])("an older version's %s replay plays through migrateInput", (_, ticks) => {
  const { x, text } = play(first, 'slide', ticks);
  expect(endOf(second, text)).toBe(x);
});

test("this version's replay is left as it is", () => {
  const { x, text } = play(second, 'move', 20);
  expect(endOf(second, text)).toBe(x);
});

test('what migrateInput gives is checked as all input is', () => {
  const broken = renamed(() => ({ move: 'far' }));
  expect(() => openReplay(broken, play(first, 'slide', 20).text)).toThrow('inputs[0][1].move');
});
