import { hasAttention } from './attention';
import { keysOf, pauseBindingOf } from './bindings';
import type { InputCollector } from './collector';

/** What the player's devices can do to a game besides play it. */
export interface PauseSwitch {
  /** Whether the game stands still, for whatever reason. */
  readonly stopped: boolean;
  /** Whether it does so until the player is back. */
  readonly awaitsPlayer: boolean;
  togglePause(): void;
}

/** A mounted game's outermost element, and the one that takes the focus. */
type Elements = Readonly<Record<'root' | 'screen', HTMLElement>>;

const SCROLLS = /^(Arrow|Space)/;
const ACTIVATES = /^(Space|(Numpad)?Enter)$/;

/** Whether whatever has the focus has no use of its own for this key. */
function isFree(event: KeyboardEvent, { root, screen }: Elements): boolean {
  const path = event.composedPath();
  const [target] = path;
  const claimsKeys = (node: EventTarget): boolean =>
    node instanceof Element && node.matches('dialog, [part=panel]') && !node.contains(root);
  if (path.some(claimsKeys)) return false;
  if (!(target instanceof HTMLElement) || target.isContentEditable) return false;
  if (target.matches('button, a[href], summary')) return !ACTIVATES.test(event.code);
  // A box that holds the game, such as a dialog, may have been given the focus in its stead.
  return target === screen || target.contains(root) || target === document.body;
}

/** Feeds physical keys to a game while it has the player's attention. */
export function listenToKeyboard(
  frame: Elements,
  input: InputCollector,
  pause: PauseSwitch,
  signal: AbortSignal,
): void {
  const isBound = (matches: (code: string) => boolean): boolean =>
    Object.values(input.heard).some((control) => keysOf(control).some(matches));

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const modifier = event.metaKey ? 'Meta' : event.ctrlKey ? 'Control' : event.altKey ? 'Alt' : '';
    const isShortcut = modifier !== '' && !isBound((key) => key.startsWith(modifier));
    if (isShortcut || code === 'Tab' || event.defaultPrevented) return;
    if (!hasAttention(frame.root) || !isFree(event, frame)) return;
    const bound = isBound((key) => key === code);
    if (pauseBindingOf(input.controls).keys.includes(code)) {
      if (!repeat) pause.togglePause();
      // Firefox can be set to search the page for any letter that is typed, and then takes the focus.
      if (code === 'KeyP') event.preventDefault();
    } else if (bound && pause.awaitsPlayer) {
      // The key that wakes a game is not also a move in it.
      if (!repeat) pause.togglePause();
      event.preventDefault();
    } else {
      if (bound && !repeat) {
        if (!pause.stopped) input.seating?.pressed(code);
        input.switches.set(code, true);
      }
      if (!pause.stopped && (bound || (SCROLLS.test(code) && isBound((key) => SCROLLS.test(key)))))
        event.preventDefault();
    }
  }

  function onKeyUp({ code, key }: KeyboardEvent): void {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (key === 'Meta') input.switches.releaseAll();
    input.switches.set(code, false);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  // Neither a window without the focus nor a page under its context menu hears a key come up.
  addEventListener('blur', () => input.releaseAll(), { signal });
  addEventListener('contextmenu', (event) => event.defaultPrevented || input.releaseAll(), { signal });
}
