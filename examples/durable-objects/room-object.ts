import type * as Workers from '@cloudflare/workers-types';
import { stringifyReplay } from 'tickwork';
import { createRoom, resumeRoom, type Room } from 'tickwork/net';
import { pong } from '../pong/game';
import { getText, putText } from './long-text';
import { noSuchRoom, openSocket } from './sockets';

declare const Response: typeof Workers.Response;

export const game = pong;

/** An eviction takes the match back by this much at most. */
const STORE_MS = 1000;
const EMPTY_MS = 5 * 60_000;
const REPLAY_MS = 24 * 60 * 60_000;

/**
 * One room. Cloudflare may evict the object at any moment, which drops its sockets. The players then connect again,
 * and a new object goes on from what this one stored.
 */
export class RoomObject {
  private readonly storage: Workers.DurableObjectStorage;
  /** In memory only while someone is connected. */
  private running: Room | undefined;

  constructor({ storage }: Workers.DurableObjectState) {
    this.storage = storage;
  }

  /** A POST makes the room, a socket joins it, and a plain GET gives the replay, until a day after the end. */
  async fetch(request: Workers.Request): Promise<Workers.Response> {
    if (request.method === 'POST') {
      await this.store(createRoom(game, { seed: crypto.randomUUID() }));
      await this.storage.setAlarm(Date.now() + EMPTY_MS);
      return new Response();
    }
    const room = this.running ?? this.resume();
    if (!request.headers.has('upgrade')) {
      const replay = room ? stringifyReplay(room.replay()) : getText(this.storage, 'replay');
      return new Response(replay, { status: replay ? 200 : 404 });
    }
    if (!room) return noSuchRoom();
    if (!this.running) this.run(room);
    return openSocket((socket) => room.accept(socket));
  }

  /** Ends a room that stands empty, and later deletes its replay. */
  async alarm(): Promise<void> {
    const room = this.running ?? this.resume();
    if (!room) await this.storage.deleteAll();
    else if (this.running) await this.storage.setAlarm(Date.now() + EMPTY_MS);
    else await this.end(room);
  }

  private resume(): Room | undefined {
    const text = getText(this.storage, 'room');
    try {
      return text === undefined ? undefined : resumeRoom(game, text);
    } catch (error) {
      // As after a new version of the game was deployed in mid-match.
      console.error(error);
      return undefined;
    }
  }

  private store(room: Room): Promise<void> {
    return putText(this.storage, 'room', room.store());
  }

  private run(room: Room): void {
    this.running = room;
    let storedMs = Date.now();
    const clock = setInterval(() => {
      room.advance(Date.now());
      if (room.ended || room.connections === 0) {
        clearInterval(clock);
        this.running = undefined;
        if (room.ended) return void this.end(room);
        void this.store(room);
        void this.storage.setAlarm(Date.now() + EMPTY_MS);
      } else if (Date.now() - storedMs >= STORE_MS) {
        storedMs = Date.now();
        void this.store(room);
      }
    }, 500 / game.ticksPerSecond);
  }

  private async end(room: Room): Promise<void> {
    if (room.error !== undefined) console.error(room.error);
    this.storage.kv.delete('room');
    await this.storage.setAlarm(Date.now() + REPLAY_MS);
    await putText(this.storage, 'replay', stringifyReplay(room.replay()));
  }
}
