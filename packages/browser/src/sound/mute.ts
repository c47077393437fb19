import { recall, remember } from '../preferences';

let muted: boolean | undefined;
const listeners = new Set<() => void>();

/** Whether sound is off. It is one choice for every game of a site. */
export function isMuted(): boolean {
  return (muted ??= recall('muted') === 'true');
}

export function setMuted(value: boolean, notify: (message: string) => void): void {
  muted = value;
  remember('muted', String(value), notify);
  for (const listener of listeners) listener();
}

/** Calls `listener` when the choice is changed, in this tab or another. */
export function onMuteChange(listener: () => void, signal: AbortSignal): void {
  function reread(): void {
    muted = (recall('muted') ?? String(muted)) === 'true';
    listener();
  }
  // A page in the back/forward cache hears no storage events, nor does one with no game mounted.
  for (const type of ['storage', 'pageshow']) addEventListener(type, reread, { signal });
  if (listeners.size === 0) reread();
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}
