import { internalsOf } from '../internals';
import type { PluginHost } from '../plugin';
import { actionButton, element } from '../ui/elements';
import { filePicker } from '../ui/files';
import { fillPanel } from '../ui/plugin-panel';
import type { SaveFiles } from './save-files';

const STYLES = `
div { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; padding: 0 12px 12px }
p, label { display: block; margin: 0; padding: 0 12px 12px; text-align: center; color: var(--accent) }
p:empty, div:empty, [hidden] { display: none }
progress { margin-inline-start: 8px; vertical-align: middle; accent-color: var(--accent) }`;

const SHOWING_A_COPY = 'This is a copy, which is not saved. Your own game is safe.';
const SHOWING_A_MATCH = 'An online match is not saved. Your own game is safe.';

/** What the player sees of their save, under the game. */
export class SavePanel {
  private readonly remark = element('p', { role: 'status' });
  private readonly progress = element('progress');
  private readonly catchingUp = element('label', { hidden: '' }, 'Catching up', this.progress);
  private readonly buttons = element('div');
  private showsCopy = false;

  constructor(private readonly host: PluginHost) {
    fillPanel(host.panel, STYLES, this.catchingUp, this.remark, this.buttons);
  }

  /** The buttons are for the kept game, so they do nothing while another is on show. */
  showCopy(isCopy: boolean): void {
    this.showsCopy = isCopy;
    const remark = internalsOf(this.host).playback.run.match ? SHOWING_A_MATCH : SHOWING_A_COPY;
    this.remark.textContent = isCopy ? remark : '';
    for (const button of this.buttons.querySelectorAll('button')) button.disabled = isCopy;
  }

  showProgress(share: number | null): void {
    this.catchingUp.hidden = share === null;
    this.progress.value = share ?? 0;
  }

  offer(files: SaveFiles): void {
    const picker = filePicker((file) => this.showsCopy || void files.importFile(file));
    const undo = actionButton('Undo import', () => void files.undoImport());
    const update = (): unknown => undo.toggleAttribute('hidden', !files.canUndo);
    this.host.signal.addEventListener('abort', this.host.subscribe(update));
    update();
    this.buttons.append(
      actionButton('Export save', () => files.export()),
      actionButton('Import save', () => picker.click()),
      undo,
      picker,
    );
    this.showCopy(this.showsCopy);
  }
}
