import type { Player } from '../game/player';
import type { Pointer } from '../input/controls';
import type { Held } from '../input/frame';

/** What one seat holds in this tick, and held in the last. */
export interface SeatControls {
  held: Held;
  heldBefore: Held;
}

function isDown(held: Held, button: string): boolean {
  const value = held[button];
  if (value === undefined) throw new Error(`The game has no button named "${button}"`);
  return button === 'pointer' ? ((value as Pointer | null)?.down ?? false) : value === true;
}

function sideOf(held: Held, axis: string): number {
  const value = held[axis];
  if (typeof value !== 'number') throw new Error(`The game has no axis named "${axis}"`);
  return value >= 0.5 ? 1 : value <= -0.5 ? -1 : 0;
}

/** One seat, as rules read it. Its functions are bound, so it can be destructured. */
export class PlayerObject implements Player {
  constructor(
    readonly seat: number,
    private readonly $controls: SeatControls,
  ) {}

  get input(): Player['input'] {
    return this.$controls.held as Player['input'];
  }

  readonly pressed = (button: string): boolean =>
    isDown(this.$controls.held, button) && !isDown(this.$controls.heldBefore, button);

  readonly released = (button: string): boolean =>
    !isDown(this.$controls.held, button) && isDown(this.$controls.heldBefore, button);

  readonly pushed = (axis: string): number => {
    const side = sideOf(this.$controls.held, axis);
    return side === sideOf(this.$controls.heldBefore, axis) ? 0 : side;
  };
}
