import { InputError } from '../errors';
import { limits } from '../limits';
import { floor, max } from '../math/exact';
import { countValues } from '../values/count';
import { checkLength } from './text';

const CHARACTERS_A_VALUE = 6;
const QUOTE = 34;
const COMMA = 44;
const COLON = 58;
const BACKSLASH = 92;
// A brace is its bracket with one more bit set.
const BRACE_BIT = 32;
const OPEN = 123;
const CLOSE = 125;

/**
 * Refuses JSON text that would take far more time or memory to parse than its length suggests, and counts its
 * keys. What is written passes the same check, so that no file is made that could not be opened.
 */
export function checkJsonSize(text: string, maxBytes: number): number {
  checkLength(text, maxBytes);
  const mostValues = floor(maxBytes / CHARACTERS_A_VALUE);
  const mostKeys = floor(maxBytes / 160);
  const keysAtDepth = new Int32Array(limits.nesting + 1);
  let depth = 0;
  let values = 0;
  let keys = 0;
  for (let at = 0, quoted = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (quoted) {
      if (code === BACKSLASH) at++;
      else quoted = code !== QUOTE;
    } else if (code === QUOTE) quoted = true;
    else if (code === COMMA) values++;
    else if (code === COLON) {
      keys++;
      if (++keysAtDepth[depth] > mostKeys)
        throw new InputError(`found more than the limit of ${mostKeys} keys in one object`);
    } else if ((code | BRACE_BIT) === CLOSE && depth > 0) depth--;
    else if ((code | BRACE_BIT) === OPEN) {
      if (++depth > limits.nesting)
        throw new InputError(`found deeper nesting than the limit of ${limits.nesting} levels`);
      keysAtDepth[depth] = 0;
      values++;
    }
  }
  if (values > mostValues) throw new InputError(`found more than the limit of ${mostValues} values`);
  return keys;
}

/** How much of a limit in characters a value takes as JSON, by its length or by its number of values. */
export function weighJson(value: unknown): number {
  return max(JSON.stringify(value).length, countValues(value) * CHARACTERS_A_VALUE);
}
