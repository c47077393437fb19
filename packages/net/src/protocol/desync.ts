/** A confirmed tick that came out differently on one machine than in the room. */
export interface Desync {
  /** The first that differs. Where the fault does not repeat, it is that of the hash which showed it. */
  readonly tick: number;
  /** The first that differs, such as `state.lives` or `enemies#37.x`. */
  readonly field: string;
  /** Such as `tick 512: enemies#37.x is 140.5, expected 141`. */
  readonly message: string;
}

/** A room logs what a stranger says of a desync, so that must be one short line which cannot steer a terminal. */
export function printable(text: string): string {
  return text.slice(0, 300).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
}
