import { createSim, type AnyInput, type Command, type Game, type Schema, type Sim } from '@tickwork/core';
import { readDatedSave, undoFalseAbsence, writeDatedSave } from './dated-save';
import { DatedSim } from './dated-sim';
import type { Keeper, KeepOptions } from './keeper-types';
import { noticeOf } from './notices';
import { Slot } from './slot';
import { UnsavedActions } from './unsaved-actions';
import { readClock } from './wall-clock';

class SimKeeper implements Keeper {
  loaded = false;
  private dated: DatedSim;
  private readonly slot: Slot;
  private readonly unsaved: UnsavedActions;
  /** The game that an import or restart replaced, until the one that replaced it is saved. */
  private replaced: string | undefined;
  private nextSave: Promise<void> | undefined;
  private failing: 'notSaving' | 'unsavable' | null = null;
  private outdated = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly game: Game,
    private readonly options: KeepOptions,
  ) {
    this.slot = new Slot(game, options.storage, options.key, options.onNotice);
    this.unsaved = new UnsavedActions(options.realTime);
    this.dated = DatedSim.asOf(options.sim ?? createSim(game, options), this.now);
  }

  get sim(): Sim {
    return this.dated.sim;
  }

  get ticksDue(): number {
    return this.options.realTime ? this.dated.ticksUntil(this.now) : 0;
  }

  get blocked(): boolean {
    return this.slot.refusal !== null && !this.outdated;
  }

  get canUndoImport(): boolean {
    return this.slot.imports.last !== undefined;
  }

  async open(): Promise<void> {
    const { slot, options } = this;
    await this.withStorage(async () => {
      const found = await slot.open((await slot.changed()) ?? null, this.now);
      this.loaded = found !== null;
      this.dated = found ?? this.dated;
      if (slot.refusal) options.onNotice(slot.refusal);
      await slot.imports.load();
      const text = slot.refusal ? null : await slot.reopenable(this.now);
      if (text === null) return;
      const decline = (): Promise<void> => this.withStorage(() => slot.unshelve(text));
      options.onNotice({ ...noticeOf('opensAgain'), text, decline });
    });
    this.stopWatching = slot.watch(() => void this.withStorage(() => this.pull()));
  }

  catchUp(spare = 0, { withinMs = Infinity } = {}): number {
    const { options, now } = this;
    if (!options.realTime) return 0;
    const undone = undoFalseAbsence(this.dated, now);
    if (undone) {
      this.dated = undone;
      this.unsaved.clear();
      options.onNotice(noticeOf('clockCorrected'));
      options.onReplace?.(undone.sim);
    }
    return this.dated.catchUp(now, spare, withinMs);
  }

  send(commands: readonly Command[]): void {
    if (commands.length === 0) return;
    this.catchUp();
    this.dated.act({ commands }, this.options.realTime);
    this.acted({ commands });
  }

  acted(input: AnyInput): void {
    this.dated.acted();
    if (!this.slot.refusal) this.unsaved.add(input, this.dated.at);
  }

  save(): Promise<void> {
    const { slot } = this;
    // A save that has not begun will hold this state too.
    return (this.nextSave ??= this.withStorage(async () => {
      this.nextSave = undefined;
      if (!slot.wasRead) await this.pull();
      while (!slot.refusal && !(await this.push())) await this.pull();
    }));
  }

  saveAtClosing(): void {
    const text = this.textToStore();
    const leave = async (): Promise<unknown> => text !== null && this.slot.leaveAtClosing(text);
    leave().catch((error: unknown) => this.fail('notSaving', error));
  }

  reopen(): Promise<void> {
    // They are in what was left at closing, and so in any game that has gone on from it.
    this.unsaved.clear();
    return this.withStorage(() => this.pull(true));
  }

  exportSave(): string {
    const { dated } = this;
    return writeDatedSave(this.options.realTime ? dated : DatedSim.asOf(dated.sim, this.now, dated.chosen));
  }

  previewSave(text: string): Sim {
    return readDatedSave(this.game, text, this.now).sim;
  }

  importSave(text: string): Promise<void> {
    const { slot } = this;
    const dated = readDatedSave(this.game, text, this.now);
    const before = this.blocked ? null : (this.textToStore() ?? slot.lastSaved);
    if (before !== null) slot.imports.add(before);
    const unshelveIfSaved = async (): Promise<void> => (this.failing ? undefined : slot.unshelve(text));
    return this.goOnFrom(dated).then(() => this.withStorage(unshelveIfSaved));
  }

  undoImport(): Promise<void> {
    const { imports } = this.slot;
    const text = imports.last;
    if (text === undefined) return Promise.resolve();
    const dated = readDatedSave(this.game, text, this.now);
    imports.remove(text);
    return this.goOnFrom(dated);
  }

  replace(sim: Sim): Promise<void> {
    const chosen = sim.config === this.sim.config ? this.dated.chosen : undefined;
    const dated = DatedSim.asOf(sim, this.now, chosen);
    // To restart a stand-in is not to give up the stored game, which the player has not seen yet.
    if (this.slot.wasRead) this.supersede(dated);
    else this.dated = dated;
    return this.save();
  }

  async startAnew(): Promise<void> {
    if (this.blocked) await this.withStorage(() => this.slot.shelve());
    await this.save();
  }

  close(): void {
    this.stopWatching?.();
  }

  private get now(): number {
    return readClock(this.options.now);
  }

  private goOnFrom(dated: DatedSim): Promise<void> {
    this.supersede(dated);
    const saved = this.startAnew();
    this.options.onReplace?.(dated.sim);
    return saved;
  }

  private supersede(dated: DatedSim): void {
    this.replaced ??= this.slot.lastSaved ?? '';
    this.dated = dated;
    this.unsaved.clear();
  }

  /** Null for state that cannot be saved, which is the game's fault and not the storage's. */
  private textToStore(): string | null {
    try {
      return this.exportSave();
    } catch (error) {
      this.fail('unsavable', error);
      return null;
    }
  }

  /** Returns false if someone else has saved first. */
  private async push(): Promise<boolean> {
    const { replaced, dated } = this;
    const forgetActions = this.unsaved.mark();
    const text = this.textToStore();
    if (text === null) return true;
    if (replaced) await this.slot.keepReplaced(replaced);
    await this.slot.imports.storeAdded();
    if (!(await this.slot.commit(text, forgetActions))) return false;
    if (dated === this.dated) {
      this.replaced = undefined;
      await this.slot.imports.storeRemoved();
    }
    if (this.failing) this.options.onNotice(noticeOf('savingAgain'));
    this.failing = null;
    return true;
  }

  /** Goes on from what someone else has saved, if anyone has. */
  private async pull(withClosing = !this.slot.wasRead): Promise<void> {
    const { slot, options, blocked } = this;
    const isStandIn = !slot.wasRead || blocked;
    const text = await (withClosing ? slot.changedOrLeft() : slot.changed());
    if (text === undefined || this.outdated) return;
    await slot.imports.load();
    const theirs = await slot.open(text, this.now, withClosing);
    if (slot.refusal) {
      this.outdated = !isStandIn;
      if (!blocked) options.onNotice(isStandIn ? slot.refusal : noticeOf('outdated'));
      return;
    }
    // This game is no older than the backup, and has had its actions already.
    if (!theirs || (!isStandIn && slot.lastSaved === null)) return;
    if (this.replaced === undefined || blocked) return this.adopt(theirs, isStandIn);
    this.replaced = writeDatedSave(theirs);
    if (isStandIn) slot.imports.add(this.replaced);
  }

  /** The slot may now write over their save, so their game becomes this one before anything can fail. */
  private async adopt(theirs: DatedSim, isStandIn: boolean): Promise<void> {
    const standIn = isStandIn && this.textToStore();
    this.dated = theirs;
    this.replaced = undefined;
    // The stored game could not be had at the start, so a stand-in's actions are not for it.
    if (isStandIn) this.unsaved.clear();
    try {
      this.unsaved.repeatIn(theirs);
    } catch (error) {
      this.fail('unsavable', error);
    }
    this.options.onReplace?.(theirs.sim);
    if (standIn) await this.slot.keepReplaced(standIn);
  }

  private withStorage(work: () => Promise<void>): Promise<void> {
    return this.slot.inTurn(work).catch((error: unknown) => this.fail('notSaving', error));
  }

  private fail(kind: 'notSaving' | 'unsavable', error: unknown): void {
    if (this.failing !== kind) this.options.onNotice({ ...noticeOf(kind), error });
    this.failing = kind;
  }
}

/** Loads a game, or starts one, to be kept while it runs. Call `catchUp` to bring a real-time one to the present. */
export function keepSim<S extends Schema>(
  game: Game<S>,
  options: NoInfer<KeepOptions<S>>,
): Promise<Keeper<S>>;
export async function keepSim(game: Game, options: KeepOptions): Promise<Keeper> {
  const keeper = new SimKeeper(game, options);
  await keeper.open();
  return keeper;
}
