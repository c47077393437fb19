import type { AnyInput, Sim, Status } from '@tickwork/core';

/** Keys change many times a second in a game of action, and each save writes the whole game. */
const CONTROLS_GAP_MS = 1000;

function hasCommands({ commands = [], players }: AnyInput): boolean {
  return commands.length > 0 || (Array.isArray(players) && players.some((own) => own && hasCommands(own)));
}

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
  isAction(input: AnyInput): boolean {
    const before = this.lastControls;
    this.lastControls = JSON.stringify(input, (key, value) =>
      key === 'commands' || (key === 'pointer' && !value?.down) ? undefined : value,
    );
    return hasCommands(input) || this.lastControls !== before;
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
    if (isDue || (action && hasCommands(action))) {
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
