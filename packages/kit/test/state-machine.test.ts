import { createSim, defineGame, loadSim, oneOf } from '@tickwork/core';
import { stateMachine } from '@tickwork/kit';

const lamp = stateMachine({
  red: { update: (agent) => (agent.modeTicks >= 3 ? 'green' : 'red') },
  green: {
    enter: (_, log) => void log.push('go'),
    update: (agent) => (agent.modeTicks >= 2 ? 'red' : undefined),
  },
});

test('a state runs until it names another, which is entered once with its clock at 0', () => {
  const agent = { mode: 'red', modeTicks: 0 };
  const log = [];
  for (let tick = 0; tick < 5; tick++) {
    lamp.update(agent, log);
    log.push(agent.mode + agent.modeTicks);
  }
  expect(log).toEqual(['red1', 'red2', 'go', 'green0', 'green1', 'red0']);
});

test('entering from outside starts a state anew', () => {
  const agent = { mode: 'green', modeTicks: 1 };
  const log = [];
  lamp.enter(agent, 'green', log);
  expect([agent.modeTicks, log]).toEqual([0, ['go']]);
});

test('a machine keeps its state in the simulation, so a save carries it', () => {
  const game = defineGame({
    id: 'lamps',
    width: 1,
    height: 1,
    groups: { lamps: { fields: { mode: oneOf('red', 'green'), modeTicks: 0 } } },
    start: (w) => void w.lamps.spawn(),
    update: (w) => lamp.update(w.lamps.first(), []),
  });
  const sim = createSim(game);
  sim.skip(2);
  const copy = loadSim(game, sim.save());
  copy.skip(2);
  expect(copy.inspect().groups.lamps[0]).toMatchObject({ mode: 'green', modeTicks: 1 });
});
