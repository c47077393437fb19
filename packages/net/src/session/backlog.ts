import { InputError, unexpected, type Game } from '@tickwork/core';
import { layoutOf, type Frame, type InputReader } from '@tickwork/core/internal';
import { heldOn } from '../protocol/input-queue';
import { CHECKPOINT_TICKS, type Change, type Greeting, type RoomState } from '../protocol/messages';

/** Every seat's input in a confirmed tick, and the sequence number of the last change that has gone into it. */
export interface Inputs {
  readonly seats: readonly (Frame | null)[];
  readonly sequences: readonly number[];
}

export type Entry =
  | { readonly kind: 'tick'; readonly inputs: Inputs; readonly hash: string | null }
  | { readonly kind: 'state'; readonly inputs: Inputs; readonly state: RoomState }
  | { readonly kind: 'evidence'; readonly save: string };

/** The backlog is not read further until it has been played down to this. */
const MOST_TICKS = 4096;

export function holdOn(seats: Inputs['seats']): (Frame | null)[] {
  return seats.map((frame) => frame && heldOn(frame));
}

/** What a room has sent of the match, checked and in order, until the session has played it. */
export class Backlog {
  /** How far the room has sent the match. */
  received: Greeting['has'] = null;
  private entries: Entry[] = [];
  private saves = 0;
  private inputs: Inputs = { seats: [], sequences: [] };
  private readonly reader: InputReader;

  constructor(game: Game) {
    this.reader = layoutOf(game).input;
  }

  get full(): boolean {
    return this.entries.length >= MOST_TICKS || this.saves > 1;
  }

  get onlyTicks(): boolean {
    return this.saves === 0;
  }

  get next(): Entry | undefined {
    return this.entries[0];
  }

  shift(): void {
    if (this.entries.shift()?.kind !== 'tick') this.saves--;
  }

  addState(state: RoomState): void {
    const { reader } = this;
    if (state.seats.length !== reader.seatCount)
      throw unexpected(state.seats, `${reader.seatCount} seats`, {});
    this.inputs = {
      seats: holdOn(state.seats.map(([input], seat) => input && reader.readSeat(input, seat))),
      sequences: state.seats.map(([, sequence]) => sequence),
    };
    this.received = { timeline: state.timeline, tick: state.tick };
    this.entries.push({ kind: 'state', inputs: this.inputs, state });
    this.saves++;
  }

  addEvidence(save: string): void {
    if (this.received === null) throw new InputError('found evidence, expected the state first');
    this.entries.push({ kind: 'evidence', save });
    this.saves++;
  }

  addTicks(lastTick: number, changes: readonly Change[], hash: string | null): void {
    if (this.received === null) throw new InputError('found ticks, expected the state first');
    const { timeline, tick: before } = this.received;
    const checkpoint = before - (before % CHECKPOINT_TICKS) + CHECKPOINT_TICKS;
    if (lastTick <= before || lastTick > checkpoint)
      throw unexpected(lastTick, `a tick from ${before + 1} to ${checkpoint}`, {});
    if ((lastTick === checkpoint) !== (hash !== null))
      throw unexpected(hash, 'a hash at each checkpoint, and only there', {});
    let next = 0;
    for (let tick = before + 1; tick <= lastTick; tick++) {
      let { inputs } = this;
      if (changes[next]?.[0] === tick) {
        const [seats, sequences] = [[...inputs.seats], [...inputs.sequences]];
        for (; changes[next]?.[0] === tick; next++) {
          const [, seat, input, sequence] = changes[next];
          if (seat >= seats.length) throw unexpected(seat, `a seat below ${seats.length}`, {});
          seats[seat] = input && this.reader.readSeat(input, seat);
          sequences[seat] = sequence;
        }
        inputs = { seats, sequences };
        this.inputs = { seats: holdOn(seats), sequences };
      }
      this.entries.push({ kind: 'tick', inputs, hash: tick === lastTick ? hash : null });
    }
    if (next < changes.length) throw new InputError('found changes out of order, expected them tick by tick');
    this.received = { timeline, tick: lastTick };
  }
}
