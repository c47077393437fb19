// Each message is a JSON list that begins with its kind. The frequent kinds have one letter.
//
//   session                                  room
//   hello            ------------------->    checks the game, and finds a seat
//                    <-------------------    state, or the ticks that were missed; roster; welcome
//   i (input)        ------------------->    on each change, with the tick that it is meant for
//                    <-------------------    t (ticks): all seats' changes, and now and then a hash
//   p (ping)         <------------------>    p, with the room's tick
//   desync           ------------------->    a hash for each tick since the last that agreed
//                    <-------------------    evidence: a save of the first that differs; state
//   mended           ------------------->    the tick and the field that the evidence showed
//   leave            <------------------>    end
import * as v from 'valibot';
import { InputError, limits, max, parseJson, unexpected, type Game } from '@tickwork/core';
import {
  anyRecord,
  ENGINE_VERSION,
  hasOwn,
  isArray,
  listIn,
  numberIn,
  textUpTo,
  validate,
} from '@tickwork/core/internal';
import { hashDeclarations } from './declarations';
import { netLimits } from './limits';
import { SECRET } from './secret';

/** Raise it with any change to the messages. */
const PROTOCOL_VERSION = 1;

/** Every tick that is a multiple of this is sent with its hash, and ends its message. */
export const CHECKPOINT_TICKS = 60;

export const MOST_PING_MS = 9999;

const count = numberIn({ min: 0 }, true);
const seat = numberIn({ min: 0, max: limits.seats - 1 }, true);
const pingMs = numberIn({ min: 0, max: MOST_PING_MS }, true);
const hash = textUpTo(16);
export const secret = v.pipe(v.string(), v.regex(SECRET, '32 hexadecimal digits'));

const build = v.object({
  protocol: count,
  engine: count,
  game: textUpTo(),
  version: count,
  seats: count,
  declared: hash,
});

/** What both ends must have in common. Its form never changes, so that any two versions can tell each other so. */
export type Build = v.InferOutput<typeof build>;

export function buildOf(game: Game): Build {
  const { id, version, players: seats = 1 } = game;
  return {
    protocol: PROTOCOL_VERSION,
    engine: ENGINE_VERSION,
    game: id,
    version,
    seats,
    declared: hashDeclarations(game),
  };
}

const greeting = v.object({
  token: secret,
  /** Tells a session that connects again from a new one with the same token. */
  session: secret,
  spectate: v.boolean(),
  /** The seat that it had, in case the room has forgotten. */
  seat: v.nullable(seat),
  /** How far it has been sent the match, if it can go on from there. */
  has: v.nullable(v.object({ timeline: secret, tick: count })),
});

export type Greeting = v.InferOutput<typeof greeting>;

export function readGreeting(json: unknown): Greeting {
  return validate(greeting, json, 'hello');
}

const FROM_CLIENT = {
  hello: v.strictTuple([v.literal('hello'), build, v.unknown()]),
  i: v.strictTuple([v.literal('i'), count, anyRecord()]),
  p: v.strictTuple([v.literal('p'), pingMs]),
  desync: v.strictTuple([v.literal('desync'), count, listIn(hash, 0, CHECKPOINT_TICKS)]),
  mended: v.strictTuple([v.literal('mended'), count, textUpTo(), textUpTo()]),
  leave: v.strictTuple([v.literal('leave')]),
};

/** A seat's input, or null if it is empty, and the sequence number of the last change that has gone into it. */
const seatInput = [v.nullable(anyRecord()), count] as const;

const change = v.strictTuple([count, seat, ...seatInput]);

/** A tick, a seat, and that seat's input from then on. Its commands are for that tick alone. */
export type Change = v.InferOutput<typeof change>;

const state = v.object({
  match: secret,
  /** New each time that a room is resumed, since its ticks may then turn out otherwise. */
  timeline: secret,
  tick: count,
  save: textUpTo(),
  seats: listIn(v.strictTuple(seatInput), 1, limits.seats),
});

export type RoomState = v.InferOutput<typeof state>;

const roster = v.object({
  started: v.boolean(),
  players: listIn(v.object({ seat, connected: v.boolean(), pingMs }), 0, limits.seats),
  spectators: count,
});

export type Roster = v.InferOutput<typeof roster>;

const welcome = v.object({
  seat: v.nullable(seat),
  /** The sequence number of the last change that the room has of this seat. */
  received: count,
  /** Whether that change came from this very session. */
  known: v.boolean(),
});

export type Welcome = v.InferOutput<typeof welcome>;

const FROM_ROOM = {
  state: v.strictTuple([v.literal('state'), state]),
  roster: v.strictTuple([v.literal('roster'), roster]),
  welcome: v.strictTuple([v.literal('welcome'), welcome]),
  t: v.strictTuple([
    v.literal('t'),
    count,
    listIn(change, 0, CHECKPOINT_TICKS * limits.seats),
    v.nullable(hash),
  ]),
  p: v.strictTuple([v.literal('p'), v.nullable(count)]),
  evidence: v.strictTuple([v.literal('evidence'), textUpTo()]),
  end: v.strictTuple([v.literal('end'), textUpTo(1000)]),
};

export type ClientMessage = v.InferOutput<(typeof FROM_CLIENT)[keyof typeof FROM_CLIENT]>;
export type RoomMessage = v.InferOutput<(typeof FROM_ROOM)[keyof typeof FROM_ROOM]>;

function readMessage<Message>(
  kinds: Readonly<Record<string, v.GenericSchema<unknown, Message>>>,
  data: unknown,
  mostCharacters: number,
): Message {
  if (typeof data !== 'string') throw unexpected(data, 'text', {});
  if (data.length > mostCharacters)
    throw new InputError(`found ${data.length} characters, expected at most ${mostCharacters}`);
  const json = parseJson(data, netLimits.roomMessage);
  const kind = isArray(json) ? json[0] : json;
  if (typeof kind !== 'string' || !hasOwn(kinds, kind)) throw unexpected(kind, 'a kind of message', {});
  return validate(kinds[kind], json, kind);
}

export function readClientMessage(data: unknown): ClientMessage {
  return readMessage<ClientMessage>(FROM_CLIENT, data, netLimits.clientMessage);
}

export function readRoomMessage(data: unknown): RoomMessage {
  return readMessage<RoomMessage>(FROM_ROOM, data, netLimits.roomMessage);
}

export function writeMessage(message: ClientMessage | RoomMessage): string {
  return JSON.stringify(message);
}

/** What a message takes of `netLimits.clientRate`. */
export function costOf(data: unknown): number {
  return max(100, typeof data === 'string' ? data.length : 0);
}
