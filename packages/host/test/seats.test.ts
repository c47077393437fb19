import { createSim } from '@tickwork/core';
import { createTimeline, visitSim } from '@tickwork/host';
import { createShop, SELL, SharedStorage, shop } from './persistence/shop';

const shared = createShop(1, {
  players: 3,
  onCommand: { sell: (w, _, { seat }) => void (w.state.sold += 10 ** seat) },
});

test('the timeline shows who was seated at each tick', () => {
  const sim = createSim(shared);
  const timeline = createTimeline(sim);
  const shown = [[sim.seats, sim.hash()]];
  for (let tick = 1; tick < 300; tick++) {
    if (tick % 5 === 0) sim.skip(1);
    else sim.step({ players: [7, 11, 13].map((period) => (tick % period < 4 ? SELL : null)) });
    shown.push([sim.seats, sim.hash()]);
  }
  for (const tick of [298, 0, 150, 121, 1, 45]) {
    timeline.seek(tick);
    expect([timeline.sim.seats, timeline.sim.hash()]).toEqual(shown[tick]);
  }
});

test('a kept game that gains seats goes on in seat 0, whose commands still take no time', async () => {
  const storage = new SharedStorage().connect();
  const visit = (game, at) => visitSim(game, { storage, key: 'k', now: () => at, realTime: true, ...SELL });
  await visit(shop, 0);
  await visit(shop, 1000);
  const { sim } = await visit(shared, 2000);
  expect([sim.tick, sim.seats, sim.score]).toEqual([20, [0], 3]);
});
