import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { visitSim } from '@tickwork/host';
import { fileStorage } from '../../src/storage';
import { ledger } from './ledger';

let root: string;
let folder: string;
let visitor: string;

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'tickwork-storage-'));
  visitor = join(root, 'visitor.cjs');
  buildSync({
    entryPoints: [join(__dirname, 'visitor.ts')],
    outfile: visitor,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
});
beforeEach(() => (folder = join(mkdtempSync(join(root, 'case-')), 'мои saves')));
afterAll(() => rmSync(root, { recursive: true }));

function start(visits, padding, shell = 'exec "$@"') {
  const child = spawn('sh', [
    '-c',
    shell,
    'sh',
    process.execPath,
    visitor,
    folder,
    `${visits}`,
    `${padding}`,
  ]);
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  return { child, lines: once(child, 'close').then(() => output.split('\n').slice(0, -1)) };
}

const look = () => visitSim(ledger, { storage: fileStorage(folder), key: 'k', now: Date.now });
const mainFolder = () =>
  join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('ledger_save')),
  );

/** Spares a test the seconds after which a dead process's lock goes stale. */
function ageLocks() {
  for (const name of readdirSync(folder, { recursive: true }) as string[])
    if (name.endsWith('.lock')) utimesSync(join(folder, name), 0, 0);
}

test('a key is never a path, and every key has its own entry', async () => {
  const storage = fileStorage(folder);
  const keys = [
    '../up',
    '..',
    '/abs',
    'a/b',
    'a\\b',
    'a_b',
    'A_B',
    'CON',
    'nul\0',
    '猫',
    '犬',
    '\ud800',
    '\ud801',
    'x'.repeat(900),
  ];
  for (const [index, key] of keys.entries()) await storage.set(key, `текст ${index}`);
  for (const [index, key] of keys.entries()) expect(await storage.get(key)).toBe(`текст ${index}`);
  expect(readdirSync(join(folder, '..'))).toEqual(['мои saves']);
  expect(readdirSync(folder)).toEqual(keys.map(() => expect.stringMatching(/^\w+-[0-9a-f]{32}$/)));
});

test('a swap writes only over what was expected', async () => {
  const storage = fileStorage(folder);
  expect(await storage.get('k')).toBeNull();
  expect([
    await storage.swap('k', null, 'a'),
    await storage.swap('k', null, 'b'),
    await storage.swap('k', 'a', 'c'),
  ]).toEqual([true, false, true]);
  expect(await storage.get('k')).toBe('c');
});

test('processes that share a folder lose no visit, even when they start at a dead one’s lock', async () => {
  await look();
  mkdirSync(join(mainFolder(), 'entry.json.lock'));
  ageLocks();
  const scores = (await Promise.all([1, 2, 3, 4].map(() => start(10, 0).lines))).flat();
  expect(new Set(scores).size).toBe(40);
  expect((await look()).sim.score).toBe(40);
});

test('a process killed in the middle of a write leaves a good save', async () => {
  await look();
  const drafts = () => readdirSync(mainFolder()).filter((name) => name.startsWith('.'));
  let score = 0;
  // A draft that is left behind proves that a kill landed between the start of a write and its end.
  for (let round = 0; round < 30 && drafts().length < 4; round++) {
    const { child, lines } = start(20, 1_000_000);
    const watcher = watch(mainFolder(), (_, name) => name.startsWith('.') && child.kill('SIGKILL'));
    const confirmed = Number((await lines).at(-1) ?? score);
    watcher.close();
    ageLocks();
    const { sim, notices } = await look();
    expect(notices).toEqual([]);
    expect([confirmed, confirmed + 1]).toContain((score = sim.score));
  }
  expect(drafts()).toHaveLength(4);
});

test('a write that runs out of room fails, and leaves the old save', async () => {
  await start(1, 0).lines;
  expect(await start(1, 100_000, 'ulimit -f 8; trap "" XFSZ; exec "$@"').lines).not.toContain('2');
  ageLocks();
  expect(await look()).toMatchObject({ sim: { score: 1 }, notices: [] });
});
