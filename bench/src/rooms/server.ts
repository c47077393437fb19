import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { serveRooms } from 'tickwork/node';
import { shooter } from 'tickwork/shooter';
import type { Reading } from '../job';
import { MATCH, SEATS } from './traffic';

const WARM_UP_MS = 3000;
const MEASURED_MS = 10_000;

/** Serves so many full rooms over loopback, to players in another process. */
async function underLoad(count: number): Promise<{ cores: number; lateMs: number }> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const served = serveRooms(shooter, { server, maxRooms: count, maxConnections: count * SEATS, ...MATCH });
  const ROOMS_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/rooms/shooter`;
  const load = fork(process.argv[1], ['roomLoad.players', String(count)], {
    env: { ...process.env, ROOMS_URL },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  await Promise.race([once(load, 'message'), once(load, 'exit')]);
  await delay(WARM_UP_MS);

  const ticks = (): number => served.rooms.reduce((sum, { sim }) => sum + sim.tick, 0);
  const [ticksBefore, cpuBefore] = [ticks(), process.cpuUsage()];
  const lateness = monitorEventLoopDelay({ resolution: 1 });
  lateness.enable();
  await delay(MEASURED_MS);
  lateness.disable();
  const { user, system } = process.cpuUsage(cpuBefore);
  const playedSeconds = (ticks() - ticksBefore) / count / shooter.ticksPerSecond;
  const seated = served.rooms.flatMap(({ players }) => players).filter(({ connected }) => connected).length;

  load.kill();
  await served.close();
  server.close().closeAllConnections();
  if (seated !== count * SEATS) throw new Error(`${seated} of ${count * SEATS} players were still connected`);
  return { cores: (user + system) / 1e6 / playedSeconds, lateMs: lateness.percentile(99) / 1e6 };
}

/** The server's CPU time, with the system's and the collector's, for each second that its rooms played. */
export const cores = async (count: number): Promise<Reading> => ({ value: (await underLoad(count)).cores });

/** How late a timer or a message may be heard, 99 times in 100. */
export const lateness = async (count: number): Promise<Reading> => ({
  value: (await underLoad(count)).lateMs,
});
