import { InputError, isInputError, quote, unexpected, type Place } from '@tickwork/core';
import type { Line } from '@tickwork/kit';

/** A word of a line, or a `key=value` pair. */
export interface Token {
  /** In small letters. */
  readonly key: string;
  /** Without its quotes; `undefined` for a word with no `=`. */
  readonly value: string | undefined;
  readonly keyPlace: Place;
  readonly valuePlace: Place;
}

/** Splits a line into words, commas and pairs. A value with spaces needs double quotes. */
export function readTokens({ text, line, column }: Line): Token[] {
  // A comma belongs to a value only before a digit, so that a decimal comma is seen for what it is.
  const pattern = /([^\s=,]+|,)(?:(\s*=\s*)("[^"]*"|(?:[^\s,]|,(?=\d))*))?\s*/y;
  const tokens: Token[] = [];
  while (pattern.lastIndex < text.length) {
    const keyPlace = { line, column: column + pattern.lastIndex };
    const match = pattern.exec(text);
    if (!match) throw new InputError('found "=", expected a key before it', keyPlace);
    const [, key, equals = '', written] = match;
    const valuePlace = { line, column: keyPlace.column + key.length + equals.length };
    const quoted = /^"[^"]*"$/.test(written);
    if (equals && !quoted) {
      if (written === '' || written.includes('='))
        throw new InputError(`found no value for ${quote(key)}, or no space after it`, valuePlace);
      if (/["“”«»]/.test(written))
        throw unexpected(written, 'a value between two plain double quotes', valuePlace);
    }
    tokens.push({
      key: key.toLowerCase(),
      value: quoted ? written.slice(1, -1) : written,
      keyPlace,
      valuePlace,
    });
  }
  return tokens;
}

/** Checks that tokens are pairs, with no key twice. */
export function asPairs(tokens: readonly Token[]): (Token & { readonly value: string })[] {
  const seen = new Set<string>();
  return tokens.map(({ value, ...token }) => {
    if (value === undefined)
      throw unexpected(token.key, 'key=value (a value with spaces needs double quotes)', token.keyPlace);
    if (seen.has(token.key))
      throw new InputError(`found ${quote(token.key)} twice, expected it once`, token.keyPlace);
    seen.add(token.key);
    return { ...token, value };
  });
}

export function readNumber(text: string, place: Place): number {
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text) && !/^[1-9]\d{0,2}\.000$/.test(text)) return Number(text);
  const hint = /^-?\d+[,.]\d+$/.test(text) ? ' with a point for decimals, and no mark between thousands' : '';
  throw unexpected(text, `a number${hint}`, place);
}

/** The sign is required, since without it the number could be meant as hit points. */
export function readPercent(text: string, place: Place): number {
  if (!text.endsWith('%')) throw unexpected(text, 'a percentage, such as 150%', place);
  return readNumber(text.slice(0, -1), place);
}

export function readChoice<Name extends string>(
  what: string,
  text: string,
  names: readonly Name[],
  place: Place,
): Name {
  const name = names.find((known) => known === text.toLowerCase());
  if (name !== undefined) return name;
  throw new InputError(
    `unknown ${what} ${quote(text)}, expected one of ${names.map(quote).join(', ')}`,
    place,
  );
}

/** Runs `read`, and gives `place` to an `InputError` that has none. */
export function atPlace<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isInputError(error) ? new InputError(error.problem, { ...place, ...error.place }) : error;
  }
}
