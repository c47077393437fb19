import { quote, type Game } from '@tickwork/core';
import { clone, hasOwn, keys, oneOfNames } from '@tickwork/core/internal';

export interface GameEvent {
  readonly tick: number;
  readonly name: string;
  readonly payload: unknown;
}

type Listener = (...event: never[]) => void;

/** The listeners to one stream of a session's events. */
export class Listeners {
  private all: readonly { readonly name: string; readonly listener: Listener }[] = [];

  constructor(private readonly game: Game) {}

  get any(): boolean {
    return this.all.length > 0;
  }

  readonly on = (name: string, listener: Listener): (() => void) => {
    const { events = {} } = this.game;
    if (name !== '*' && !hasOwn(events, name))
      throw new Error(`Unknown event ${quote(name)}, expected ${oneOfNames(keys(events))}`);
    const entry = { name, listener };
    this.all = [...this.all, entry];
    return () => void (this.all = this.all.filter((other) => other !== entry));
  };

  /** One listener's fault must not keep an event from the others, so what they throw is collected in `errors`. */
  tell(events: readonly GameEvent[], errors: unknown[]): void {
    for (const event of events) {
      for (const { name, listener } of this.all) {
        if (name !== '*' && name !== event.name) continue;
        // A copy, since the same event may be told once as predicted and once as confirmed.
        const payload = clone(event.payload);
        try {
          listener(...((name === '*' ? [event.name, payload] : [payload]) as never[]));
        } catch (error) {
          errors.push(error);
        }
      }
    }
  }
}
