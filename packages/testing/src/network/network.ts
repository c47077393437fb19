import { createRandom, unexpected, type Random } from '@tickwork/core';
import { readSeed } from '@tickwork/core/internal';
import type { Room, Socket } from '@tickwork/net';
import { CLOSED, CONNECTING, OPEN, SimulatedSocket } from './socket';

/** How bad each connection is. What is left out is 0, but for `stallMs`. */
export interface NetworkConditions {
  /** One way. */
  readonly delayMs?: number;
  /** Each message takes up to so much longer. */
  readonly jitterMs?: number;
  /** How often one direction stops for a while, as after a lost packet. */
  readonly stallsPerMinute?: number;
  /** The longest stall, 1,000 by default. */
  readonly stallMs?: number;
  /** How often a connection breaks, and loses what was under way. Either end may learn of it late. */
  readonly dropsPerMinute?: number;
}

/** Connections in memory, whose faults all come from a seed. */
export interface Network {
  /** Replace it to make the network better or worse in the middle of a test. */
  conditions: NetworkConditions;
  /** A socket for `joinRoom`. The room is given the other end. */
  connect(room: Pick<Room, 'accept'>): Socket;
  /** Delivers what is due. Call it each frame, with the time that the room and the sessions get. */
  advance(nowMs: number): void;
}

interface Connection {
  readonly room: Pick<Room, 'accept'>;
  readonly ends: readonly [client: SimulatedSocket, server: SimulatedSocket];
  readonly opensAtMs: number;
  /** Once it is broken, when each end learns of it. */
  noticedAtMs: readonly number[] | null;
}

const CONDITIONS = ['delayMs', 'jitterMs', 'stallsPerMinute', 'stallMs', 'dropsPerMinute'];
const ABNORMAL_CLOSURE = 1006;
const LONGEST_UNNOTICED_MS = 8000;
const MINUTE_MS = 60_000;

class SimulatedNetwork implements Network {
  private connections: Connection[] = [];
  private nowMs = 0;
  private startMs: number | undefined;

  constructor(
    private readonly random: Random,
    public conditions: NetworkConditions,
  ) {}

  connect(room: Pick<Room, 'accept'>): Socket {
    const arrival = (): number => {
      const { delayMs = 0, jitterMs = 0 } = this.conditions;
      return this.nowMs + delayMs + this.random.range(0, jitterMs);
    };
    const ends = [new SimulatedSocket(arrival), new SimulatedSocket(arrival)] as const;
    this.connections.push({ room, ends, opensAtMs: arrival(), noticedAtMs: null });
    return ends[0];
  }

  advance(nowMs: number): void {
    const before = this.nowMs;
    this.nowMs = nowMs - (this.startMs ??= nowMs);
    for (const connection of this.connections) {
      this.disturb(connection, (this.nowMs - before) / MINUTE_MS);
      this.carry(connection);
    }
    this.connections = this.connections.filter(({ ends }) => ends.some((end) => end.readyState !== CLOSED));
  }

  private disturb(connection: Connection, minutes: number): void {
    const { random, nowMs } = this;
    const { stallsPerMinute = 0, stallMs = 1000, dropsPerMinute = 0 } = this.conditions;
    if (random.chance(stallsPerMinute * minutes))
      random.pick(connection.ends).stalledUntilMs = nowMs + random.range(0, stallMs);
    if (!random.chance(dropsPerMinute * minutes)) return;
    const unnoticedMs = (): number => (random.chance(0.25) ? random.range(0, LONGEST_UNNOTICED_MS) : 0);
    connection.noticedAtMs ??= [nowMs + unnoticedMs(), nowMs + unnoticedMs()];
  }

  private carry({ room, ends, opensAtMs, noticedAtMs }: Connection): void {
    const { nowMs } = this;
    const [client, server] = ends;
    if (noticedAtMs)
      return ends.forEach((end, side) => nowMs >= noticedAtMs[side] && end.closed(ABNORMAL_CLOSURE));
    if (client.readyState === CONNECTING) {
      if (nowMs < opensAtMs) return;
      client.readyState = server.readyState = OPEN;
      room.accept(server);
    }
    client.deliver(nowMs, server);
    server.deliver(nowMs, client);
  }
}

/** Makes a network with delay, jitter, stalls and drops. The same seed and the same calls give the same faults. */
export function createNetwork(
  options: NetworkConditions & { readonly seed?: string | number } = {},
): Network {
  const { seed, ...conditions } = options;
  for (const [path, value] of Object.entries(conditions)) {
    if (!CONDITIONS.includes(path))
      throw unexpected(path, `seed, ${CONDITIONS.join(', ')}`, { path: 'options' });
    if (value !== undefined && !(value >= 0 && Number.isFinite(value)))
      throw unexpected(value, 'a number from 0 up', { path });
  }
  return new SimulatedNetwork(createRandom(`network:${readSeed(seed)}`), conditions);
}
