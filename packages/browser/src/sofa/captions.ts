import type { BoundControls } from '../input/bindings';
import { keyListsOf, type Half } from './halves';
import type { Occupant, Seats } from './seats';

/** Core's `keyName`. It is handed in, since what a page loads late imports nothing of core. */
export type KeyName = (code: string) => string;

const MOST_BUTTONS_NAMED = 1;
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
    if (occupant === 'kept') return 'Press to take this seat';
    const { source } = occupant;
    const { seats } = this;
    if (typeof source === 'number') return `Gamepad ${source + 1}`;
    if (!source) return 'Any free device';
    return seats.isKeyboardShared ? this.keysOf(source, MOST_BUTTONS_NAMED) : 'Keyboard';
  }

  /** Each control of a half with its key, such as "Fire: Enter". */
  inFull(half: Half): string {
    return Object.entries(this.seats.halves[half])
      .map(([name, control]) => `${control.label ?? name}: ${this.names(firstKeys({ [name]: control }))}`)
      .join(', ');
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
    return free.length === 2 ? `To play together, each press your own: ${free.join(', ')} or a gamepad` : '';
  }

  private keysOf(half: Half, buttons: number): string {
    const { halves } = this.seats;
    const keys = firstKeys(halves[half]);
    const steering = keys.filter((code) => halves.steering.has(code));
    steering.sort((a, b) => USUAL_ORDER.indexOf(a) - USUAL_ORDER.indexOf(b));
    const others = keys.filter((code) => !halves.steering.has(code)).slice(0, buttons);
    return [steering, others]
      .map((codes) => this.names(codes))
      .filter(Boolean)
      .join(' + ');
  }

  private names(codes: readonly string[]): string {
    return codes.map(this.keyName).join(' ');
  }
}

function firstKeys(controls: BoundControls): string[] {
  return [
    ...new Set(
      Object.values(controls).flatMap((control) => keyListsOf(control).flatMap((keys) => keys.slice(0, 1))),
    ),
  ];
}
