import { createBot, loadFile } from '@tickwork/core';
import { matchers, script } from '@tickwork/testing';
import { shooter } from '../src';
import { invariants } from './invariants';

expect.extend(matchers);

test('the bot wins the six levels as it always has', () => {
  const run = script(shooter, { seed: 'campaign' }).autoplay(10_000);
  expect(run.sim.status).toBe('won');
  expect(run).toMatchGolden('campaign');
  expect(run).toStayInSync({ invariants });
});

test('a player picks a level by the keys, flies by the pointer, loses and tries again', () => {
  const run = script(shooter, { seed: 'pointer' }).tap({ down: 1 }).tap({ confirm: true });
  run.tap({ down: 1 }).tap({ across: 1 }).tap({ confirm: true });
  run.hold({ pointer: { x: 120, y: 520 } }, 40).hold({ pointer: { x: 380.5, y: 430, down: true } }, 40);
  expect(run.waitFor('playerKilled').level).toBe(4);
  run.wait(90).send({ type: 'play', level: 4 }).hold({ across: -0.5 }, 60);
  expect(run).toMatchGolden('pointer');
});

test('a level from a file plays as it always has', () => {
  const config = loadFile(shooter, 'level', '2.1.2\r\n.000.\r\n.....\r\n.....');
  const run = script(shooter, { seed: 'file', config }).autoplay(5000);
  expect([run.sim.status, run.sim.score]).toEqual(['won', 110]);
  expect(run).toMatchGolden('file');
});

test('four players come and go, one is shot down, and the rest clear the level', () => {
  const run = script(shooter, { seed: 'team', config: { startLevel: 6 } });
  const bots = [0, 1, 2].map((seat) => createBot(shooter, { seed: 'team', seat }));
  const crew = (sim, seats: number[]) =>
    bots.map((bot, seat) => (seats.includes(seat) ? (bot(sim) ?? {}) : null));
  run.hold({ players: [{ across: -1 }, { across: 1 }] }, 30);
  run.waitFor('shipLost', {
    input: (sim) => ({ players: [...crew(sim, [0]), { down: -1, pointer: { x: 240, y: 0 } }] }),
  });
  run.waitFor('levelCleared', { input: (sim) => ({ players: [...crew(sim, [0, 1, 2]), {}] }) });
  expect(run.world.state.launched).toHaveLength(4);
  expect(run).toMatchGolden('team');
  expect(run).toStayInSync({ invariants });
});
