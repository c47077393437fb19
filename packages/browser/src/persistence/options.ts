import type { Command, Schema, Sim } from '@tickwork/core';
import type { SaveStorage } from '@tickwork/host';

/** How a mounted game is kept. */
export interface PersistOptions<S extends Schema = Schema> {
  /** Tells apart several saves of one game. The default is `main`. */
  readonly key?: string;
  /** Whether the game goes on while its page is closed or hidden. By default it waits where it was left. */
  readonly realTime?: boolean;
  /** How often to save besides after each action, at the game's end and on leaving. The default is 10. */
  readonly everySeconds?: number;
  /** False leaves out the buttons that export and import a save. */
  readonly buttons?: boolean;
  /** The default is `browserStorage()`. */
  readonly storage?: SaveStorage;
  /** The wall clock. The default is `Date.now`. */
  readonly now?: () => number;
  /** Gives commands to send once a save is `loaded`, and whenever a real-time game has had to skip ahead. */
  onReturn?(
    sim: Sim<S>,
    absence: { readonly ticks: number; readonly loaded: boolean },
  ): readonly Command<S>[];
  /** Looks at a game that the player wants to import. To refuse it, give the reason as a sentence for them. */
  refuseImport?(sim: Sim<S>): string | undefined;
}
