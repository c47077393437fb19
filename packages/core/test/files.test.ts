import { inFile, limits, parseJson, readJson, readValue } from '@tickwork/core';
import { readGrid, readLines } from '@tickwork/kit';

const grid = (text: string) => inFile('map.txt', () => readGrid(readLines(text), '.01'));

test.each([
  ['CRLF', '.01\r\n10.\r\n'],
  ['CR alone', '.01\r10.'],
  ['a byte order mark', '\uFEFF.01\n10.'],
  ['blank lines around it', '\n\n.01\n10.\n\n\n'],
  ['indentation, tabs and spaces', '  . 0\t1  \n\t1 0 .'],
  ['comments', '# a map\n\n.01 # top\n# between\n10.'],
  ['a rule of signs, numbered rows and a row commented out', '########\n.01 # 0\n#111\n10. # 1\n\n###'],
])('a grid with %s reads as the clean one', (_, text) => {
  expect(grid(text)).toEqual(['.01', '10.']);
});

test.each([
  [
    '.01\n 1 О .',
    'map.txt: line 2, column 4: found the Cyrillic letter "О" (U+041E), expected one of ".", "0", "1"',
  ],
  [
    'My level\n.01',
    'line 1, column 1: found "M", expected one of ".", "0", "1": a title or a note needs # in front',
  ],
  ['.01\n10', 'line 2, column 3: found a row of 2 cells, expected 3 as on line 1'],
  ['.01\n\n10.', 'line 3: found an empty line above this row'],
  ['.\x000\x001\x00', 'line 1: found zero bytes, as in UTF-16'],
  ['.01\n1\uFFFD.', 'line 2, column 2: found bytes that are not UTF-8'],
  ['# nothing', 'found no rows'],
  ['.01\n10.\n###', 'line 3, column 1: found a row drawn with "#", which starts a comment'],
  ['###\n.01', 'line 1, column 1: found a row drawn with "#"'],
  ['.01\n##.##\n10.', 'line 2, column 1: found a row drawn with "#"'],
  ['.0##\n1.##', 'line 1, column 3: found a row drawn with "#"'],
  ['. 0 1\n. # #', 'line 2, column 3: found a row drawn with "#"'],
  ['###\n#0#\n###', '"#" starts a comment'],
])('%j is refused with its line and cause', (text, message) => {
  expect(() => grid(text)).toThrow(message);
});

test.each([
  ['{\n  "speed": 1,5\n}', 'line 2, column 14: found "5", expected a key in double quotes'],
  ['{"a": [1, 2', 'line 1, column 12: found the end of the file, expected a closing ]: is it cut off?'],
  ['Settings\n{}', 'line 1, column 1: found "Settings", expected a JSON value'],
  ['{"a": {"b": 1},\n "b": 2, "a": 3}', 'line 2, column 10: found the key "a" a second time'],
  ['{\n"name": "Caf\uFFFD"}', 'line 2, column 13: found bytes that are not UTF-8'],
  ['', 'found the end of the file'],
  ['['.repeat(65), 'deeper nesting than the limit of 64 levels'],
])('the JSON %j is refused with its place and cause', (text, message) => {
  expect(() => readJson(text, (value) => value)).toThrow(message);
});

test('brackets inside strings are not nesting', () => {
  expect(parseJson(JSON.stringify(['\\"', '['.repeat(99)]))).toHaveLength(2);
});

test('input past a limit is refused', () => {
  expect(() => parseJson(' '.repeat(limits.fileBytes + 1))).toThrow('expected at most 8000000');
  expect(() => parseJson(`[${'[],'.repeat(200)}0]`, 1000)).toThrow('more than the limit of 166 values');
  expect(() => parseJson(JSON.stringify({ ...'abcdefg'.split('') }), 1000)).toThrow(
    'limit of 6 keys in one object',
  );
  expect(() => grid(`${'.'.repeat(1001)}\n`.repeat(1000))).toThrow(
    'found 1001 by 1000 cells, expected at most 1000000',
  );
});

test.each([
  [
    '{"spots": [{"x": 1, "y": 2},\n  {"x": 1, "y": "2"}]}',
    'line 2, column 17: spots[1].y: found "2", expected a number',
  ],
  ['{"spots": [{"x": 1, "y": 2},\n  {"x": 1}]}', 'line 2, column 3: spots[1].y: found nothing'],
])('a wrong value in the JSON %j is refused with its line as well as its path', (text, message) => {
  const read = (value) => readValue({ spots: [{ x: 0, y: 0 }] }, value, { defaults: false });
  expect(() => readJson(text, read)).toThrow(message);
});

test('# cannot be a symbol, since its rows would vanish as comments', () => {
  expect(() => readGrid(readLines('..#'), '.#')).toThrow('cannot use # as a symbol');
});
