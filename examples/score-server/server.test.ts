import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { stringifyReplay } from 'tickwork';
import { levelStatus, shooter } from 'tickwork/shooter';
import { script } from 'tickwork/testing';
import { pong } from '../pong/game';
import { createScoreServer } from './server';
import { createShooterServer } from './shooter-server';

// Seeds in a fixed order, so that the bot plays the same games in every run.
let mockSeeds = 0;
jest.mock('node:crypto', () => ({
  ...jest.requireActual('node:crypto'),
  randomUUID: () => `${mockSeeds++}`,
}));

let server: Server;
async function serve(next: Server) {
  await once((server = next).listen(0, '127.0.0.1'), 'listening');
}
beforeEach(() => {
  mockSeeds = 0;
  return serve(createScoreServer(pong, (w) => pong.score(w)));
});
afterEach(() => server.close().closeAllConnections());

async function ask(method: string, path: string, body?: string) {
  const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, {
    method,
    body,
    // A kept connection may time out while a test plays, just as the next request takes it.
    headers: { connection: 'close' },
  });
  return [response.status, await response.json()];
}

const deal = async () => (await ask('POST', '/games'))[1].seed;
const play = (options) => script(pong, options).autoplay(3000);
const submit = (seed: string, run) => ask('PUT', `/games/${seed}`, stringifyReplay(run.replay()));

test('an honest game reaches the board, once, with the score that the server computed', async () => {
  const seed = await deal();
  const run = play({ seed });
  const entry = { seed, score: run.sim.score, status: run.sim.status };
  expect(await submit(seed, run)).toEqual([200, entry]);
  expect((await submit(seed, run))[0]).toBe(404);
  expect(await ask('GET', '/scores')).toEqual([200, [entry]]);
});

test.each([
  ['a seed of its own', () => play({ seed: 'lucky' }), 'seed: found "lucky"'],
  ['an easier config', (seed) => play({ seed, config: { paddleSpeed: 50 } }), 'config.paddleSpeed: found 50'],
  ['a head start', (seed) => play({ seed }).arrange((w) => void (w.state.left = 99)), 'starting save'],
])('a game with %s is refused', async (_, cheat, problem) => {
  const seed = await deal();
  expect(await submit(seed, cheat(seed))).toEqual([400, { error: expect.stringContaining(problem) }]);
});

test('an edited replay fails where it first differs', async () => {
  const seed = await deal();
  const replay = script(pong, { seed }).wait(600).replay();
  const edited = stringifyReplay({
    ...replay,
    inputs: [
      [130, {}],
      [470, { move: 1 }],
    ],
  });
  expect(await ask('PUT', `/games/${seed}`, edited)).toEqual([
    422,
    { error: expect.stringMatching(/^tick 240/) },
  ]);
});

test('an oversized or cut-off body is refused', async () => {
  expect((await ask('PUT', `/games/${await deal()}`, ' '.repeat(8_000_001)))[0]).toBe(413);
  expect(await ask('PUT', `/games/${await deal()}`, '{"format":')).toEqual([
    400,
    { error: expect.stringContaining('cut off') },
  ]);
});

test("the shooter's whole campaign ranks above its last level alone", async () => {
  server.close();
  await serve(createShooterServer());
  const [first, second] = [await deal(), await deal()];
  const lastLevel = script(shooter, { seed: first }).send({ type: 'play', level: 6 }).autoplay(600);
  const campaign = script(shooter, { seed: second }).autoplay(2000);
  await submit(first, lastLevel);
  await submit(second, campaign);
  const [, board] = await ask('GET', '/scores');
  expect(board.map(({ score }) => score)).toEqual([levelStatus(campaign.world).total, lastLevel.sim.score]);
  expect(board[0].score).toBeGreaterThan(campaign.sim.score);
});
