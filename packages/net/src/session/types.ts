import type { ButtonInput, Input, Schema, Sim } from '@tickwork/core';
import type { Desync } from '../protocol/desync';
import type { RoomPlayer } from '../protocol/roster';
import type { Socket } from '../protocol/socket';

/** How to reach a room, and as whom. */
export interface SessionOptions {
  /** Opens a socket to the room. It is called at once, and again whenever the link has dropped. */
  readonly connect: () => Socket;
  /** Watches, and never takes a seat. */
  readonly spectate?: boolean;
  /** The `token` of an earlier session in this room, whose seat this one takes over. */
  readonly token?: string;
}

/** `waiting` is for the game's `minPlayers`. Only `ended` is final. */
export type SessionStatus = 'connecting' | 'waiting' | 'playing' | 'reconnecting' | 'ended';

/** Calls from inside `advance`, for whoever draws a session. They may read `sim`. */
export interface SessionObserver {
  /** `sim` shows a wrong guess for the last time. */
  beforeCorrection?(): void;
  /** `sim` is corrected, and as a rule at the same tick again. */
  afterCorrection?(): void;
  /** A desync was found, and has been mended. */
  desync?(desync: Desync): void;
}

type SeatInput<S extends Schema> = Input<S> | ButtonInput | undefined;

/** One player's or spectator's part in a match. */
export interface Session<S extends Schema = Schema> {
  /**
   * The game as predicted, for reading and drawing. Until the room has answered, it is a stand-in at tick 0, so ask
   * for it anew each frame. Once the session has ended, it is at the last confirmed tick.
   */
  readonly sim: Sim<S>;
  /** Null for a spectator, and until the room has answered. Whoever finds the room full watches until a seat is free. */
  readonly seat: number | null;
  /** The secret that owns the seat. Keep it, to return after a reload. */
  readonly token: string;
  readonly status: SessionStatus;
  /** Why it ended, in plain words. It comes from the room, so show it as text. */
  readonly reason: string | null;
  readonly players: readonly RoomPlayer[];
  readonly spectators: number;
  /** The last tick whose input is final, and whose events have been heard. */
  readonly confirmedTick: number;
  /** How far the present is from the tick before `sim`'s to that one, from 0 to 1, for interpolation. */
  readonly fraction: number;
  /** The latest 16, oldest first. Each has been mended. */
  readonly desyncs: readonly Desync[];

  /**
   * Call it each frame, with any steady clock and this seat's input. Each press and command given counts once. A
   * function is asked for the input just before each new tick, and not for those that are played again.
   */
  advance(nowMs: number, input?: SeatInput<S> | (() => SeatInput<S>)): void;
  /** Hears each confirmed event once, in order. Listeners on `sim` would hear every guess. */
  readonly on: Sim<S>['on'];
  /** Hears an event as soon as it is predicted, and not again after a rollback. It may prove wrong: use it for sound. */
  readonly onPredicted: Sim<S>['on'];
  /** Returns the function that stops observing. */
  observe(observer: SessionObserver): () => void;
  /** Gives up the seat, and ends the session. */
  leave(): void;
}
