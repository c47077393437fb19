import { reimport } from '../import/vite';
import { roomsPlugin, type RoomsModule } from './rooms';
import { swapEdits } from './swap';

export type { RoomsModule };

/** What else the development server does. */
export interface TickworkOptions {
  /** Serves rooms for online play at `/rooms/<game id>`. A room keeps the rules that were saved when it was made. */
  readonly rooms?: RoomsModule | readonly RoomsModule[];
}

/**
 * Tickwork's plugin for Vite. Under the development server, a saved edit to a mounted game is swapped into the page,
 * and the run goes on. It also repeats `tickwork import` when a map or a sheet is saved, and before a build.
 */
export function tickwork({ rooms }: TickworkOptions = {}): { readonly name: string }[] {
  return [reimport(), swapEdits(), ...(rooms ? [roomsPlugin([rooms].flat())] : [])];
}
