import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { visitSim } from '@tickwork/host';
import { buildSync } from 'esbuild';
import { ledger } from './ledger';

export const ODD_KEYS = [
  ...[
    '../up',
    '..',
    '/abs',
    'a/b',
    'a\\b',
    'a_b',
    'A_B',
    'CON',
    'nul\0',
    '{}',
    '猫',
    '犬',
    '\ud800',
    '\ud801',
  ],
  'x'.repeat(900),
];

/** The tests that every shared storage must pass. `place` is its folder or address. */
export function testStorage(open, place) {
  const root = mkdtempSync(join(tmpdir(), 'tickwork-visitor-'));
  const outfile = join(root, 'visitor.cjs');
  const entryPoints = [join(__dirname, 'visitor.ts')];
  beforeAll(
    () =>
      void buildSync({
        entryPoints,
        outfile,
        bundle: true,
        platform: 'node',
        mainFields: ['module', 'main'],
      }),
  );
  afterAll(() => rmSync(root, { recursive: true }));

  const look = () => visitSim(ledger, { storage: open(), key: 'k', now: Date.now });

  function start(visits, padding) {
    const child = spawn(process.execPath, [outfile, place(), `${visits}`, `${padding}`], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return { child, lines: text(child.stdout).then((output) => output.split('\n').slice(0, -1)) };
  }

  test('every key has its own entry', async () => {
    const storage = open();
    for (const [index, key] of ODD_KEYS.entries()) await storage.set(key, `текст ${index}`);
    for (const [index, key] of ODD_KEYS.entries()) expect(await storage.get(key)).toBe(`текст ${index}`);
  });

  test('a swap writes only over what was expected, and an empty text is not nothing', async () => {
    const storage = open();
    expect(await storage.get('k')).toBeNull();
    expect(await storage.swap('k', '', 'a')).toBe(false);
    expect(await storage.swap('k', null, '')).toBe(true);
    expect(await storage.swap('k', null, 'b')).toBe(false);
    expect(await storage.swap('k', '', 'c')).toBe(true);
    expect(await storage.get('k')).toBe('c');
  });

  test('processes that share it lose no visit, and count none twice', async () => {
    const scores = (await Promise.all([1, 2, 3, 4].map(() => start(15, 0).lines))).flat();
    expect(new Set(scores).size).toBe(60);
    expect((await look()).sim.score).toBe(60);
  });

  return { look, start };
}
