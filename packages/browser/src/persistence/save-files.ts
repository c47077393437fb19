import { hashValue, inFile, isInputError, limits, type Sim } from '@tickwork/core';
import type { Keeper } from '@tickwork/host';
import type { PluginHost } from '../plugin';
import { download } from '../ui/files';

/** Moves a kept game to and from files. Nothing replaces it without the player's word. */
export class SaveFiles {
  constructor(
    private readonly host: PluginHost,
    private readonly keeper: Keeper,
    /** Call just before the kept game is replaced. */
    private readonly beforeReplacing: () => void,
    private readonly refuseImport?: (sim: Sim) => string | undefined,
  ) {}

  get canUndo(): boolean {
    return this.keeper.canUndoImport;
  }

  export(): void {
    download(`${this.host.game.id}.save.json`, this.keeper.exportSave());
  }

  async importFile(file: File): Promise<void> {
    if (file.size > limits.saveBytes) return this.refuse(`${file.name} is too large to be a save.`);
    await file.text().then(
      (text) => this.import(file.name, text),
      (error: unknown) => this.refuse(`${file.name} could not be read.`, error),
    );
  }

  async import(name: string, text: string): Promise<void> {
    const { host, keeper } = this;
    let sim: Sim;
    try {
      sim = inFile(name, () => keeper.previewSave(text));
    } catch (error) {
      return this.refuse(`${name} is not a save that this game can open.`, error);
    }
    const reason = this.refuseImport?.(sim);
    if (reason) return this.refuse(reason);
    const differs = hashValue(sim.config) !== hashValue(keeper.sim.config);
    const settings = differs ? ' It has other settings, which then apply.' : '';
    const question = `Replace your game with ${name}?${settings} You can undo this later.`;
    if (!(await host.confirm(question, { yes: 'Replace my game', no: 'Keep my game' }))) return;
    this.beforeReplacing();
    void keeper.importSave(text);
    host.notify(`Imported ${name}.`);
  }

  async undoImport(): Promise<void> {
    const question = 'Go back to the game that you had before the import? It takes the place of this one.';
    if (!(await this.host.confirm(question, { yes: 'Go back', no: 'Keep this game' }))) return;
    this.beforeReplacing();
    try {
      void this.keeper.undoImport();
    } catch (error) {
      this.host.notify('This version of the game cannot open your earlier one.', { detail: detailOf(error) });
    }
  }

  private refuse(reason: string, error?: unknown): void {
    const detail = error === undefined ? undefined : detailOf(error);
    this.host.notify(`Nothing was imported. ${reason}`, { sticky: true, detail });
  }
}

const detailOf = (error: unknown): string => (isInputError(error) ? error.message : String(error));
