import type { Keeper } from '@tickwork/host';
import type { PluginHost } from '../plugin';

/** A game that is further behind than this skips there in silence. */
const MOST_STEPPED_SECONDS = 0.5;
/** How long a frame spends on catching up, so that the page stays alive. */
const SLICE_MS = 25;
/** Commands wait for the next tick if it comes this often, which keeps them in the replay. */
const PROMPT_TICKS_PER_SECOND = 10;

/** What happens to a real-time game between its steps. */
export interface RealTimeListener {
  /** Hears the share of a long absence that is caught up, and then null. */
  progressed(share: number | null): void;
  returned(absence: { readonly ticks: number; readonly loaded: boolean }): void;
  /** Input is waiting, and the next tick is too far off to wait for. */
  sendCommands(): void;
}

/** Keeps a game level with the wall clock: it is never stepped ahead of it, and takes no input while it is behind. */
export class RealTimePacer {
  private absence: { ticks: number; loaded: boolean } | undefined;

  constructor(
    private readonly host: PluginHost,
    private readonly keeper: Keeper,
    private readonly listener: RealTimeListener,
  ) {
    if (keeper.loaded) this.absence = { ticks: 0, loaded: true };
  }

  /** Whether the game is at the present, so that input would count as of now. */
  get isLevel(): boolean {
    const mostTicks = Math.max(1, MOST_STEPPED_SECONDS * this.host.game.ticksPerSecond);
    return this.keeper.ticksDue <= mostTicks;
  }

  /** Call each frame. `byClock` counts only in a pause, where it is the single steps that were asked for. */
  ticksDue(byClock: number, inputWaiting: boolean): number {
    const { host, keeper } = this;
    if (host.clock.paused && !this.absence) {
      // A pause leaves the game behind the clock, where input would be backdated.
      keeper.sim.skip(Math.min(byClock, keeper.ticksDue));
      return 0;
    }
    // With every tick to spare, this only notices a clock that was set back.
    keeper.catchUp(Infinity);
    if ((this.absence || !this.isLevel) && !this.catchUp()) return 0;
    if (host.clock.paused) return 0;
    const { ticksDue } = keeper;
    if (inputWaiting && ticksDue === 0 && host.game.ticksPerSecond < PROMPT_TICKS_PER_SECOND)
      this.listener.sendCommands();
    return ticksDue;
  }

  /** Does one slice, and returns whether that was the last. */
  private catchUp(): boolean {
    const { keeper, listener } = this;
    const absence = (this.absence ??= { ticks: 0, loaded: false });
    absence.ticks += keeper.catchUp(0, { withinMs: SLICE_MS });
    this.host.refresh();
    const done = this.isLevel;
    listener.progressed(done ? null : absence.ticks / (absence.ticks + keeper.ticksDue));
    if (done) {
      this.absence = undefined;
      listener.returned(absence);
    }
    return done;
  }
}
