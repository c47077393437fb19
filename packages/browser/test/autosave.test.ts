import { Autosave } from '../src/persistence/autosave';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function running() {
  const sim = { tick: 0, status: 'playing', game: { ticksPerSecond: 60 } };
  const save = jest.fn();
  const autosave = new Autosave(save);
  autosave.startFrom(sim);
  function step(input = {}) {
    sim.tick++;
    autosave.advanced(sim, autosave.isAction(input) ? input : undefined);
  }
  return { sim, step, saves: () => save.mock.calls.length };
}

test('a click is an action, and a pointer that hovers is not', () => {
  const { step, saves } = running();
  step({ pointer: { x: 1, y: 1, down: false } });
  step({ pointer: { x: 2, y: 1, down: false } });
  expect(saves()).toBe(0);
  step({ pointer: { x: 2, y: 1, down: true } });
  expect(saves()).toBe(1);
});

test('keys that change quickly are saved at once and then a second later, even if the game has paused', () => {
  const { step, saves } = running();
  for (let tick = 0; tick < 30; tick++) step({ fire: tick % 2 === 0 });
  expect(saves()).toBe(1);
  jest.runAllTimers();
  expect(saves()).toBe(2);
});

test('every command is saved, and so are an end and ten quiet seconds', () => {
  const { sim, step, saves } = running();
  for (let tick = 0; tick < 3; tick++) step({ commands: [{ type: 'pay' }] });
  expect(saves()).toBe(3);
  for (let tick = 0; tick < 600; tick++) step();
  expect(saves()).toBe(4);
  sim.status = 'won';
  step();
  expect(saves()).toBe(5);
});
