import { InputError, quote } from '@tickwork/core';
import { readLines, type Line } from '@tickwork/kit';
import { MOST_TOWER_TYPES } from '../bounds';
import { extend, type Extensions } from '../content';
import { STATS, TARGETS, TOWER_KEYS, TowerBuilder, type TowerType } from '../tower-builder';
import { asPairs, atPlace, readChoice, readNumber, readTokens } from './pairs';

function readTower(line: Line, name: string, effects: readonly string[]): TowerType {
  const builder = new TowerBuilder(name);
  const tokens = readTokens(line).filter(({ key }) => key !== ',');
  // `damage1` is another way to write `damage`.
  const pairs = asPairs(tokens.map((token) => ({ ...token, key: token.key.replace(/(?<=\D)1$/, '') })));
  for (const { key, value, keyPlace, valuePlace } of pairs) {
    const level = /^[2-9]$/.test(key.slice(-1)) && key.length > 1 ? Number(key.slice(-1)) : 1;
    const known = level === 1 ? TOWER_KEYS : STATS;
    const word = readChoice('key', level === 1 ? key : key.slice(0, -1), [...known, ...effects], keyPlace);
    const stat = STATS.find((candidate) => candidate === word);
    atPlace(keyPlace, () => builder.level(level));
    atPlace(valuePlace, () => {
      if (word === 'name' || word === 'image') builder[word](value);
      else if (word === 'targets') builder.targets(readChoice('targets', value, TARGETS, valuePlace));
      else if (word === 'levels') builder.levels(readNumber(value, valuePlace));
      else if (stat) builder[stat](readNumber(value, valuePlace));
      else builder.effect(word, readNumber(value, valuePlace));
    });
  }
  return builder.build();
}

/**
 * Reads a tower file into a list for `config.towers`: an optional count, then one tower a line as `key=value` pairs.
 * Throws an `InputError` with the line, the column and the cause.
 *
 * Keys may be in any letter case, with spaces around `=`. What a line leaves out is as in {@link TowerBuilder}.
 * `pierce` reaches three cells. An `image` that nobody supplies gets a built-in look, with a warning.
 */
export function parseTowers(text: string, extensions: Extensions = {}): TowerType[] {
  const effects = Object.keys(extend(extensions).effects);
  const lines = readLines(text);
  const count = /^\d+$/.test(lines[0]?.text ?? '') ? lines.shift() : undefined;
  const names = new Map<string, number>();
  const towers = lines.map((line, index) => {
    const place = { line: line.line, column: line.column };
    if (index === MOST_TOWER_TYPES) throw new InputError(`found more than ${MOST_TOWER_TYPES} towers`, place);
    const tower = readTower(line, `Tower ${index + 1}`, effects);
    const earlier = names.get(tower.name);
    if (earlier)
      throw new InputError(`found the name ${quote(tower.name)}, which line ${earlier} has too`, place);
    names.set(tower.name, line.line);
    return tower;
  });
  const start = { line: count?.line ?? 1, column: count?.column ?? 1 };
  if (towers.length === 0)
    throw new InputError('found no towers, expected one a line, such as price=200', start);
  if (count && Number(count.text) !== towers.length) {
    const problem = `found a count of ${Number(count.text)}, expected ${towers.length}, the number of towers below: correct it, or leave it out`;
    throw new InputError(problem, start);
  }
  return towers;
}
