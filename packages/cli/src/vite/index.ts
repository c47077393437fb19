import { reimport } from '../import/vite';
import { roomsPlugin } from './rooms';
import { swapEdits } from './swap';

/** What else the development server does. */
export interface TickworkOptions {
  /**
   * The modules, from Vite's root, whose games get rooms for online play at `/rooms/<game id>`. A module may export a
   * `roomConfig` for them. A room keeps the rules that were saved when it was made.
   */
  readonly rooms?: string | readonly string[];
}

/**
 * Tickwork's plugin for Vite. Under the development server, a saved edit to a mounted game is swapped into the page,
 * and the run goes on. It also repeats `tickwork import` when a map or a sheet is saved, and before a build.
 */
export function tickwork({ rooms }: TickworkOptions = {}): { readonly name: string }[] {
  return [reimport(), swapEdits(), ...(rooms ? [roomsPlugin([rooms].flat())] : [])];
}
