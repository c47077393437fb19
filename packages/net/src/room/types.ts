import type { Replay, Schema, Sim } from '@tickwork/core';
import type { Desync } from '../protocol/desync';
import type { RoomPlayer } from '../protocol/roster';
import type { Socket } from '../protocol/socket';

/** A desync as a session has told it to its room. */
export interface RoomDesync extends Desync {
  /** Null for a spectator. */
  readonly seat: number | null;
}

/** One match. It owns the clock, puts all input in one order, and runs the game too. */
export interface Room<S extends Schema = Schema> {
  /** The game at the last confirmed tick. Read it and listen to it, but leave stepping to the room. */
  readonly sim: Sim<S>;
  readonly players: readonly RoomPlayer[];
  /** How many sockets it holds, those of spectators and strangers included. */
  readonly connections: number;
  /** True once it was closed, was idle for too long, or its game threw. It has then closed all its sockets. */
  readonly ended: boolean;
  /** What the game threw, if that ended the room. */
  readonly error: unknown;
  /** The first 16 that its sessions have reported. The words are theirs, but are safe to print. */
  readonly desyncs: readonly RoomDesync[];

  /** Takes a client's socket. Nothing that the client sends can make the room throw. */
  accept(socket: Socket): void;
  /** Runs the ticks that are due, a second's worth at most. Call it about once a tick, with any steady clock. */
  advance(nowMs: number): void;
  /** The match so far, also after it has ended. */
  replay(): Replay;
  /** The match as text for `resumeRoom`. It holds the seats' tokens, so show it to no player. */
  store(): string;
  /** Ends the match. Sessions show the reason, and do not connect again. */
  close(reason?: string): void;
}
