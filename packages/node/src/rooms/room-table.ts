import { randomBytes } from 'node:crypto';
import type { Schema } from '@tickwork/core';
import { createRoom, type Room, type RoomDesync, type Socket } from '@tickwork/net';
import type { RoomServerOptions, RoomSetup } from './options';

/** Half a tick of most games. Rooms start at different moments, so their work is spread over time. */
const CLOCK_MS = 8;
const EMPTY_MS = 5 * 60_000;
const MOST_UNUSED_CODES = 10_000;

export const FULL = 'The server has no room to spare. Try again later.';

type Settings<S extends Schema> = Pick<RoomServerOptions<S>, 'seed' | 'config' | 'onEnd' | 'onDesync'> &
  Required<Pick<RoomServerOptions<S>, 'maxRooms' | 'onError'>>;

interface OpenRoom<S extends Schema> {
  readonly room: Room<S>;
  occupiedMs: number;
  desyncsReported: number;
}

function warnOf<S extends Schema>({ seat, message }: RoomDesync, { sim }: Room<S>): void {
  console.warn(
    `Desync in a room of ${sim.game.id}, ${seat === null ? 'a spectator' : `seat ${seat}`}, ${message}`,
  );
}

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** A server's rooms by their codes, and the one clock that runs them all. */
export class RoomTable<S extends Schema> {
  /** A room is made for its first socket, so that asking for codes takes no place from those who play. */
  private readonly unused = new Map<string, RoomSetup<S>>();
  private readonly open = new Map<string, OpenRoom<S>>();
  private readonly reports = new Set<Promise<void>>();
  private clock: NodeJS.Timeout | undefined;

  constructor(private readonly settings: Settings<S>) {}

  get rooms(): Room<S>[] {
    return Array.from(this.open.values(), ({ room }) => room);
  }

  get full(): boolean {
    return this.open.size >= this.settings.maxRooms;
  }

  issueCode(setup: RoomSetup<S>): string {
    const code = randomHex(16);
    if (this.unused.size >= MOST_UNUSED_CODES) this.unused.delete(this.unused.keys().next().value!);
    this.unused.set(code, setup);
    return code;
  }

  /** Hands a socket to the room of a code, or closes it with the reason why not. */
  admit(code: string, socket: Socket): void {
    const setup = this.unused.get(code);
    if (setup && this.full) return socket.close(1013, FULL);
    try {
      if (setup) this.start(code, setup);
    } catch (error) {
      this.settings.onError(error);
      return socket.close(4410, 'The game could not start.');
    }
    const entry = this.open.get(code);
    if (entry) entry.room.accept(socket);
    else socket.close(4404, 'This room has ended, or never existed.');
  }

  async close(reason: string): Promise<void> {
    this.unused.clear();
    for (const [code, { room }] of this.open) {
      room.close(reason);
      this.remove(code, room);
    }
    await Promise.all(this.reports);
  }

  private start(code: string, setup: RoomSetup<S>): void {
    const { game, seed = this.settings.seed ?? randomHex(8), config = this.settings.config } = setup;
    this.unused.delete(code);
    this.open.set(code, {
      room: createRoom(game, { seed, config }),
      occupiedMs: performance.now(),
      desyncsReported: 0,
    });
    this.clock ??= setInterval(() => this.advance(performance.now()), CLOCK_MS);
  }

  private advance(nowMs: number): void {
    this.open.forEach((entry, code) => {
      const { room } = entry;
      if (room.connections > 0) entry.occupiedMs = nowMs;
      if (nowMs - entry.occupiedMs > EMPTY_MS) room.close();
      else room.advance(nowMs);
      while (entry.desyncsReported < room.desyncs.length) {
        const desync = room.desyncs[entry.desyncsReported++];
        this.report(() => (this.settings.onDesync ?? warnOf)(desync, room));
      }
      if (room.ended) this.remove(code, room);
    });
  }

  private remove(code: string, room: Room<S>): void {
    const { onEnd, onError } = this.settings;
    this.open.delete(code);
    if (this.open.size === 0) this.clock = void clearInterval(this.clock);
    if (room.error !== undefined) onError(room.error);
    this.report(() => onEnd?.(room));
  }

  /** Calls the host's code outside the clock, so that its faults stop no room. */
  private report(call: () => void | Promise<void>): void {
    const report: Promise<void> = Promise.resolve()
      .then(call)
      .catch(this.settings.onError)
      .finally(() => this.reports.delete(report));
    this.reports.add(report);
  }
}
