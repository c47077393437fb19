import type { Command, Input, Schema, Sim } from '@tickwork/core';
import type { SaveNotice } from './notices';
import type { SaveOptions } from './visit';

/** How a running game is kept. */
export interface KeepOptions<S extends Schema = Schema> extends SaveOptions<S> {
  /** The game to keep if none is saved, in place of one made from `seed` and `config`. */
  readonly sim?: Sim<S>;
  /** Hears what the player should be told. */
  onNotice(notice: SaveNotice): void;
  /** Hears that `keeper.sim` is another simulation, because of someone else's save, an import or a corrected clock. */
  onReplace?(sim: Sim<S>): void;
}

/** Keeps a running game in storage. Storage that fails gives a notice, and never an error. */
export interface Keeper<S extends Schema = Schema> {
  readonly sim: Sim<S>;
  /** Whether `sim` came from storage, rather than being new. */
  readonly loaded: boolean;
  /** The ticks by which a real-time game is behind the clock; 0 for any other. */
  readonly ticksDue: number;
  /** Whether the stored game is one that this build cannot open. `sim` is then a stand-in, and is not saved. */
  readonly blocked: boolean;
  /** Whether an import, in this visit or an earlier one, is there to be undone. */
  readonly canUndoImport: boolean;
  /**
   * Skips a real-time game to the present, or to `spare` ticks before it. Returns the ticks that it skipped. With
   * `withinMs` it stops after about that long, and `ticksDue` tells what is left.
   */
  catchUp(spare?: number, options?: { readonly withinMs?: number }): number;
  /** Gives commands to the game and notes them as `acted` does. In a real-time game they take no time. */
  send(commands: readonly Command<S>[]): void;
  /** Call after stepping with a player's action. Until it is saved, it is given again to anyone else's newer save. */
  acted(input: Input<S>): void;
  /** Saves. If someone else has saved first, it goes on from their game, with this one's actions added. */
  save(): Promise<void>;
  /** Saves in one request to the storage, made at once, for a host that is about to end. */
  saveAtClosing(): void;
  /** For a host that comes back after `saveAtClosing`: goes on from whatever anyone else has stored meanwhile. */
  reopen(): Promise<void>;
  /** The text of a save file. */
  exportSave(): string;
  /** The game in a save file, to look at before importing it. One that is refused throws `InputError`. */
  previewSave(text: string): Sim<S>;
  /** Goes on from an exported save, or from `sim.save()`. One that is refused throws `InputError` at once. */
  importSave(text: string): Promise<void>;
  /** Goes back to the game that the last import replaced, and at the next call to the one before that. */
  undoImport(): Promise<void>;
  /** Keeps another simulation from now on, as after a restart. */
  replace(sim: Sim<S>): Promise<void>;
  /** At the player's word, keeps `sim` in place of a save that is `blocked`. That save is set aside, and kept. */
  startAnew(): Promise<void>;
  /** Stops watching the storage. It does not save. */
  close(): void;
}
