import type { Mounted } from '../mounted';
import { actionButton, element } from './elements';

/** The words on a question's two buttons. */
export interface ConfirmOptions {
  /** Says what will happen, such as "Replace it". */
  readonly yes: string;
  /** The default is "Cancel". */
  readonly no?: string;
}

/** Asks in a modal dialog, over a game that waits. Escape, or `signal`, is a no. */
export function confirm(
  handle: Mounted,
  question: string,
  { yes, no = 'Cancel' }: ConfirmOptions,
  signal: AbortSignal,
): Promise<boolean> {
  if (signal.aborted) return Promise.resolve(false);
  const dialog = element('dialog', { role: 'alertdialog', 'aria-label': question, part: 'dialog' });
  const wasPaused = handle.getSnapshot().paused;
  return new Promise((resolve) => {
    function answer(agreed: boolean): void {
      signal.removeEventListener('abort', decline);
      dialog.close();
      dialog.remove();
      if (!wasPaused) handle.resume();
      resolve(agreed);
    }
    const decline = (): void => answer(false);

    // The first button gets the focus, so that a stray Enter destroys nothing.
    dialog.append(
      element('p', {}, question),
      actionButton(no, decline),
      actionButton(yes, () => answer(true)),
    );
    // Nor may the double click that raised the question answer it.
    dialog.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), true);
    dialog.oncancel = decline;
    signal.addEventListener('abort', decline);
    if (!wasPaused) handle.pause();
    handle.element.shadowRoot!.appendChild(dialog).showModal();
  });
}
