import type { IncomingMessage, Server } from 'node:http';
import type { Game, PartialConfig, Schema } from '@tickwork/core';
import type { Room, RoomDesync } from '@tickwork/net';

/** What one room plays. Its seed and config take the place of the server's. */
export interface RoomSetup<S extends Schema = Schema> {
  readonly game: Game<S>;
  readonly seed?: string | number;
  readonly config?: PartialConfig<S>;
}

/** Gives what a new room plays, or nothing to refuse. `id` comes from a stranger's address. */
export type GameFinder<S extends Schema = Schema> = (
  id: string,
  request: IncomingMessage,
) => RoomSetup<S> | undefined | Promise<RoomSetup<S> | undefined>;

/** Where rooms are served, to whom, and how many. */
export interface RoomServerOptions<S extends Schema = Schema> {
  /** An HTTP or HTTPS server. Its other requests and sockets reach it as before. */
  readonly server: Server;
  /** What comes before the game's id in an address. The default is `/rooms`. */
  readonly path?: string;
  /**
   * The origins whose pages may play, such as `https://game.example`. The default is the server's own. A client that
   * is no browser names no origin, and is let in.
   */
  readonly origins?: readonly (string | RegExp)[];
  /** The seed of every room. By default each has a random one. */
  readonly seed?: string | number;
  readonly config?: PartialConfig<S>;
  /** The default is 200. */
  readonly maxRooms?: number;
  /** Sockets in all rooms together. The default is 2,000. */
  readonly maxConnections?: number;
  /** Hears of each room once, when it has ended. This is the place to keep `room.replay()`. */
  onEnd?(room: Room<S>): void | Promise<void>;
  /** Hears each of a room's `desyncs`. The default prints a warning. */
  onDesync?(desync: RoomDesync, room: Room<S>): void;
  /** Hears what a game, `onEnd` or `onDesync` threw. The default is `console.error`. */
  onError?(error: unknown): void;
}

/** Rooms that are being served. */
export interface RoomServer<S extends Schema = Schema> {
  /** Those that someone has joined, and that have not ended. */
  readonly rooms: readonly Room<S>[];
  /** Ends every room and waits for `onEnd`. The HTTP server stays open. */
  close(): Promise<void>;
}
