import type { AnyInput, Sim, Status } from '@tickwork/core';

/** Keys change many times a second in a game of action, and each save writes the whole game. */
const CONTROLS_GAP_MS = 1000;

/** Decides when a running game is saved: after each action, when it ends, and every so often. */
export class Autosave {
  private saved: { tick: number; status: Status } | undefined;
  private lastControls = '{}';
  /** While the gap after a save for controls lasts, whether they have changed again. */
  private gap: { changed: boolean } | undefined;

  constructor(
    private readonly save: () => void,
    private readonly everySeconds = 10,
    private readonly controlsGapMs = CONTROLS_GAP_MS,
  ) {}

  /** Call with each tick's input. An action is a command or a change of the controls, but not a pointer that hovers. */
  isAction({ commands = [], pointer, ...controls }: AnyInput): boolean {
    const before = this.lastControls;
    this.lastControls = JSON.stringify({ ...controls, pointer: pointer?.down ? pointer : undefined });
    return commands.length > 0 || this.lastControls !== before;
  }

  /** Counts from this game, which storage already holds. */
  startFrom({ tick, status }: Sim): void {
    this.saved = { tick, status };
  }

  /** Call when the game has moved on, with the action that moved it if there was one. */
  advanced(sim: Sim, action?: AnyInput): void {
    const { saved } = this;
    const isDue =
      sim.status !== saved?.status || sim.tick - saved.tick >= this.everySeconds * sim.game.ticksPerSecond;
    if (isDue || action?.commands?.length) {
      this.startFrom(sim);
      this.save();
    } else if (action) this.saveThrottled();
  }

  private saveThrottled(): void {
    if (this.gap) return void (this.gap.changed = true);
    const gap = (this.gap = { changed: false });
    this.save();
    setTimeout(() => {
      this.gap = undefined;
      if (gap.changed) this.saveThrottled();
    }, this.controlsGapMs);
  }
}
