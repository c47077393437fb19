import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import Redis from 'ioredis';
import { createClient } from 'redis';
import { redisStorage } from '../../src/storage';
import { testStorage } from './contract';

let server;
let url: string;
const clients = {};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

beforeAll(async () => {
  const port = await freePort();
  server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], {
    cwd: tmpdir(),
  });
  // Nothing connects until this very server has the port.
  await new Promise((resolve, reject) => {
    let log = '';
    server.stdout.on('data', (data) => /ready to accept/i.test((log += data)) && resolve(log));
    server.on('error', reject).on('exit', () => reject(new Error(log)));
  });
  url = `redis://127.0.0.1:${port}`;
  clients.redis = await createClient({ url }).connect();
  clients.ioredis = new Redis(url);
});
beforeEach(() => clients.redis.flushDb());
afterAll(async () => {
  clients.redis?.destroy();
  clients.ioredis?.disconnect();
  if (server.kill()) await once(server, 'exit');
});

describe.each(['redis', 'ioredis'])('through %s', (name) => {
  testStorage(
    () => redisStorage(clients[name]),
    () => url,
  );
});

test('a swap that is sent again after its answer was lost says that it was done, and is not done twice', async () => {
  const { ioredis } = clients;
  const direct = redisStorage(ioredis);
  const call = async (...words) => {
    await ioredis.call(...words);
    await direct.swap('k', 'mine', 'later');
    return ioredis.call(...words);
  };
  expect(await redisStorage({ call }).swap('k', null, 'mine')).toBe(true);
  expect(await direct.get('k')).toBe('later');
});
