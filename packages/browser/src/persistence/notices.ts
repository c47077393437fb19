import type { Keeper, SaveNotice } from '@tickwork/host';
import type { PluginHost } from '../plugin';
import { download } from '../ui/files';
import type { NoticeOptions } from '../ui/notices';
import type { SaveFiles } from './save-files';

/** Storage answers in milliseconds, or else it is stuck. */
const PATIENCE_MS = 4000;
const NO_ANSWER =
  'Storage is not answering, so the game is not being saved. A saved game is safe, and goes on once it answers.';

type Action = NonNullable<NoticeOptions['actions']>[number];

/** Tells the player what has happened to their save, with what they can do about it, and logs what is the author's fault. */
export class SaveNotices {
  /** Takes away the notice that the game is not being saved. */
  private clearTrouble: (() => void) | undefined;

  constructor(private readonly host: PluginHost) {}

  /** A page that cannot import offers no export, since the file would be of no use there. */
  show(notice: SaveNotice, keeper: Keeper, files: SaveFiles, canImport: boolean): void {
    const { host } = this;
    const { kind, message } = notice;
    const detail =
      'problem' in notice ? notice.problem : 'error' in notice ? String(notice.error) : undefined;
    const tell = (...actions: Action[]): (() => void) =>
      host.notify(message, { sticky: true, detail, actions });
    const downloadOf = (text: string): Action => ({
      label: 'Download that save',
      keepOpen: true,
      run: () => download(`${host.game.id}-${kind}.save.json`, text),
    });

    switch (notice.kind) {
      case 'damaged':
        return void tell(downloadOf(notice.text));
      case 'newer':
      case 'unfit': {
        reportError(notice.error);
        const label = 'Start a new game';
        const run = (): void => void keeper.startAnew();
        const question = `${message} If you start a new game, the old one is put aside for that version.`;
        const untilThen = `${message} Until you start a new game, what you play here is not saved.`;
        void host.confirm(question, { yes: label, no: 'Not now' }).then((agreed) => {
          if (agreed) return run();
          const actions = [{ label, run }, downloadOf(notice.text)];
          this.setTrouble(host.notify(untilThen, { detail, actions }));
        });
        return;
      }
      case 'opensAgain':
        return void tell(
          { label: 'Open it', run: () => void files.import('the earlier one', notice.text) },
          { label: 'No thanks', run: () => void notice.decline() },
        );
      case 'notSaving':
        return this.setTrouble(
          canImport ? tell({ label: 'Export it', keepOpen: true, run: () => files.export() }) : tell(),
        );
      case 'unsavable':
        reportError(notice.error);
        return this.setTrouble(tell());
      case 'outdated':
        return this.setTrouble(tell({ label: 'Reload', run: () => location.reload() }));
      case 'savingAgain':
        this.setTrouble(undefined);
        return void host.notify(message);
      default:
        tell();
    }
  }

  /** Settles when `work` does, or when it has taken so long that the player is told. That notice goes when it ends. */
  watch(work: Promise<unknown>): Promise<unknown> {
    let clear: (() => void) | undefined;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        clear = this.host.notify(NO_ANSWER, { sticky: true });
        resolve(undefined);
      }, PATIENCE_MS);
      void work.then(resolve, reject).then(() => {
        clearTimeout(timer);
        clear?.();
      });
    });
  }

  private setTrouble(clear: (() => void) | undefined): void {
    this.clearTrouble?.();
    this.clearTrouble = clear;
  }
}
