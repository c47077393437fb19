import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError, stringifyReplay, type PartialConfig, type Replay } from '@tickwork/core';
import { serveRooms } from '@tickwork/node';
import { writeWhole } from '@tickwork/system';
import { readConfig, type ConfigOptions } from '../config';
import { onFile } from '../files';
import { loadExports, loadGame } from '../games';
import { interrupted } from '../interrupt';
import { EXIT, type Outcome } from '../outcome';
import { count, print, reportError } from '../terminal';

interface ServeOptions extends ConfigOptions {
  readonly host: string;
  readonly port: number;
  readonly origin?: readonly string[];
  readonly seed?: string;
  readonly replays?: string;
  readonly maxRooms: number;
  readonly json?: boolean;
}

const THIS_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const CONNECTIONS_PER_ROOM = 10;

/** The name sorts by time, and holds nothing of the room's code. */
async function keepReplay(folder: string, replay: Replay): Promise<string> {
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  const file = join(folder, `${time}-${randomUUID().slice(0, 8)}.replay.json`);
  await onFile(file, 'write it', async () => writeWhole(file, stringifyReplay(replay)));
  return file;
}

export async function serve(name: string, options: ServeOptions): Promise<Outcome> {
  const { host, origin: origins, seed, replays, maxRooms } = options;
  if (host === '') throw new InputError('found nothing, expected an address', { path: '--host' });
  const game = await loadGame(name);
  const { roomConfig } = await loadExports(name);
  const config = await readConfig(game, options, roomConfig as PartialConfig | undefined);
  if (replays !== undefined) {
    await onFile(replays, 'make the folder', () => mkdir(replays, { recursive: true }));
    await onFile(replays, 'write in it', () => access(replays, constants.W_OK));
  }
  const say = (json: object, ...lines: string[]): void => print({ json, lines }, options.json === true);

  const server = createServer((_, response) => {
    response.writeHead(404, { 'content-type': 'application/json', 'access-control-allow-origin': '*' });
    response.end(JSON.stringify({ error: `This server has only rooms of ${game.id}, and no pages.` }));
  });
  const maxConnections = maxRooms * Math.max(CONNECTIONS_PER_ROOM, 2 * (game.players ?? 1)) + 100;
  // This also counts those that have yet to ask for anything.
  server.maxConnections = 2 * maxConnections;
  let matches = 0;
  let faults = 0;
  const rooms = serveRooms(game, {
    server,
    origins: origins ?? [THIS_MACHINE],
    seed,
    config,
    maxRooms,
    maxConnections,
    async onEnd(room) {
      const { tick: ticks, score } = room.sim;
      if (ticks === 0 && room.error === undefined) return;
      matches++;
      const file = replays === undefined ? undefined : await keepReplay(replays, room.replay());
      const recorded = file ? `. Recorded ${file}` : '';
      say({ ticks, score, file }, `A match ended after ${count(ticks, 'tick')}, score ${score}${recorded}`);
    },
    onError(error) {
      faults++;
      reportError(error);
    },
  });

  await onFile(`${host}:${options.port}`, 'listen', () =>
    once(server.listen(options.port, host), 'listening'),
  );
  const stop = interrupted();
  const { port } = server.address() as AddressInfo;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}/rooms/${encodeURIComponent(game.id)}`;
  const pages = origins?.join(', ') ?? 'localhost (--origin names others)';
  say(
    { game: game.id, url },
    `Rooms of ${game.id} are at ${url}`,
    `Pages from ${pages} may play. Ctrl+C stops.`,
  );

  await stop;
  await rooms.close();
  server.close().closeAllConnections();
  return {
    exit: faults > 0 ? EXIT.checkFailed : EXIT.fine,
    lines: [`Stopped after ${matches} ${matches === 1 ? 'match' : 'matches'}.`],
    json: { matches, faults },
  };
}
