import { recall, remember } from '../preferences';

/** How loud the player wants every game of a site. Volumes go from 0 to 1. */
export interface Volumes {
  readonly muted: boolean;
  readonly soundVolume: number;
  readonly musicVolume: number;
}

let chosen: Volumes | undefined;
const listeners = new Set<() => void>();

/** What storage holds, or else what was chosen on this visit. */
function reread(): Volumes {
  const volume = (name: 'soundVolume' | 'musicVolume'): number => {
    const stored = parseFloat(recall(name) ?? '');
    return stored >= 0 && stored <= 1 ? stored : (chosen?.[name] ?? 1);
  };
  const muted = (recall('muted') ?? String(chosen?.muted)) === 'true';
  return (chosen = { muted, soundVolume: volume('soundVolume'), musicVolume: volume('musicVolume') });
}

export function volumes(): Volumes {
  return chosen ?? reread();
}

export function chooseVolume<Name extends keyof Volumes>(
  name: Name,
  value: Volumes[Name],
  notify: (message: string) => void,
): void {
  chosen = { ...volumes(), [name]: value };
  remember(name, String(value), notify);
  for (const listener of listeners) listener();
}

/** Calls `listener` when a choice is changed, in this tab or another. */
export function onVolumeChange(listener: () => void, signal: AbortSignal): void {
  function refresh(): void {
    reread();
    listener();
  }
  // A page in the back/forward cache hears no storage events, nor does one with no game mounted.
  for (const type of ['storage', 'pageshow']) addEventListener(type, refresh, { signal });
  if (listeners.size === 0) refresh();
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}
