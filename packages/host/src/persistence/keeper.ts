import { createSim, type Game, type Input, type Schema, type Sim } from '@tickwork/core';
import { clone } from '@tickwork/core/internal';
import { isNewer, readDatedSave, writeDatedSave } from './dated-save';
import { notSavingNotice, OUTDATED, SAVING_AGAIN, type SaveNotice } from './notices';
import { Slot } from './slot';
import { readClock, DatedSim } from './dated-sim';
import type { SaveOptions } from './visit';

/** How a running game is kept. */
export interface KeepOptions<S extends Schema = Schema> extends SaveOptions<S> {
  /** The game to keep if none is saved, in place of one made from `seed` and `config`. */
  readonly sim?: Sim<S>;
  /** Hears what the player should be told. */
  onNotice(notice: SaveNotice): void;
  /** Hears that `keeper.sim` is another simulation, because someone else saved or a save was imported. */
  onReplace?(sim: Sim<S>): void;
}

/** Keeps a running game in storage. Storage that fails gives a notice, and never an error. */
export interface Keeper<S extends Schema = Schema> {
  readonly sim: Sim<S>;
  /** Whether `sim` came from storage, rather than being new. */
  readonly loaded: boolean;
  /** The ticks by which a real-time game is behind the clock; 0 for any other. */
  readonly ticksDue: number;
  /** Skips a real-time game to the present, or to `spare` ticks before it. Returns the ticks that it skipped. */
  catchUp(spare?: number): number;
  /** Call after stepping with a player's action. Until it is saved, it is given again to anyone else's newer save. */
  acted(input: Input<S>): void;
  /** Saves. If someone else has saved first, it goes on from their game, with this one's actions added. */
  save(): Promise<void>;
  /** Saves in one request to the storage, made at once, for a host that is about to end. */
  saveAtClosing(): void;
  /** The text of a save file. */
  exportSave(): string;
  /** Goes on from an exported save, or from `sim.save()`. One that is refused throws `InputError` at once. */
  importSave(text: string): Promise<void>;
  /** Keeps another simulation from now on, as after a restart. */
  replace(sim: Sim<S>): Promise<void>;
  /** Stops watching the storage. It does not save. */
  close(): void;
}

class SimKeeper<S extends Schema> implements Keeper<S> {
  loaded = false;
  private dated: DatedSim<S>;
  private readonly slot: Slot<S>;
  private unsaved: { readonly input: Input<S>; readonly at: number }[] = [];
  /** The game that an import or restart replaced, until the one that replaced it is saved. */
  private replaced: string | undefined;
  private nextSave: Promise<void> | undefined;
  private failing = false;
  private outdated = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly game: Game<S>,
    private readonly options: KeepOptions<S>,
  ) {
    this.slot = new Slot(game, options.storage, options.key, options.onNotice);
    this.dated = new DatedSim(options.sim ?? createSim(game, options), this.now);
  }

  get sim(): Sim<S> {
    return this.dated.sim;
  }

  get ticksDue(): number {
    return this.options.realTime ? this.dated.ticksUntil(this.now) : 0;
  }

  async open(): Promise<void> {
    await this.withStorage(async () => {
      const found = await this.slot.open((await this.slot.changed()) ?? null, this.now);
      this.loaded = found !== null;
      this.dated = found ?? this.dated;
    });
    this.stopWatching = this.slot.watch(() => void this.withStorage(() => this.pull()));
  }

  catchUp(spare = 0): number {
    return this.options.realTime ? this.dated.catchUp(this.now, spare) : 0;
  }

  acted(input: Input<S>): void {
    if (!this.outdated) this.unsaved.push({ input: clone(input), at: this.dated.at });
  }

  save(): Promise<void> {
    // A save that has not begun will hold this state too.
    return (this.nextSave ??= this.withStorage(async () => {
      this.nextSave = undefined;
      if (!this.slot.wasRead) await this.pull();
      while (!this.outdated && !(await this.push())) await this.pull();
    }));
  }

  saveAtClosing(): void {
    const leave = async (): Promise<unknown> => this.slot.leaveAtClosing(this.exportSave());
    if (!this.outdated) leave().catch((error: unknown) => this.fail(error));
  }

  exportSave(): string {
    return writeDatedSave(this.options.realTime ? this.dated : new DatedSim(this.sim, this.now));
  }

  importSave(text: string): Promise<void> {
    const dated = readDatedSave(this.game, text, this.now);
    const saved = this.supersede(dated);
    this.options.onReplace?.(dated.sim);
    return saved;
  }

  replace(sim: Sim<S>): Promise<void> {
    return this.supersede(new DatedSim(sim, this.now));
  }

  close(): void {
    this.stopWatching?.();
  }

  private get now(): number {
    return readClock(this.options.now);
  }

  private supersede(dated: DatedSim<S>): Promise<void> {
    this.replaced ??= this.slot.lastSaved ?? '';
    this.dated = dated;
    this.unsaved = [];
    return this.save();
  }

  private async push(): Promise<boolean> {
    const { replaced, dated, unsaved } = this;
    const count = unsaved.length;
    const text = this.exportSave();
    if (replaced) await this.slot.keepReplaced(replaced);
    if (!(await this.slot.commit(text))) return false;
    unsaved.splice(0, count);
    if (dated === this.dated) this.replaced = undefined;
    if (this.failing) this.options.onNotice(SAVING_AGAIN);
    this.failing = false;
    return true;
  }

  /** Goes on from what someone else has saved, if anyone has. */
  private async pull(): Promise<void> {
    const { slot, options } = this;
    const { wasRead } = slot;
    const text = await slot.changed();
    if (text === undefined || this.outdated) return;
    if (wasRead && text !== null && isNewer(this.game, text)) {
      this.outdated = true;
      return options.onNotice(OUTDATED);
    }
    const theirs = await slot.open(text, this.now);
    // This game is no older than the backup, and has had its actions already.
    if (!theirs || (wasRead && slot.lastSaved === null)) return;
    if (this.replaced !== undefined) return void (this.replaced = writeDatedSave(theirs));
    if (!wasRead) {
      // Storage could not be read at the start, so this game was a stand-in and its actions are not for that one.
      await slot.keepReplaced(this.exportSave());
      this.unsaved = [];
    }
    for (const { input, at } of this.unsaved) {
      if (options.realTime) theirs.sim.skip(theirs.ticksUntil(at));
      theirs.sim.step(input);
    }
    this.dated = theirs;
    options.onReplace?.(theirs.sim);
  }

  private withStorage(work: () => Promise<void>): Promise<void> {
    return this.slot.inTurn(work).catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    if (!this.failing) this.options.onNotice(notSavingNotice(error));
    this.failing = true;
  }
}

/** Loads a game, or starts one, to be kept while it runs. Call `catchUp` to bring a real-time one to the present. */
export async function keepSim<S extends Schema>(
  game: Game<S>,
  options: NoInfer<KeepOptions<S>>,
): Promise<Keeper<S>> {
  const keeper = new SimKeeper(game, options);
  await keeper.open();
  return keeper;
}
