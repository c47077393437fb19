import * as v from 'valibot';
import { limits, parseJson, quote, stringifyReplay, unexpected, type Replay } from '@tickwork/core';
import {
  anyRecord,
  isRecord,
  listIn,
  numberIn,
  textUpTo,
  validate,
  writeInput,
  type InputReader,
} from '@tickwork/core/internal';
import { secret } from '../protocol/messages';
import type { Match } from './match';
import type { Seating } from './seating';

const FORMAT = 'tickwork-room';
const FORMAT_VERSION = 1;

const storedSeat = v.object({
  owner: v.nullable(v.object({ token: secret, session: v.nullable(secret), awayMs: numberIn({}, false) })),
  held: v.nullable(anyRecord()),
  played: numberIn({ min: 0 }, true),
});

const storedRoom = v.object({
  formatVersion: numberIn({ min: 1, max: FORMAT_VERSION }, true),
  match: secret,
  started: v.boolean(),
  seats: listIn(storedSeat, 1, limits.seats),
  save: textUpTo(),
  replay: textUpTo(),
});

export type StoredRoom = v.InferOutput<typeof storedRoom>;

/** Input that is still queued is left out. Sessions send it again, with all that has come since. */
export function writeRoom(match: Match, { started, seats }: Seating, replay: Replay): string {
  const room: StoredRoom = {
    formatVersion: FORMAT_VERSION,
    match: match.id,
    started,
    seats: seats.map(({ owner, frame, played }) => ({
      owner: owner && { token: owner.token, session: owner.session, awayMs: owner.awayMs },
      held: frame && writeInput(frame.held),
      played,
    })),
    save: match.sim.save(),
    replay: stringifyReplay(replay),
  };
  return JSON.stringify({ format: FORMAT, ...room });
}

export function readRoom(text: string): StoredRoom {
  const json = parseJson(text, limits.saveBytes);
  const format = isRecord(json) ? json.format : undefined;
  if (format !== FORMAT) throw unexpected(format, quote(FORMAT), { path: 'format' });
  return validate(storedRoom, json);
}

export function restoreSeating(seating: Seating, stored: StoredRoom, reader: InputReader): void {
  seating.started = stored.started;
  seating.seats.forEach((seat, index) => {
    if (index >= stored.seats.length) return;
    const { owner, held, played } = stored.seats[index];
    seat.owner = owner && { ...owner, client: null };
    seat.frame = held && reader.readSeat(held, index, `seats[${index}].held`);
    seat.played = played;
  });
}
