import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');

test('the rubric in the docs comes to 44 points, and every test that it names exists', () => {
  const rows = read('../../../docs/spacewar.md')
    .split('\n')
    .filter((line) => /^\| \d\.\d/.test(line))
    .map((line) => line.split('|').map((cell) => cell.trim()));
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(44);
  const missing = rows
    .map((row) => row[3].match(/^`(\w+)`: (.+)$/))
    .filter(([, file, name]) => !read(`${file}.test.ts`).includes(name));
  expect(missing).toEqual([]);
});
