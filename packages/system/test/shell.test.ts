import { execSync } from 'node:child_process';
import { shellCommand } from '../src';

test("this system's shell gives a program the very words of a command", () => {
  const words = [
    'plain.json',
    'a b',
    "it's",
    '$HOME `x`',
    '%PATH%',
    'a&b;c',
    'игра',
    '*',
    'folder name\\',
    '',
  ];
  const command = shellCommand([process.execPath, '-p', 'JSON.stringify(process.argv.slice(1))', ...words]);
  expect(JSON.parse(execSync(command, { encoding: 'utf8' }))).toEqual(words);
});

test.each([
  ['C:\\games\\run.json', 'C:\\games\\run.json'],
  ['my game.ts', '"my game.ts"'],
  ["it's&more", '"it\'s&more"'],
  ['my games\\', '"my games\\\\"'],
  ['50%off', '"50"^%"off"'],
])('for cmd, %s is written %s', (word, written) => {
  expect(shellCommand([word], 'win32')).toBe(written);
});
