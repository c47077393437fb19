import type { Replay, Sim } from '@tickwork/core';
import type { Session } from '@tickwork/net';
import { internalsOf } from '../internals';
import type { PluginHost } from '../plugin';
import { RoomMatch } from './room-match';

/** A hidden tab gets no frames, and its timers come about this often. */
const UNSEEN_EVERY_MS = 1000;

/** The page's time in one room. The player's own game is set aside meanwhile, and handed back whole. */
export class Visit {
  private readonly match: RoomMatch;
  private readonly own: { sim: Sim; past: Replay | undefined; error: Error | null };
  private readonly life = new AbortController();

  constructor(
    private readonly host: PluginHost,
    readonly session: Session,
    onAdvance: () => void,
  ) {
    const page = internalsOf(host);
    const { playback, input } = page;
    const { signal } = this.life;
    playback.run.match = this.match = new RoomMatch(session, page, () => {
      if (this.match.sim !== session.sim) this.show();
      onAdvance();
    });
    // On hearing this, the inspector puts the player's own game back.
    playback.publish();
    this.own = {
      sim: host.sim,
      past: playback.recorded ? host.replay() : undefined,
      error: playback.state.error,
    };
    input.clear();
    this.show();
    host.resume();

    const timer = setInterval(() => this.advanceUnseen(false), UNSEEN_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', () => document.hidden && this.advanceUnseen(true), {
      signal,
    });
  }

  /** False once some other plugin has put a game of its own on show. */
  get isOnShow(): boolean {
    return this.host.sim === this.match.sim;
  }

  end(): void {
    const { host, own, isOnShow } = this;
    const { playback, display, input } = internalsOf(host);
    this.life.abort();
    playback.run.match = undefined;
    this.session.leave();
    display.tellView({ seat: null });
    input.clear();
    if (!isOnShow) return;
    host.replaceSim(own.sim, { past: own.past });
    const { sim } = host;
    if (own.error && sim === own.sim) host.fail(own.error);
    else if (!host.realTime && sim.status === 'playing' && !sim.world.paused) host.waitForPlayer();
  }

  private show(): void {
    this.host.replaceSim((this.match.sim = this.session.sim), { record: false });
  }

  private advanceUnseen(atOnce: boolean): void {
    try {
      if (!this.host.getSnapshot().error) this.match.advanceUnseen(atOnce);
    } catch (error) {
      this.host.fail(error);
    }
  }
}
