import { inFile, isInputError, limits, type Schema } from '@tickwork/core';
import type { Keeper, SaveNotice } from '@tickwork/host';
import type { PluginHost } from '../plugin';
import { download } from '../ui/covers';
import { actionButton, adoptStyles, element } from '../ui/elements';

const STYLES = `
div { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; padding: 0 12px 12px }
p { margin: 0; padding: 0 12px 12px; text-align: center; color: var(--accent) }
p:empty, [hidden] { display: none }
button { min-height: 40px; padding: 0 14px; font: inherit; color: inherit; background: #8882; cursor: pointer;
  border: 1px solid #8884; border-radius: 8px }
button:focus-visible { outline: 2px solid var(--accent) }`;

/** What the player sees of their save, under the game. */
export class SavePanel<S extends Schema> {
  private readonly buttons = element('div');
  private readonly trouble = element('p', { role: 'alert' });
  private readonly remarks = element('p', { role: 'status' });

  constructor(private readonly host: PluginHost<S>) {
    const shadow = host.panel.attachShadow({ mode: 'open' });
    adoptStyles(shadow, STYLES);
    shadow.append(this.trouble, this.remarks, this.buttons);
    this.buttons.hidden = true;
  }

  /** What is so for now stays under the game until it is over. What has happened is a message to dismiss. */
  show(notice: SaveNotice): void {
    const { kind, message } = notice;
    if (kind === 'notSaving' || kind === 'outdated' || kind === 'savingAgain')
      this.trouble.textContent = kind === 'savingAgain' ? '' : message;
    this.host.notify(message, { sticky: kind !== 'savingAgain' && kind !== 'notSaving' });
    if ('text' in notice) {
      const name = `${this.host.game.id}-${kind}.save.json`;
      this.add(actionButton(`Download the ${kind} save`, () => download(name, notice.text)));
    }
  }

  remark(message: string): void {
    this.remarks.textContent = message;
  }

  offerFiles(keeper: Keeper<S>): void {
    const { host } = this;
    const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: '' });
    let beforeImport = '';
    const undo = actionButton('Undo import', () => {
      void keeper.importSave(beforeImport);
      undo.hidden = true;
    });
    undo.hidden = true;

    async function importFile(file: File): Promise<void> {
      if (file.size > limits.saveBytes) return void host.notify(`${file.name} is too large to be a save.`);
      try {
        const text = await file.text();
        const before = keeper.exportSave();
        void inFile(file.name, () => keeper.importSave(text));
        beforeImport = before;
        undo.hidden = false;
        host.notify(`Imported ${file.name}.`);
      } catch (error) {
        const why = isInputError(error) ? error.message : `${file.name} could not be read`;
        host.notify(`Nothing was imported. ${why}.`, { sticky: true });
      }
    }

    picker.onchange = () => {
      const file = picker.files?.[0];
      if (file) void importFile(file);
      // So that the same file can be chosen again.
      picker.value = '';
    };
    this.add(
      actionButton('Export save', () => download(`${host.game.id}.save.json`, keeper.exportSave())),
      actionButton('Import save', () => picker.click()),
      undo,
      picker,
    );
  }

  private add(...parts: HTMLElement[]): void {
    this.buttons.append(...parts);
    this.buttons.hidden = false;
  }
}
