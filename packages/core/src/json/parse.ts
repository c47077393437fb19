import { InputError, isInputError } from '../errors';
import { limits } from '../limits';
import { isArray } from '../values/plain';
import { placeOfPath, throwJsonFault } from './faults';
import { checkJsonSize } from './size';
import { checkText, checkWrittenText } from './text';

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  let count = 0;
  if (isArray(value)) for (const item of value) count += countKeys(item);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key]);
  return count;
}

/** Parses the text of a JSON file within the limits. A fault is an {@link InputError} with its line and column. */
export function parseJson(text: string, maxBytes: number = limits.fileBytes): unknown {
  const clean = checkText(text, maxBytes);
  const writtenKeys = checkJsonSize(clean, maxBytes);
  let value: unknown;
  try {
    value = JSON.parse(clean);
  } catch {
    throwJsonFault(clean);
  }
  // JSON.parse keeps the last of two equal keys in silence.
  return countKeys(value) === writtenKeys ? value : throwJsonFault(clean);
}

/**
 * Parses a JSON file and hands it to `read`. An {@link InputError} from `read` that has a path gains its line and
 * column. `root` is what such paths start with, if anything.
 */
export function readJson<T>(text: string, read: (value: unknown) => T, root = ''): T {
  const clean = checkWrittenText(text);
  const value = parseJson(clean);
  try {
    return read(value);
  } catch (error) {
    if (!isInputError(error) || error.place.path === undefined) throw error;
    throw new InputError(error.problem, {
      ...placeOfPath(clean, error.place.path, root),
      ...error.place,
    });
  }
}
