import type { AnyInput, Sim } from '@tickwork/core';
import type { BoundControls } from '../input/bindings';
import type { Hands, InputCollector, Seating } from '../input/collector';
import type { Playback } from '../playback';
import { splitKeyboard, type Half, type Halves } from './halves';

/** What someone plays with: a half of the keyboard, or the gamepad with this index. */
export type Source = Half | number;

/** Someone at this page. Only the first player can be without a source of their own. */
export interface Person {
  seat: number;
  source?: Source;
  /** Whether their half of the keyboard is to be found out anew. */
  mayChangeHalf?: boolean;
}

/** Who is in a seat. One that is `kept` is taken in the game, and waits for someone here to press. */
export type Occupant = Person | 'bot' | 'kept' | null;

const SETTLING_SECONDS = 2;

const isHalf = (source: Source | undefined): source is Half => typeof source === 'string';

/** Who has which seat and which device. The first player also has every device that nobody else has taken. */
export class Seats implements Seating {
  /** The first player comes first. */
  readonly people: Person[] = [{ seat: 0 }];
  keyNames: Seating['keyNames'];
  private readonly leaving = new Set<number>();
  private split: { from: BoundControls; halves: Halves; keyless: BoundControls } | undefined;
  private sim: Sim | undefined;
  private firstPressTick = 0;
  private lastBots: readonly number[] = [];

  constructor(
    private readonly playback: Playback,
    private readonly input: InputCollector,
    /** Whether the first player is steering by mouse or finger at this moment. */
    private readonly isPointing: () => boolean,
  ) {
    this.follow();
  }

  get halves(): Halves {
    return this.keyboard.halves;
  }

  get heard(): BoundControls {
    return this.halves.whole;
  }

  get hands(): Hands {
    return this.handsOf(this.people[0]);
  }

  get seat(): number {
    return this.people[0].seat;
  }

  get isKeyboardShared(): boolean {
    return this.people.filter(({ source }) => isHalf(source)).length > 1;
  }

  /** For each of the game's seats. */
  get occupants(): Occupant[] {
    const { run, game, botSeats } = this.playback;
    return Array.from({ length: game.players ?? 1 }, (_, seat) => {
      const person = this.people.find((other) => other.seat === seat);
      if (botSeats.has(seat)) return 'bot';
      const isTaken = !this.leaving.has(seat) && run.sim.seats.includes(seat);
      return person ?? (isTaken ? 'kept' : null);
    });
  }

  /** The seat that the next person would get, or -1. A bot gives way when there is no other. */
  get nextSeat(): number {
    const { occupants } = this;
    return (
      (['kept', null, 'bot'] as const).map((kind) => occupants.indexOf(kind)).find((at) => at >= 0) ?? -1
    );
  }

  pressed(keyOrPad: string | number): void {
    const source = typeof keyOrPad === 'number' ? keyOrPad : this.halves.steering.get(keyOrPad);
    const [first] = this.people;
    const changing = isHalf(source) && this.people.find(({ mayChangeHalf }) => mayChangeHalf);
    if (changing) Object.assign(changing, { source, mayChangeHalf: false });
    if (source === undefined || this.people.some((person) => person.source === source)) return;
    if (first.source === undefined && (isHalf(source) || !this.isPointing())) {
      first.source = source;
      this.firstPressTick = this.playback.run.sim.tick;
    } else this.join(source);
    this.playback.publish();
  }

  /**
   * Call when play gives way to a menu, or the reverse. One person may choose with the arrows and then steer with
   * W, A, S and D, so their half is found out anew.
   */
  forgetLoneHalf(): void {
    const holder = this.people.find(({ source }) => isHalf(source));
    if (!holder || this.isKeyboardShared) return;
    // Someone who is alone may also be about to pick up a gamepad.
    if (this.people.length === 1) holder.source = undefined;
    else holder.mayChangeHalf = true;
  }

  /** Empties a seat, unless it is that of the only person here. */
  leave(seat: number): void {
    const { people, playback } = this;
    const index = people.findIndex((person) => person.seat === seat);
    if (index >= 0 && people.length === 1) return;
    if (index >= 0) people.splice(index, 1);
    playback.botSeats.delete(seat);
    this.leaving.add(seat);
    playback.publish();
  }

  /** Keeps the seat of a gamepad that has gone for the next press, and pauses meanwhile. */
  unplugged(pad: number): void {
    const { playback } = this;
    const index = this.people.findIndex(({ source }) => source === pad);
    const person = this.people[index];
    if (!person) return;
    if (index > 0) this.people.splice(index, 1);
    else person.source = undefined;
    const title = `Player ${person.seat + 1}'s gamepad is disconnected`;
    if (playback.realTime || playback.stopped) playback.publish();
    else playback.setPaused(true, { title, button: 'Continue' });
  }

  /** Call when the simulation may have been replaced. Someone who is alone takes its first seat. */
  follow(): void {
    const { sim } = this.playback.run;
    if (this.sim === sim) return;
    this.sim = sim;
    const [first, second] = this.people;
    if (!second)
      first.seat = [...sim.seats, 0].find((seat) => !this.playback.botSeats.has(seat)) ?? first.seat;
  }

  withOthers(first: AnyInput): AnyInput {
    const { run, botSeats } = this.playback;
    // A seat whose bot was taken away is not one to keep.
    for (const seat of this.lastBots) if (!botSeats.has(seat)) this.leaving.add(seat);
    this.lastBots = [...botSeats];
    const players = this.occupants.map((occupant, seat) => {
      if (occupant === 'bot') return run.botInput(seat);
      if (occupant === this.people[0]) return first;
      return occupant === 'kept' ? {} : occupant && this.input.read(this.handsOf(occupant));
    });
    const isAlone = this.leaving.size === 0 && players.every((own, seat) => (own === null) === seat > 0);
    this.leaving.clear();
    return isAlone ? first : { players };
  }

  private get keyboard(): NonNullable<Seats['split']> {
    const { controls } = this.input;
    if (this.split?.from !== controls) {
      const none = { keys: [], negative: [], positive: [] };
      const keyless = Object.entries(controls).map(([name, control]) => [name, { ...control, ...none }]);
      this.split = { from: controls, halves: splitKeyboard(controls), keyless: Object.fromEntries(keyless) };
    }
    return this.split;
  }

  private join(source: Source): void {
    const { nextSeat: seat, people } = this;
    if (seat < 0) return;
    const [first] = people;
    this.playback.botSeats.delete(seat);
    people.push({ seat, source });
    // Until the first player has settled in, the left half gets the first seat, so that the two do not sit crossed.
    const { tick, game, world } = this.playback.run.sim;
    const isEarly = world.paused || tick - this.firstPressTick < SETTLING_SECONDS * game.ticksPerSecond;
    if (people.length === 2 && source === 'left' && first.source === 'right' && isEarly)
      [first.source, people[1].source] = ['left', 'right'];
  }

  private handsOf(person: Person): Hands {
    const { people, halves } = this;
    const { source } = person;
    const isFirst = person === people[0];
    const hasWhole = person === (people.find((other) => isHalf(other.source)) ?? people[0]);
    const isOthers = (device: unknown): boolean =>
      people.some((other) => other !== person && other.source === device);
    return {
      controls:
        isHalf(source) && this.isKeyboardShared
          ? halves[source]
          : hasWhole
            ? halves.whole
            : this.keyboard.keyless,
      devices: this.input.devices.filter((device) => (isFirst ? !isOthers(device) : device === source)),
    };
  }
}
