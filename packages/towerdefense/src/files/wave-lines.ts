import { InputError, unexpected, type Place } from '@tickwork/core';
import type { Line } from '@tickwork/kit';
import { BOUNDS, checkNumber, MOST_SQUADS } from '../bounds';
import type { Squad, Wave } from '../game-map';
import { asPairs, readChoice, readNumber, readPercent, readTokens, type Token } from './pairs';

/** The word that starts a wave's line, with its colon if it has one. */
export const WAVE_WORD = /^wave\b\s*:?\s*/i;

function readSquad(
  [count, type, ...options]: readonly Token[],
  enemies: readonly string[],
  start: Place,
): Squad {
  const expected = 'a count and a type of enemy, such as "8 plain"';
  if (!count) throw unexpected(undefined, expected, start);
  if (!type || count.value !== undefined || type.value !== undefined || !/^[-\d]/.test(count.key))
    throw unexpected(count.key, expected, count.keyPlace);
  const squad = {
    count: checkNumber('a count', readNumber(count.key, count.keyPlace), BOUNDS.count, count.keyPlace),
    type: readChoice('enemy', type.key, enemies, type.keyPlace),
    gap: null as number | null,
    health: 100,
  };
  const stray = options.find(({ value }) => value === undefined);
  if (stray) throw unexpected(stray.key, 'gap=, health= or a comma before the next squad', stray.keyPlace);
  for (const { key, value, keyPlace, valuePlace } of asPairs(options)) {
    const option = readChoice('key', key, ['gap', 'health'], keyPlace);
    const number = (option === 'health' ? readPercent : readNumber)(value, valuePlace);
    squad[option] = checkNumber(option, number, BOUNDS[option], valuePlace);
  }
  return squad;
}

/** Reads a line such as `wave 8 plain, 4 fast gap=20 health=150%`. */
export function readWave({ text, line, column }: Line, enemies: readonly string[]): Wave {
  const skipped = WAVE_WORD.exec(text)![0].length;
  const rest = { text: text.slice(skipped), line, column: column + skipped, afterGap: false };
  const clauses = [{ start: { line, column: rest.column } as Place, tokens: [] as Token[] }];
  for (const token of readTokens(rest)) {
    if (token.key !== ',') clauses[clauses.length - 1].tokens.push(token);
    else if (clauses.push({ start: token.keyPlace, tokens: [] }) > MOST_SQUADS)
      throw new InputError(`found more than ${MOST_SQUADS} squads in a wave`, token.keyPlace);
  }
  return clauses.map(({ tokens, start }) => readSquad(tokens, enemies, start));
}
