import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, resolveConfig } from '@tickwork/core';
import { parseLevel, shooter } from '../src';
import { texts } from '../src/level-texts';

describe('a level file', () => {
  test.each([
    ['its clean form', '0.1\n.2.\n...\n'],
    ['CRLF and no final newline', '0.1\r\n.2.\r\n...'],
    ['a byte order mark', '\uFEFF0.1\n.2.\n...\n'],
    ['blank lines around it', '\n\n0.1\n.2.\n...\n\n \n'],
    ['indentation, tabs and trailing spaces', '  0.1 \n\t.2.\t\n  ...\n'],
    ['spaces between cells', '0 . 1\n. 2 .\n. . .\n'],
    ['comments', '# Wave 12\n0.1 # 2 of them\n# the crab\n.2.\n...\n'],
  ])('is read with %s', (_, text) => {
    expect(parseLevel(text)).toEqual({ rows: ['0.1', '.2.', '...'] });
  });

  test.each([
    ['an unknown type', '0.1\n.3.\n', /^line 2, column 2: found "3", expected one of "0", "1", "2", "."/],
    ['a Cyrillic О for a zero', '1.О\n', /^line 1, column 3: found the Cyrillic letter/],
    ['a title', 'Wave one\n0.1\n', /^line 1, column 1: .* needs #/],
    ['a short row', '0.1\n.2\n', /^line 2, column 3: found a row of 2 cells, expected 3/],
    ['an empty line between rows', '0.1\n\n.2.\n', /^line 3: found an empty line/],
    ['no enemies', '\n...\n', /^line 2: found no enemies/],
    ['nothing in it', '', /^line 1: found no rows/],
    ['UTF-16', '0\0.\0', /UTF-16/],
    ['too many cells', `${'0'.repeat(1001)}\n`.repeat(1000), /expected at most 1000000/],
  ])('is refused with %s', (_, text, message) => {
    expect(() => parseLevel(text)).toThrow(InputError);
    expect(() => parseLevel(text)).toThrow(message);
  });
});

describe('config', () => {
  test('takes a parsed level, and one setting without its neighbours', () => {
    const config = resolveConfig(shooter, { levels: [parseLevel('0.')], ships: { fan: { bullets: 7 } } });
    expect(config.levels).toMatchObject([{ name: 'Custom level', rows: ['0.'], sway: 0, diveEveryTicks: 0 }]);
    expect(config.ships.fan).toMatchObject({ bullets: 7, reloadTicks: 60 });
  });

  test.each<[object, RegExp]>([
    [{ ships: { dart: { bulets: 2 } } }, /^config.ships.dart.bulets: unknown key/],
    [
      { ships: { dart: { reloadTicks: 0 } } },
      /^config.ships.dart.reloadTicks: found 0, expected a whole number from 1/,
    ],
    [{ startLevel: 7 }, /^config.startLevel: found 7, expected null, or a level from 1 to 6/],
    [{ levels: [] }, /^config.levels: found a list of 0/],
    [{ levels: [{ name: 'No rows' }] }, /^config.levels\[0\].rows: /],
    [{ levels: [{ rows: ['0.', '0x'] }] }, /^config.levels\[0\].rows\[1\]: found "0x", expected 2 cells/],
    [{ levels: [{ rows: ['0.', '0'] }] }, /^config.levels\[0\].rows\[1\]: found "0", expected 2 cells/],
    [{ levels: [{ rows: [''] }] }, /^config.levels\[0\].rows: found no enemies/],
  ])('refuses %j, naming the path', (config, message) => {
    expect(() => resolveConfig(shooter, config)).toThrow(message);
  });
});

test('the six levels are their files; `npm run levels` takes in an edit', () => {
  const folder = join(__dirname, '../levels');
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(texts).toEqual(Object.fromEntries(files));
});
