import type { Control } from '@tickwork/core';
import { gamepadName } from '../input/gamepad-names';
import { keyListsOf, type Half } from './halves';
import type { Occupant, Person, Seats } from './seats';

/** Core's `keyName`. It is handed in, since what a page loads late imports nothing of core. */
export type KeyName = (code: string) => string;

const MOST_BUTTONS_NAMED = 3;
const CLUSTERS: Readonly<Record<string, string>> = { 'W A S D': 'WASD', '↑ ← ↓ →': 'arrows' };
const USUAL_ORDER = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** Puts into words who has which device, and how another person joins. */
export class Captions {
  constructor(
    private readonly seats: Seats,
    private readonly keyName: KeyName,
  ) {}

  /** What the one in a seat plays with. */
  of(occupant: NonNullable<Occupant>): string {
    if (occupant === 'bot') return 'Bot';
    if (occupant === 'kept') return 'Press to return';
    const { source } = occupant;
    const { seats } = this;
    if (typeof source === 'number') return `Gamepad ${source + 1}`;
    if (!source) return 'Any device';
    return seats.isKeyboardShared ? this.keysOf(source, MOST_BUTTONS_NAMED) : 'Keyboard';
  }

  /** For someone with a half of the keyboard, each control with its key, such as "Fire: Enter". */
  inFull(occupant: NonNullable<Occupant>): string {
    const source = typeof occupant === 'object' && this.seats.isKeyboardShared && occupant.source;
    if (typeof source !== 'string') return '';
    return Object.entries(this.seats.halves[source])
      .map(([name, control]) => `${control.label ?? name}: ${this.names(firstKeys([control]))}`)
      .join('\n');
  }

  /** For the game's hints, what works each control for each of several people, such as "Space / Enter". */
  keyNames(): Record<string, string> | undefined {
    const { people, halves, isKeyboardShared } = this.seats;
    if (people.length === 1) return undefined;
    const nameFor = (name: string, { source }: Person): string => {
      const control = halves[typeof source === 'string' && isKeyboardShared ? source : 'whole'][name];
      if (typeof source !== 'number') return this.names(firstKeys([control]));
      return control.gamepad === undefined ? '' : gamepadName(control.kind, control.gamepad);
    };
    return Object.fromEntries(
      Object.keys(halves.whole).map((name) => {
        const names = new Set(people.map((person) => nameFor(name, person)));
        return [name, [...names].filter(Boolean).join(' / ')];
      }),
    );
  }

  /** How a friend joins, or nothing if there is no seat for one. */
  invitation(hasKeyboard: boolean): string {
    const { people, nextSeat, halves } = this.seats;
    if (nextSeat < 0) return '';
    const free = (['left', 'right'] as const)
      .filter(
        (half) => hasKeyboard && halves.steering.size > 0 && !people.some(({ source }) => source === half),
      )
      .map((half) => this.keysOf(half, 0));
    if (people[0].source !== undefined) return `A friend joins with ${[...free, 'a gamepad'].join(' or ')}`;
    return free.length === 2 ? `Play together: each press ${free.join(', ')} or a gamepad` : '';
  }

  private keysOf(half: Half, mostButtons: number): string {
    const { halves } = this.seats;
    const controls = Object.values(halves[half]);
    const steers = (code: string): boolean => halves.steering.has(code);
    const steering = firstKeys(controls).filter(steers);
    steering.sort((a, b) => USUAL_ORDER.indexOf(a) - USUAL_ORDER.indexOf(b));
    // A control that a touch screen can do without, such as a menu's, is not worth the room.
    const buttons = firstKeys(controls.filter(({ touch }) => touch !== false)).filter(
      (code) => !steers(code),
    );
    const named = this.names(steering);
    return [CLUSTERS[named] ?? named, this.names(buttons.slice(0, mostButtons))].filter(Boolean).join(' + ');
  }

  private names(codes: readonly string[]): string {
    return codes.map(this.keyName).join(' ');
  }
}

function firstKeys(controls: readonly Control[]): string[] {
  return [...new Set(controls.flatMap(keyListsOf).flatMap((keys) => keys.slice(0, 1)))];
}
