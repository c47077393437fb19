import type { AnyInput, Sim } from '@tickwork/core';
import type { Session } from '@tickwork/net';
import type { Internals } from '../internals';
import type { Match } from '../run';
import { Corrections } from './corrections';

/** With no frame for this long, the tab is taken to be out of sight. */
const UNSEEN_MS = 400;

/** Plays a session in a page: it gives it the devices' input, and the display its picture. */
export class RoomMatch implements Match {
  sim: Sim;
  private readonly corrections = new Corrections();
  private hadBot = false;
  private seat: number | null = null;
  private advancedAt = performance.now();

  constructor(
    readonly session: Session,
    private readonly page: Omit<Internals, 'frame'>,
    private readonly afterAdvance: () => void,
  ) {
    const { corrections } = this;
    const { display } = page;
    let tickBefore = 0;
    this.sim = session.sim;
    session.observe({
      beforeCorrection: () => {
        tickBefore = session.sim.tick;
        corrections.before(display.scene(session.sim));
      },
      afterCorrection: () => {
        // The display would keep its scene, since the tick is the same.
        display.tellView({});
        if (session.sim.tick === tickBefore) corrections.after(display.scene(session.sim));
        else display.invalidate();
      },
      desync: ({ message }) =>
        console.warn(`${this.sim.game.id} went out of step with its room at ${message}`),
    });
  }

  get fraction(): number {
    return this.session.fraction;
  }

  get offsets(): Match['offsets'] {
    return this.corrections.offsets;
  }

  /** A rollback is no rewind of the player's, so only a bot, or having no seat, keeps a run from the records. */
  get assisted(): boolean {
    return this.hadBot || this.session.seat === null;
  }

  set assisted(assisted: boolean) {
    this.hadBot = assisted;
  }

  on(name: string, listener: (...event: never[]) => void, predicted = false): () => void {
    const { session } = this;
    return (predicted ? session.onPredicted : session.on)(name, listener as () => void);
  }

  advance(): void {
    const { playback, input, display } = this.page;
    const { run } = playback;
    if (this.session.status !== 'playing') input.clear();
    run.stepping = true;
    try {
      this.advanceWith(() => {
        display.remember(this.session.sim);
        return this.takeInput();
      });
    } finally {
      run.stepping = false;
    }
  }

  /** Lets go of the controls, and keeps up with the room in silence, unless frames are doing that. */
  advanceUnseen(atOnce: boolean): void {
    if (!atOnce && performance.now() - this.advancedAt < UNSEEN_MS) return;
    this.page.display.invalidate();
    // Input is sent only with a new tick, and the next timer may be a second away, so one tick is made due now.
    this.advanceWith({}, atOnce ? 1500 / this.sim.game.ticksPerSecond : 0);
  }

  private advanceWith(input: AnyInput | (() => AnyInput), aheadMs = 0): void {
    const { session, corrections } = this;
    const { playback, display } = this.page;
    const now = performance.now();
    corrections.fade(now - this.advancedAt);
    session.advance((this.advancedAt = now) + aheadMs, input);
    // A listener may have left the match.
    if (playback.run.match !== this) return;
    if (this.seat !== session.seat) display.tellView({ seat: (this.seat = session.seat) });
    this.afterAdvance();
  }

  private takeInput(): AnyInput {
    const { playback, input } = this.page;
    const { seat, sim } = this.session;
    if (playback.stopped || playback.run.match !== this) return {};
    const byBot = playback.state.bot && seat !== null && sim === playback.run.sim;
    this.hadBot ||= byBot;
    return input.take(byBot ? playback.run.botInput(seat) : undefined);
  }
}
