import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exec, execWith, INSTALL_MS, npmInstall, pack, ROOT, tool, useFolder } from './support/project';

const [project, packed] = [useFolder(), useFolder()];
const vitest = (SEED: string, CI: string, ...args: string[]) =>
  execWith({ SEED, CI, NO_COLOR: '1' }, project, 'npx', '--no', 'vitest', 'run', ...args);

beforeAll(async () => {
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  copyFileSync(join(ROOT, 'tests/consumer/under-vitest.ts'), join(project, 'game.test.ts'));
  await npmInstall(project, await pack(packed), 'vitest@3.2.7', '@types/node@20');
}, INSTALL_MS);

test('Vitest treats goldens as its snapshots: written when new, updated by -u, and never written in CI', async () => {
  await expect(vitest('one', 'true')).rejects.toThrow('none is written in continuous integration');
  expect(await vitest('one', 'false')).toMatch(/Snapshots +2 written/);
  await expect(vitest('two', 'false')).rejects.toThrow(
    /seed is "two", expected "one"[^]*run the tests with -u/,
  );
  expect(await vitest('two', 'false', '-u')).toMatch(/Snapshots +\d updated/);
});

test("Vitest's expect has the types of the matchers, with none of Jest's installed", async () => {
  const options = ['--module', 'nodenext', '--types', 'node', '--strict', '--skipLibCheck', '--noEmit'];
  expect(await exec(project, tool('tsc'), ...options, 'game.test.ts')).toBe('');
});
