import { reimport } from '../import/vite';
import { swapEdits } from './swap';

/**
 * Tickwork's plugin for Vite. Under the development server, a saved edit to a mounted game is swapped into the page,
 * and the run goes on. It also repeats `tickwork import` when a map or a sheet is saved, and before a build.
 */
export function tickwork(): { readonly name: string }[] {
  return [reimport(), swapEdits()];
}
