import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { joinRoom } from '@tickwork/net';
import { roomConfig, shooter } from '@tickwork/shooter';
import { BIN, refusal, useSandbox } from './sandbox';

const { path, read, run, write } = useSandbox();

// Windows ends a child without a signal.
const signals = process.platform === 'win32' ? [] : ['SIGINT', 'SIGTERM'];

for (const signal of signals)
  test(`a match that ${signal} cuts short leaves a replay that verify accepts`, async () => {
    write('config.json', '{ "startLevel": 2 }');
    const options = ['--port=0', '--seed=abc', '--config=config.json', '--replays=kept', '--json'];
    const child = spawn(process.execPath, [BIN, 'serve', 'shooter', ...options], {
      cwd: path(),
      timeout: 50_000,
    });
    const { url } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/rooms\/shooter$/);

    const post = (origin: string) => fetch(url, { method: 'POST', headers: { origin } });
    expect((await post('http://localhost.other.example')).status).toBe(403);
    const { code } = await (await post('http://localhost:5173')).json();
    const session = joinRoom(shooter, {
      connect: () => new WebSocket(`${url.replace('http', 'ws')}/${code}`),
    });
    while (session.confirmedTick < 20) session.advance(await delay(10, performance.now()));

    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([0, null]);
    const [file] = readdirSync(path('kept'));
    expect(JSON.parse(read(`kept/${file}`))).toMatchObject({
      seed: 'abc',
      config: { ...roomConfig, startLevel: 2 },
    });
    expect(run('verify', `kept/${file}`).status).toBe(0);
  });

test('a port in use, a bad origin and a file in place of a folder are refused', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const taken = run('serve', 'shooter', `--port=${other.address().port}`);
  other.close();
  expect(taken).toEqual(refusal(/cannot listen: address already in use/));
  expect(run('serve', 'shooter', '--origin=game.example')).toEqual(refusal(/a page's origin/));
  write('kept', '');
  expect(run('serve', 'shooter', '--replays=kept')).toEqual(refusal(/kept: cannot make the folder/));
});
