import { once } from 'node:events';
import { mkdtempSync, promises as fs, readdirSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileStorage } from '../../src/storage';
import { ODD_KEYS, testStorage } from './contract';

const real = { ...fs };
let folder: string;

beforeEach(() => (folder = join(mkdtempSync(join(tmpdir(), 'tickwork-storage-')), 'мои saves')));
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(dirname(folder), { recursive: true });
});

const { look, start } = testStorage(
  () => fileStorage(folder),
  () => folder,
);
const folderOf = (prefix) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.startsWith(prefix)),
  );
const failure = (code) => Object.assign(new Error(code), { code });

/** Stalls the nth call to the file system from now, and no other, until `meanwhile` is done. */
function stallAt(nth, meanwhile) {
  let calls = 0;
  for (const name of ['readdir', 'readFile', 'mkdir', 'writeFile', 'link', 'unlink', 'open']) {
    jest.spyOn(fs, name).mockImplementation(async (...args) => {
      if (calls++ === nth) await meanwhile();
      return real[name](...args);
    });
  }
}

test('a key is never a path', async () => {
  for (const key of ODD_KEYS) await fileStorage(folder).set(key, '');
  expect(readdirSync(dirname(folder))).toEqual(['мои saves']);
  expect(readdirSync(folder)).toEqual(ODD_KEYS.map(() => expect.stringMatching(/^\w+-[0-9a-f]{32}$/)));
});

test.each([
  [null, 1],
  [null, 3],
  ['start', 1],
  ['start', 3],
])(
  'a swap of %s that stalls at any step, while others write %d times, is kept exactly if it says so',
  async (first, writes) => {
    const storage = fileStorage(folder);
    const outcomes = new Set();
    for (let step = 0, stalled = true; stalled; step++) {
      const key = `key${step}`;
      if (first) await storage.set(key, first);
      stalled = false;
      stallAt(step, async () => {
        stalled = true;
        for (let write = 0; write < writes; write++) {
          const text = await storage.get(key);
          expect(await storage.swap(key, text, `${text ?? ''}+`)).toBe(true);
        }
      });
      const won = await storage.swap(key, first, 'late');
      jest.restoreAllMocks();
      outcomes.add(won);
      expect(await storage.get(key)).toBe(
        (won ? 'late' : (first ?? '')) + (stalled ? '+'.repeat(writes) : ''),
      );
      expect(readdirSync(folderOf(`${key}-`))).toHaveLength(1);
    }
    expect(outcomes.size).toBe(2);
  },
);

test('a process killed in the middle of a write leaves a good save, and the next write clears up', async () => {
  await look();
  const saves = folderOf('ledger_save');
  let [score, interrupted] = [0, 0];
  for (let round = 0; round < 30 && interrupted < 2; round++) {
    const { child, lines } = start(20, 1_000_000);
    const watcher = watch(saves, (_, name) => name.endsWith('.draft') && child.kill('SIGKILL'));
    const confirmed = Number((await lines).at(-1) ?? score);
    watcher.close();
    // A draft that is left behind proves that the kill landed between the start of a write and its end.
    if (readdirSync(saves).some((name) => name.endsWith('.draft'))) interrupted++;
    const { sim, notices } = await look();
    expect(notices).toEqual([]);
    expect([confirmed, confirmed + 1]).toContain((score = sim.score));
  }
  expect(interrupted).toBe(2);
  await start(1, 0).lines;
  expect(readdirSync(saves)).toHaveLength(1);
});

// Windows has no signals: there, `kill` ends a process at once.
if (process.platform !== 'win32')
  test('a process that is told to end can make its last save', async () => {
    const { child } = start('serve', 0);
    await once(child.stdout, 'readable');
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect((await look()).sim.score).toBe(1);
  });

test('a write that runs out of room fails, and leaves only the old text', async () => {
  const storage = fileStorage(folder);
  await storage.set('k', 'old');
  jest.spyOn(fs, 'writeFile').mockImplementationOnce(async (file) => {
    await real.writeFile(file, 'ne');
    throw failure('ENOSPC');
  });
  await expect(storage.set('k', 'new')).rejects.toThrow('ENOSPC');
  expect(await storage.get('k')).toBe('old');
  expect(readdirSync(folderOf('k'))).toHaveLength(1);
});

test.each(['readdir', 'readFile', 'writeFile', 'link', 'unlink'])(
  'a passing EPERM from %s is waited out',
  async (name) => {
    const storage = fileStorage(folder);
    await storage.set('k', 'old');
    jest.spyOn(fs, name).mockRejectedValueOnce(failure('EPERM')).mockRejectedValueOnce(failure('EPERM'));
    expect(await storage.swap('k', 'old', 'new')).toBe(true);
    expect(await storage.get('k')).toBe('new');
    expect(readdirSync(folderOf('k'))).toHaveLength(1);
  },
);

test('a new name is flushed, with its new folders, before the old text is deleted', async () => {
  const flushed = [];
  jest.spyOn(fs, 'open').mockImplementation(async (path, flags) => {
    flushed.push(readdirSync(path).join());
    return real.open(path, flags);
  });
  for (const text of ['a', 'b']) await fileStorage(folder).set('k', text);
  const expected = [readdirSync(folder)[0], 'мои saves', '1.json', '1.json,2.json'];
  expect(flushed).toEqual(process.platform === 'win32' ? [] : expected);
});
