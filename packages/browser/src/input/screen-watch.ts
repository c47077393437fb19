/** A screen that the player asked for, or one that came by itself and cut into their play. */
export type ScreenChange = 'chosen' | 'interruption';

/** What is on show in one frame. */
export interface Shown {
  /** The screen's name, if the game declares its screens. */
  readonly screen?: string;
  readonly ended: boolean;
  /** Each is the same object for as long as it sends the same input. */
  readonly buttons: readonly object[];
}

/** Tells when a game goes from one screen to another, whether or not it declares any. */
export class ScreenWatch {
  private last: Shown = { ended: false, buttons: [] };
  private buttonsInPlay: readonly object[] = [];

  /** Whether the game has ended, and has no buttons but those that it had in play. */
  get isDeadEnd(): boolean {
    const { ended, buttons } = this.last;
    return ended && buttons.every((button) => this.buttonsInPlay.includes(button));
  }

  /** `answersInput` says that the game took a press since the frame before. */
  see(shown: Shown, answersInput: boolean): ScreenChange | undefined {
    const { last } = this;
    const { screen, ended, buttons } = (this.last = shown);
    if (!ended) this.buttonsInPlay = buttons;
    const renamed = screen !== last.screen;
    const kept = buttons.some((button) => last.buttons.includes(button));
    const isNewMenu = buttons.length > 0 && (renamed || !kept);
    if ((ended && !last.ended) || (isNewMenu && !answersInput)) return 'interruption';
    if (renamed || ended !== last.ended || isNewMenu || (!kept && last.buttons.length > 0)) return 'chosen';
  }
}
