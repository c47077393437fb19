import { actionButton, details, element } from './elements';
import { dismiss, type Frame } from './frame';

const SHOWN_MS = 7000;
const MOST_PASSING = 3;

/** What a notice has besides its message. */
export interface NoticeOptions {
  /** Keeps it until it is closed. One with actions or a detail is always kept. */
  readonly sticky?: boolean;
  /** What a programmer would want to know, which the player can unfold. */
  readonly detail?: string;
  /** Buttons. A press closes the notice, unless the action says `keepOpen`. */
  readonly actions?: readonly { readonly label: string; readonly keepOpen?: boolean; run(): void }[];
}

/** Shows a message, and returns the function that takes it away. */
export type Notify = (message: string, options?: NoticeOptions) => () => void;

/** Makes the list of notices, which lies beside the toolbar so that it hides nothing of the game. */
export function createNotices(frame: Frame): Notify {
  const list = element('div', { class: 'notices', part: 'notices', role: 'status' });
  frame.footer.prepend(list);
  return (message, { sticky, detail, actions = [] } = {}) => {
    const same = [...list.children].find(({ firstChild }) => firstChild!.textContent === message);
    const stale = same ?? [...list.querySelectorAll('.passing')].at(-MOST_PASSING);
    if (stale) dismiss(stale, frame);

    const notice = list.appendChild(element('div', { class: 'notice' }, element('p', {}, message)));
    const close = (): void => dismiss(notice, frame);
    for (const action of actions) {
      const act = (): void => {
        if (!action.keepOpen) close();
        action.run();
      };
      notice.append(actionButton(action.label, act));
    }
    if (detail) notice.append(details(detail));
    const closeMark = notice.appendChild(actionButton('×', close));
    closeMark.className = 'close';
    closeMark.ariaLabel = 'Close';
    if (!sticky && !detail && actions.length === 0) {
      notice.classList.add('passing');
      setTimeout(close, SHOWN_MS);
    }
    return close;
  };
}
