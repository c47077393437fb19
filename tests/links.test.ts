import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../package.json';
import { deadLinks } from './support/dead-links';
import { exec, pack, ROOT, useFolder } from './support/project';

const folder = useFolder();

async function unpack(tarball: string, name: string): Promise<string> {
  mkdirSync(join(folder, name));
  await exec(join(folder, name), 'tar', '-xzf', tarball);
  return join(folder, name, 'package');
}

test("the packed docs have no dead link, and a new project's copy has the same files", async () => {
  const packed = await unpack(await pack(folder), 'npm');
  expect(deadLinks(packed)).toEqual([]);

  await exec(folder, process.execPath, join(ROOT, 'dist/cli.js'), 'new', 'game');
  const copy = await unpack(join(folder, `game/vendor/tickwork-${version}.tgz`), 'starter');
  const files = (root: string) => readdirSync(root, { recursive: true }).sort();
  expect(files(copy)).toEqual(files(packed));
});

test('a missing file, picture or anchor is a dead link', () => {
  const docs = join(folder, 'broken');
  mkdirSync(docs);
  writeFileSync(
    join(docs, 'a.md'),
    '# The `A`, too\n[1](#the-a-too) [2](#b) [3](b.md) ![4](c.png) [5](../npm)',
  );
  expect(deadLinks(docs)).toEqual(['a.md: #b', 'a.md: b.md', 'a.md: c.png', 'a.md: ../npm']);
});
