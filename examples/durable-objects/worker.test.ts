import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { parse } from 'jsonc-parser';
import { Miniflare } from 'miniflare';
import { WebSocket } from 'ws';
import { createBot, parseReplay, verifyReplay } from 'tickwork';
import { joinRoom } from 'tickwork/net';
import { pong } from '../pong/game';

const wrangler = parse(readFileSync(join(__dirname, 'wrangler.jsonc'), 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'tickwork-objects-'));
let script: string;
let workerd: Miniflare;
let base: string;

async function startWorkerd() {
  const [{ name, class_name: className }] = wrangler.durable_objects.bindings;
  workerd = new Miniflare({
    cf: false,
    host: '127.0.0.1',
    port: base ? Number(new URL(base).port) : 0,
    modules: true,
    script,
    compatibilityDate: wrangler.compatibility_date,
    bindings: wrangler.vars,
    durableObjects: { [name]: { className, useSQLite: true } },
    durableObjectsPersist: folder,
  });
  base = `${await workerd.ready}rooms/pong`;
}

beforeAll(async () => {
  const entryPoints = [join(__dirname, wrangler.main)];
  const options = { bundle: true, write: false, format: 'esm', mainFields: ['module', 'main'] };
  script = buildSync({ entryPoints, ...options }).outputFiles[0].text;
  await startWorkerd();
});

afterAll(async () => {
  await workerd?.dispose();
  rmSync(folder, { recursive: true });
});

const post = (origin = wrangler.vars.ORIGIN) => fetch(base, { method: 'POST', headers: { origin } });
const connect = (code: string) => new WebSocket(`${base.replace('http', 'ws')}/${code}`);

test('a room that is evicted in mid-match goes on, with the same seats and one replay', async () => {
  const { code } = await (await post()).json();
  const sessions = [0, 1].map(() => joinRoom(pong, { connect: () => connect(code) }));
  const bots = [0, 1].map((seat) => createBot(pong, { seed: 'evicted', seat }));
  async function playUntil(holds: (session) => boolean) {
    while (!sessions.every(holds)) {
      for (const session of sessions) {
        expect(session.reason).toBeNull();
        session.advance(performance.now(), () => bots[session.seat ?? 0](session.sim));
      }
      await delay(16);
    }
  }

  await playUntil(({ confirmedTick }) => confirmedTick > 150);
  const before = sessions.map(({ seat, sim }) => [seat, sim.seed]);
  // The whole process is killed, so nothing is left but what the object stored.
  await workerd.dispose();
  await playUntil(({ status }) => status === 'reconnecting');
  await startWorkerd();
  const stored = parseReplay(await (await fetch(`${base}/${code}`)).text());
  expect(stored.checkpoints.at(-1)[0]).toBeGreaterThan(0);

  const goal = sessions[0].confirmedTick + 60;
  await playUntil(({ status, confirmedTick }) => status === 'playing' && confirmedTick > goal);
  expect(sessions.map(({ seat, sim }) => [seat, sim.seed])).toEqual(before);
  expect(sessions.flatMap(({ desyncs }) => desyncs)).toEqual([]);
  for (const session of sessions) session.leave();
  const replay = parseReplay(await (await fetch(`${base}/${code}`)).text());
  expect(replay.checkpoints.at(-1)[0]).toBeGreaterThan(goal);
  expect(verifyReplay(pong, replay).ok).toBe(true);
});

test("another origin's page gets no room, and a code that was made up opens none", async () => {
  expect((await post('https://other.example')).status).toBe(403);
  const [closeCode] = await once(connect('0'.repeat(64)), 'close');
  expect(closeCode).toBe(4404);
});
