import { limits, type Config } from 'tickwork';
import type { Mounted } from 'tickwork/browser';
import { Draft } from './draft';
import { describeRefusal, readAsAny } from './file-reading';
import { acceptDropsAndPastes } from './file-sources';
import { hasProgress } from './progress';
import { section, tag } from './tag';

/** What a page knows of its game's files. */
export interface FileOptions {
  /** A small file for the player to edit. */
  readonly sample?: string;
  /** For a game with several kinds of file, the one that a text was most likely meant as. */
  likelyKind?(text: string): string;
}

/** Lets the player type, paste, drop or choose a file of a kind that the game declares, and plays it. */
export function fileLoader(mounted: Mounted, { sample = '', likelyKind }: FileOptions): HTMLElement {
  // An editor's map needs a reader, which these pages do not carry.
  const kinds = Object.entries(mounted.game.files ?? {}).flatMap(([kind, read]) =>
    'takesMap' in read ? [] : kind,
  );
  const what = new Intl.ListFormat('en', { type: 'disjunction' }).format(kinds);
  const original = mounted.sim.config;
  const draft = new Draft(mounted, sample, `Your ${what}`);
  const picker = tag('input', { type: 'file', hidden: true });
  const problem = tag('div', { className: 'problem', role: 'alert' });

  /** Asks only if there is something to lose. */
  async function mayLose(game: boolean, text: boolean, yes: string): Promise<boolean> {
    const losses = [game && 'ends the game that you are playing', text && 'replaces your text in the editor'];
    const question = losses.filter(Boolean).join(', and ');
    return question === '' || mounted.confirm(`This ${question}.`, { yes });
  }

  async function play(config: Config, text = draft.editor.value): Promise<void> {
    if (!(await mayLose(hasProgress(mounted, original), draft.isLostTo(text), 'Start a new game'))) return;
    if (text !== draft.editor.value) draft.replace(text);
    problem.replaceChildren();
    try {
      mounted.restart({ config });
    } catch (error) {
      return refuse(tag('p', {}, (error as Error).message));
    }
    mounted.resume();
    mounted.element.scrollIntoView({ block: 'nearest' });
    mounted.focus();
  }

  async function edit(text: string): Promise<void> {
    if (!(await mayLose(false, draft.isLostTo(text), 'Replace it'))) return;
    draft.replace(text);
    draft.editor.focus();
  }

  function refuse(...reasons: Node[]): void {
    problem.replaceChildren(...reasons);
    problem.scrollIntoView({ block: 'nearest' });
  }

  function read(text: string, name?: string): ReturnType<typeof readAsAny> {
    return readAsAny(mounted, [...new Set([likelyKind?.(text) ?? kinds[0], ...kinds])], text, name);
  }

  function playText(text: string, name?: string): void {
    const result = read(text, name);
    if ('config' in result) return void play(result.config, text);
    const mend = tag('button', { onclick: () => edit(text) }, 'Open it in the editor');
    refuse(...describeRefusal(result.error, text), ...(name ? [mend] : []));
  }

  /** A paste may be a slip of the hand in mid-game, so its refusal does not scroll the game away. */
  function playPasted(text: string): void {
    const result = read(text);
    if ('config' in result) return void play(result.config, text);
    mounted.notify('What you pasted cannot be played, so nothing has changed.', {
      detail: result.error.message,
      actions:
        text.length > limits.fileBytes
          ? []
          : [{ label: 'Open it in the editor', run: () => void edit(text) }],
    });
  }

  async function playFile(file: File): Promise<void> {
    const refuseFile = (why: string): void => refuse(tag('p', {}, `${file.name} ${why}.`));
    if (file.size > limits.fileBytes)
      return refuseFile(`is too large. A file may have ${limits.fileBytes / 1e6} MB at most`);
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return refuseFile('could not be read');
    if (text.includes('\0')) return refuseFile('is not plain text. Choose a text file, saved as UTF-8');
    playText(text, file.name);
  }

  acceptDropsAndPastes((given) => (typeof given === 'string' ? playPasted(given) : void playFile(given)));
  picker.onchange = () => {
    if (picker.files?.[0]) void playFile(picker.files[0]);
    // So that the same file, once mended, can be chosen again.
    picker.value = '';
  };

  return section(
    `Play your own ${what}`,
    tag(
      'p',
      {},
      'Edit this one, or drop or paste a file anywhere on the page. It never leaves your browser.',
    ),
    draft.editor,
    problem,
    tag(
      'div',
      { className: 'actions' },
      tag('button', { className: 'primary', onclick: () => playText(draft.editor.value) }, 'Play it'),
      tag('button', { onclick: () => picker.click() }, 'Choose a file'),
      tag('button', { onclick: () => edit(sample) }, 'Show the sample'),
      tag('button', { onclick: () => play(original) }, 'Back to the original'),
      picker,
    ),
  );
}
