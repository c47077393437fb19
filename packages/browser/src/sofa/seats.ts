import type { AnyInput, Sim } from '@tickwork/core';
import type { BoundControls } from '../input/bindings';
import type { Hands, InputCollector, Seating } from '../input/collector';
import type { Playback } from '../playback';
import { Activity, type Source } from './activity';
import { splitKeyboard, type Half, type Halves } from './halves';

/** Someone at this page. Only the first player can be without a source of their own. */
export interface Person {
  seat: number;
  source?: Source;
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
  readonly activity: Activity;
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
    this.activity = new Activity(playback.game.ticksPerSecond);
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
    if (source === undefined) return;
    if (!this.people.some((person) => person.source === source)) this.assign(source);
    this.activity.use(source);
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
    this.activity.advance();
    for (const { source } of this.people)
      if (source !== undefined && this.isHeld(source)) this.activity.use(source);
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

  /** Gives a source that nobody has to someone who may have changed to it, or else to a newcomer. */
  private assign(source: Source): void {
    const { people, activity, playback } = this;
    const person = people.length === 1 ? people[0] : people.find((other) => isHalf(other.source));
    const mayHaveChanged = person && (people.length === 1 || isHalf(source));
    const before = person?.source;
    if (mayHaveChanged && activity.wasJustLeft(source) && before !== undefined && this.nextSeat >= 0) {
      // The change was a friend's first press after all.
      person.source = source;
      this.join(before);
    } else if (mayHaveChanged && !this.isSomeoneElse(source, before)) {
      person.source = source;
      activity.leave(before);
      this.firstPressTick = playback.run.sim.tick;
    } else this.join(source);
    playback.publish();
  }

  /** Whether a press on `source` cannot be that of the person who has `own`. */
  private isSomeoneElse(source: Source, own: Source | undefined): boolean {
    if (!isHalf(source) && this.isPointing()) return true;
    if (own === undefined) return false;
    if ((!isHalf(source) && !isHalf(own)) || this.occupants.includes('kept')) return true;
    // A pause is when one picks up a gamepad.
    return !this.playback.stopped && this.activity.isInUse(own);
  }

  private isHeld(source: Source): boolean {
    const hands = isHalf(source)
      ? { controls: this.halves[source], devices: [] }
      : { controls: this.keyboard.keyless, devices: [source] };
    return Object.keys(this.input.read(hands)).length > 0;
  }

  private join(source: Source): void {
    const { nextSeat: seat, people } = this;
    if (seat < 0) return;
    const [first] = people;
    this.activity.leave(undefined);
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
