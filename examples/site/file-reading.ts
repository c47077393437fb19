import { inFile, isInputError, loadFile, type Config, type InputError } from 'tickwork';
import type { Mounted } from 'tickwork/browser';
import { tag } from './tag';

/** How much of a long line is shown on each side of a fault. */
const CONTEXT = 30;

/** Reads text as the first of these kinds of file that it fits. If none, gives the refusal of the first. */
export function readAsAny(
  { game, sim }: Mounted,
  kinds: readonly string[],
  text: string,
  name?: string,
): { config: Config } | { error: InputError } {
  const errors: InputError[] = [];
  for (const kind of kinds) {
    try {
      return { config: inFile(name ?? `your ${kind}`, () => loadFile(game, kind, text, sim.config)) };
    } catch (error) {
      if (!isInputError(error)) throw error;
      errors.push(error);
    }
  }
  return { error: errors[0] };
}

/** A refusal, with the line that it is about and a mark under its column. */
export function describeRefusal(error: InputError, text: string): Node[] {
  const { line, column = 1 } = error.place;
  const message = tag('p', {}, error.message);
  const found = line && text.replace(/^\uFEFF/, '').split(/\r{0,2}\n|\r/, line)[line - 1];
  if (!found) return [message];
  const from = Math.max(0, column - 1 - CONTEXT);
  const shown = found.slice(from, column + CONTEXT).replaceAll('\t', ' ');
  const margin = `${line} | `;
  return [message, tag('pre', {}, `${margin}${shown}\n${' '.repeat(margin.length + column - 1 - from)}^`)];
}
