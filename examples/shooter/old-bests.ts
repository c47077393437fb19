import type { Mounted } from 'tickwork/browser';
import { importBests, type ShooterSchema } from 'tickwork/shooter';

/** Where this page kept best scores before the game had a profile. It is only ever read. */
const KEY = 'tickwork:shooter:best';

function readTable(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // Storage is refused, which the page says by itself.
    return null;
  }
}

/** Takes the bests of an earlier visit into the profile. Doing so again changes nothing. */
export function importOldBests({ profile, notify }: Mounted<ShooterSchema>): void {
  const text = readTable();
  try {
    if (text !== null) profile.update((value) => importBests(value, JSON.parse(text)));
  } catch (error) {
    notify('Best scores cannot be read from an earlier visit.', { detail: String(error) });
  }
}
