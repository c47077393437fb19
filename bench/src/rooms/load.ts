import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import type { Socket } from 'tickwork/net';
import type { Reading } from '../job';
import { recordTraffic, SEATS, type Sent } from './traffic';

type ClientSocket = Socket & NodeJS.EventEmitter;

// The package's own copy, as it is installed. Node 20 has no WebSocket.
const WebSocket: new (url: string) => ClientSocket = createRequire(`${process.cwd()}/`)('ws');

const TRAFFIC_MS = 60_000;
const STEP_MS = 4;

/** Opens a room and seats its players. Returns the function that sends what is due. */
async function fillRoom(base: string, traffic: readonly Sent[]): Promise<() => void> {
  const { code } = await (await fetch(base, { method: 'POST' })).json();
  const sockets: ClientSocket[] = [];
  const hellos = Array.from({ length: SEATS }, (_, seat) => traffic.find((sent) => sent.seat === seat)!);
  const rest = traffic.filter((sent) => !hellos.includes(sent));
  const answers: Promise<unknown>[] = [];
  for (const { text } of hellos) {
    const socket = new WebSocket(`${base.replace('http', 'ws')}/${code}`);
    await once(socket, 'open');
    socket.send(text);
    sockets.push(socket);
    answers.push(once(socket, 'message'));
  }
  await Promise.all(answers);
  const startMs = performance.now() - hellos[0].atMs;
  let next = 0;
  return () => {
    for (; rest[next]?.atMs <= performance.now() - startMs; next++)
      sockets[rest[next].seat].send(rest[next].text);
  };
}

/**
 * The players of so many rooms, as a child of the server's process. Real sessions would need several cores of their
 * own, so each room is sent what four of them sent in one match, at the same pace.
 */
export async function players(rooms: number): Promise<Reading> {
  process.on('disconnect', () => process.exit());
  const traffic = recordTraffic(TRAFFIC_MS);
  const senders: (() => void)[] = [];
  setInterval(() => senders.forEach((send) => send()), STEP_MS);
  const fillLater = async (_: unknown, index: number): Promise<void> => {
    await delay(index * 10);
    senders.push(await fillRoom(process.env.ROOMS_URL!, traffic));
  };
  await Promise.all(Array.from({ length: rooms }, fillLater));
  process.send!('ready');
  return { value: rooms };
}
