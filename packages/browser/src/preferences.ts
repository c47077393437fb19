/** What this library's keys in `localStorage` start with. */
export const PREFIX = 'tickwork:';

/** A choice that the player made on this site, if storage can be read and has one. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Keeps a choice for later visits. If storage refuses, it tells the player, and the choice holds for this one. */
export function remember(name: string, value: string, notify: (message: string) => void): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    notify('This browser refused to store that choice, so it lasts only for this visit.');
  }
}
