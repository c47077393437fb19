import type { InputReader } from '@tickwork/core/internal';
import { netLimits } from '../protocol/limits';
import type { Greeting, Welcome } from '../protocol/messages';
import type { RoomPlayer } from '../protocol/roster';
import { CLOSE } from '../protocol/socket';
import type { Client } from './client';
import { Seat } from './seat';

/** Who has which seat. */
export class Seating {
  readonly seats: readonly Seat[];
  /** Whether play has begun. Until then, a seat is not kept for long. */
  started = false;

  constructor(reader: InputReader) {
    this.seats = Array.from({ length: reader.seatCount }, (_, index) => new Seat(index, reader.idle));
  }

  get players(): RoomPlayer[] {
    return this.seats.flatMap(({ index, owner }) =>
      owner && (owner.client || owner.awayMs < this.reservedMs)
        ? [{ seat: index, connected: owner.client !== null, pingMs: owner.client?.pingMs ?? 0 }]
        : [],
    );
  }

  /** Begins play if so many players are present, and says whether it just did. */
  startWith(minPlayers: number): boolean {
    if (this.started) return false;
    return (this.started = this.seats.filter(({ owner }) => owner?.client).length >= minPlayers);
  }

  seatOf(client: Client): Seat | undefined {
    return this.seats.find(({ owner }) => owner?.client === client);
  }

  /** Gives a client the seat that its token owns, or else a free one. Returns false if there is none. */
  place(client: Client, { token, seat: wanted, spectate }: Greeting): boolean {
    if (spectate) return false;
    const seat = this.seats.find(({ owner }) => owner?.token === token) ?? this.freeSeat(wanted);
    if (!seat) return false;
    const former = seat.owner?.token === token ? seat.owner : null;
    seat.owner = { token, session: former?.session ?? null, client, awayMs: 0 };
    former?.client?.close(CLOSE.replaced, 'Your seat was taken over by another window.');
    return true;
  }

  /** From here on, the seat's input counts as that of this client's session. */
  welcome(client: Client): Welcome {
    const seat = this.seatOf(client);
    if (!seat?.owner) return { seat: null, received: 0, known: false };
    const { session } = client.greeting!;
    const known = seat.owner.session === session;
    seat.owner.session = session;
    return { seat: seat.index, received: seat.received, known };
  }

  advance(elapsedMs: number): void {
    for (const { owner } of this.seats) if (owner?.client === null) owner.awayMs += elapsedMs;
  }

  private get reservedMs(): number {
    return this.started ? netLimits.returnMs : netLimits.dropMs;
  }

  /** A seat that is no longer reserved is given away last, since its token still works until then. */
  private freeSeat(wanted: number | null): Seat | undefined {
    const vacated = this.seats.filter((seat) => seat.vacated);
    const unowned = vacated.filter(({ owner }) => owner === null);
    return (
      unowned.find(({ index }) => index === wanted) ??
      unowned[0] ??
      vacated.find(({ owner }) => owner!.awayMs >= this.reservedMs)
    );
  }
}
