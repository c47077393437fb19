import { mkdirSync, readdirSync, truncateSync } from 'node:fs';
import { refusal, useSandbox } from './sandbox';

const { run, json, path, read, runWithFault, write, writeGame } = useSandbox();
const play = ['play', 'shooter', '--ticks', '60'];
const CONFIG = '{\n  "startLevel": 2\n}\n';

test('a config and a replay mean the same with a byte order mark, CRLF and blank lines, under any name', () => {
  const asSaved = (text: string) => `\uFEFF\r\n${text.trimEnd().replaceAll('\n', '  \r\n')}`;
  write('clean.json', CONFIG);
  write('мои настройки=1.json', asSaved(CONFIG));
  const clean = json(...play, '--config', 'clean.json');
  expect(clean.hash).not.toBe(json(...play).hash);
  expect(json(...play, '--config', 'мои настройки=1.json', '--record', '記録 1.json')).toEqual(clean);
  write('記録 1.json', asSaved(read('記録 1.json')));
  expect(json('verify', '記録 1.json').results).toMatchObject([{ ok: true, hash: clean.hash }]);
});

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${CONFIG}`, 'utf16le'), /line 1: .*UTF-16/],
  ['UTF-16 with no mark', Buffer.from(CONFIG, 'utf16le'), /line 1: .*UTF-16/],
  ['Latin-1', Buffer.from('{\n"é": 1}', 'latin1'), /line 2: found bytes that are not UTF-8/],
  ['an unknown key', '{\n  "startLevle": 2\n}', /line 2, column \d+: .*startLevle/],
  ['a decimal comma', '{ "startLevel": 1,5 }', /line 1, column 19: /],
  ['a list', '[]', /found a list of 0, expected an object/],
  ['nothing', '', /line 1, column 1: found the end of the file/],
])('a config of %s is refused with its place', (_, data, message) => {
  write('config.json', data);
  expect(run(...play, '--config', 'config.json')).toEqual(
    refusal(new RegExp(`config\\.json: ${message.source}`)),
  );
});

test('a wrong level is refused with its line and column, and the old recording stays', () => {
  write('level.txt', '0.0\n0О0\n');
  write('run.json', 'old');
  expect(run(...play, '--load', 'level=level.txt', '--record', 'run.json')).toEqual(
    refusal(/level\.txt: line 2, column 2: /),
  );
  expect(read('run.json')).toBe('old');
});

test('a write that fails halfway leaves the old file whole, and no litter', () => {
  write('run.json', 'old');
  expect(runWithFault('refusal', ...play, '--record', 'run.json')).toEqual(
    refusal(/run\.json: cannot write it/),
  );
  expect(read('run.json')).toBe('old');
  expect(readdirSync(path())).toEqual(['run.json']);
});

test('an output is refused if it is an input, a folder, or in no folder', () => {
  write('config.json', CONFIG);
  mkdirSync(path('folder'));
  expect(run(...play, '--config', 'config.json', '--record', './config.json')).toEqual(
    refusal(/this command reads/),
  );
  expect(run(...play, '--record', 'folder')).toEqual(refusal(/found a folder/));
  expect(run(...play, '--record', 'nowhere/run.json')).toEqual(refusal(/cannot write in its folder/));
  expect(read('config.json')).toBe(CONFIG);
});

test('an oversized file is refused by its size', () => {
  write('huge.json', '');
  truncateSync(path('huge.json'), 3e9);
  expect(run('verify', 'huge.json')).toEqual(refusal(/found 3000000000 bytes, expected at most/));
});

// Windows has no endless device, and a process there cannot signal itself and live.
if (process.platform !== 'win32') {
  test('an endless input is refused at the limit', () => {
    expect(run('verify', '/dev/zero')).toEqual(refusal(/found more than \d+ bytes/));
  });

  test.each(['SIGINT', 'SIGTERM'])(
    '%s during a write ends the command, with the file whole and no draft',
    (signal) => {
      expect(runWithFault(signal, ...play, '--record', 'run.json')).toEqual({
        status: null,
        stdout: '',
        stderr: '',
      });
      expect(readdirSync(path())).toEqual(['run.json']);
      expect(run('verify', 'run.json').status).toBe(0);
    },
  );
}

test('an option is never taken for the file of the one before it', () => {
  expect(run(...play, '--record', '--json')).toEqual(refusal(/'--record <file>' argument missing/));
  expect(readdirSync(path())).toEqual([]);
  expect(run(...play, '--seed', '-5', '--record=--json').status).toBe(0);
  expect(readdirSync(path())).toEqual(['--json']);
});

test('verify expands wildcards that no shell has, and refuses one that matches nothing', () => {
  mkdirSync(path('runs (old) [1]'));
  const files = ['runs (old) [1]/a.replay.json', 'runs (old) [1]/b.replay.json'];
  run(...play, '--record', files[0]);
  write(files[1], read(files[0]));
  write('runs (old) [1]/notes.json', '');
  expect(json('verify', 'runs (old) [1]/*.replay.json').results).toMatchObject(
    files.map((file) => ({ file, ok: true })),
  );
  expect(json('verify', path('runs*/?.replay.json')).results).toMatchObject([{ ok: true }, { ok: true }]);
  expect(run('verify', '*.replay.json').stderr).toMatch(/\*\.replay\.json: cannot read it/);
});

test("a module imports through its own project's tsconfig paths", () => {
  writeGame('game.ts');
  mkdirSync(path('project/src'), { recursive: true });
  write(
    'project/tsconfig.json',
    '{ // The rules are shared.\n"compilerOptions": { "paths": { "@/*": ["../*"] } } }',
  );
  write('project/src/main.ts', "export { game } from '@/game';");
  expect(run('play', 'project/src/main.ts', '--ticks', '5')).toMatchObject({ status: 0, stderr: '' });
});

test("a game runs on the command's own engine, wherever its tsconfig's paths lead", () => {
  writeGame('game.ts');
  write('tsconfig.json', '{ "compilerOptions": { "paths": { "tickwork": ["./engine.ts"] } } }');
  write('engine.ts', "throw new Error('a second engine was compiled');");
  expect(run('play', 'game.ts', '--ticks', '5')).toMatchObject({ status: 0, stderr: '' });
});

test('render tells a sprite sheet from a replay', () => {
  write('sheet.json', '{ "frames": [], "meta": { "image": "sheet.png" } }');
  expect(run('render', 'sheet.json', '--out', 'a.png')).toEqual(
    refusal(/found a sprite sheet.*tickwork import/),
  );
});

test("a file's name cannot forge a line or drive the terminal", () => {
  expect(run('verify', 'a\nok \u001b[2J')).toEqual(refusal(/a\\u\{a\}ok \\u\{1b\}\[2J/));
});
