import { inFile, limits, stringifyReplay, unexpected } from '@tickwork/core';
import type { PluginHost } from '../plugin';
import { actionButton, element } from '../ui/elements';
import { download, filePicker } from '../ui/files';
import { readLink, writeLink } from './link';
import type { TimeTravel } from './time-travel';

/** A replay with the largest starting save. */
const MOST_BYTES = limits.replayBytes + limits.saveBytes;

/** Returns whether it could. Safari allows it only during the click itself, so the text is taken as a promise. */
async function copy(text: Promise<string>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    return true;
  } catch {
    // A page that is not secure has no clipboard, and any page may be refused it.
    return false;
  }
}

/** The buttons that move replays in and out, and the place where they say how it went. */
export function createSharing(
  host: PluginHost,
  travel: TimeTravel,
): { buttons: HTMLElement[]; outcome: HTMLElement } {
  const { game, signal } = host;
  const outcome = element('div', { class: 'outcome', role: 'status' });
  const say = (text: string, ...more: Node[]): void =>
    outcome.replaceChildren(element('p', {}, text), ...more);

  async function attempt(failure: string, act: () => unknown): Promise<void> {
    try {
      await act();
    } catch (error) {
      outcome.replaceChildren(element('p', { class: 'problem' }, `${failure}: ${(error as Error).message}`));
    }
  }

  const openFile = (file: File): unknown =>
    attempt('Cannot open the replay', async () => {
      if (file.size > MOST_BYTES)
        throw unexpected(file.size, `at most ${MOST_BYTES} bytes`, { file: file.name });
      const text = await file.text();
      if (signal.aborted) return;
      inFile(file.name, () => travel.watch(text));
      say(`Opened ${file.name}`);
    });

  const openLink = (): unknown =>
    attempt('Cannot open the link', async () => {
      const shared = await readLink(game.id);
      if (!shared || signal.aborted) return;
      travel.watch(shared.text, shared.tick);
      say('Opened the replay in the link.');
    });

  async function copyLink(): Promise<void> {
    const writing = writeLink(travel.timeline.replay(), host.sim.tick);
    const [link, copied] = await Promise.all([writing, copy(writing)]);
    const field = element('input', { type: 'text', readonly: '', 'aria-label': 'Link', value: link });
    field.onfocus = () => field.select();
    say(copied ? 'Copied a link to this tick.' : 'Copy this link to this tick:', field);
  }

  // A page may take other files for its game, so over the game itself only JSON is for the inspector.
  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !(event.composedPath().includes(host.panel) || /\.json$/i.test(file.name))) return;
    event.preventDefault();
    openFile(file);
  }
  host.element.addEventListener('drop', onDrop, { signal });
  host.element.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    { signal },
  );
  addEventListener('hashchange', openLink, { signal });
  // After a swap the run goes on, be it the link's or one that was played since.
  if (!host.swapped) openLink();

  const picker = filePicker(openFile);
  const save = (): void => download(`${game.id}.replay.json`, stringifyReplay(travel.timeline.replay()));
  const open = actionButton('Open', () => picker.click());
  open.title = 'Open a replay, or drop one here';
  const buttons = [
    actionButton('Download', () => attempt('Cannot write the replay', save)),
    open,
    actionButton('Copy link', () => attempt('Cannot make a link', copyLink)),
    picker,
  ];
  return { buttons, outcome };
}
