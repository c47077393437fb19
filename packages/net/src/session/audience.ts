import { max, type Game } from '@tickwork/core';
import type { Desync } from '../protocol/desync';
import { netLimits } from '../protocol/limits';
import { mostPredictedTicks, ticksIn } from '../protocol/time';
import { EventMatcher } from './event-matcher';
import { Listeners, type GameEvent } from './events';
import type { SessionObserver } from './types';

/** An event that a correction has put off by more than this is told again. */
const GRACE_MS = 250;

/** Everyone who listens to a session. Events wait until the end of a frame, and faults of listeners until after that. */
export class Audience {
  readonly ofConfirmed: Listeners;
  readonly ofPredicted: Listeners;
  private observers: readonly SessionObserver[] = [];
  private readonly matcher = new EventMatcher();
  private confirmedEvents: GameEvent[] = [];
  private playedEvents: GameEvent[] = [];
  private undoneEvents: GameEvent[] = [];
  private desyncs: Desync[] = [];
  private correcting = false;
  private silentTick = 0;
  private readonly errors: unknown[] = [];

  constructor(private readonly game: Game) {
    this.ofConfirmed = new Listeners(game);
    this.ofPredicted = new Listeners(game);
  }

  observe(observer: SessionObserver): () => void {
    this.observers = [...this.observers, observer];
    return () => void (this.observers = this.observers.filter((other) => other !== observer));
  }

  confirmed(events: readonly GameEvent[]): void {
    if (this.ofConfirmed.any) for (const event of events) this.confirmedEvents.push(event);
  }

  played(events: readonly GameEvent[]): void {
    if (this.ofPredicted.any) for (const event of events) this.playedEvents.push(event);
  }

  undoing(events: readonly GameEvent[]): void {
    if (this.ofPredicted.any) for (const event of events) this.undoneEvents.push(event);
    if (this.correcting) return;
    this.correcting = true;
    this.notify((observer) => observer.beforeCorrection?.());
  }

  corrected(): void {
    if (!this.correcting) return;
    this.correcting = false;
    this.notify((observer) => observer.afterCorrection?.());
  }

  /** The ticks up to this one will be predicted anew, though their events have been told. */
  silenceUpTo(tick: number): void {
    this.silentTick = tick;
  }

  mended(desync: Desync): void {
    this.desyncs.push(desync);
  }

  /**
   * Ends a frame. Events long before `receivedTick` are silent, so that catching up does not play a minute of sounds.
   * While the player's own input is `overdue`, its events are sure to come again, however long that takes.
   */
  tell(receivedTick: number, overdue: boolean): void {
    const { confirmedEvents, playedEvents, undoneEvents, desyncs, errors } = this;
    this.confirmedEvents = [];
    this.playedEvents = [];
    this.undoneEvents = [];
    this.desyncs = [];
    this.corrected();
    const oldest = max(this.silentTick, receivedTick - mostPredictedTicks(this.game));
    const graceTicks = ticksIn(overdue ? netLimits.returnMs : GRACE_MS, this.game);
    const fresh = this.matcher.findNew(undoneEvents, playedEvents, receivedTick - graceTicks);
    this.ofPredicted.tell(
      fresh.filter(({ tick }) => tick > oldest),
      errors,
    );
    this.ofConfirmed.tell(confirmedEvents, errors);
    for (const desync of desyncs) this.notify((observer) => observer.desync?.(desync));
    if (errors.length > 0) throw errors.splice(0)[0];
  }

  private notify(call: (observer: SessionObserver) => void): void {
    for (const observer of this.observers) {
      try {
        call(observer);
      } catch (error) {
        this.errors.push(error);
      }
    }
  }
}
