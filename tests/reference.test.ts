import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deadLinks } from './support/dead-links';
import { ENTRIES, exec, ROOT, useFolder } from './support/project';

const folder = useFolder();

/** The entry and the name of each value that the built package exports. */
async function exported() {
  const loaded = await exec(
    ROOT,
    process.execPath,
    '--input-type=module',
    '--eval',
    `for (const entry of ${JSON.stringify(ENTRIES)}) console.log(entry, ...Object.keys(await import(entry)));`,
  );
  return loaded.split('\n').flatMap((line) => {
    const [entry, ...names] = line.split(' ');
    return names.map((name) => ({ entry, name }));
  });
}

test('every export has a doc comment and a heading in the API reference, which has no dead link', async () => {
  await exec(ROOT, process.execPath, 'scripts/reference.js', folder);
  const missing = (await exported()).filter(({ entry, name }) => {
    const page = readFileSync(join(folder, `${entry.replace('/', '.')}.md`), 'utf8').replaceAll('\\_', '_');
    return !new RegExp(`^### ${name}(\\(\\))?$`, 'm').test(page);
  });
  expect(missing).toEqual([]);
  expect(deadLinks(folder)).toEqual([]);

  // These are members of types and objects that are assembled from parts which are not exported.
  const core = readFileSync(join(folder, 'tickwork.md'), 'utf8');
  expect(core).toMatch(/^#+ collide\(\)$/m);
  expect(core).toMatch(/^#+ kill\(\)$/m);
  expect(core).toMatch(/`halo\(\)`.*A soft light/);
}, 180_000);

test('the manual shows every export', async () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => readFileSync(join(ROOT, 'docs', name), 'utf8')).join('\n');
  const shown = new Set(
    manual
      .match(/```[^]*?```|`[^`\n]+`/g)
      .join(' ')
      .match(/\w+/g),
  );
  expect((await exported()).filter(({ name }) => !shown.has(name))).toEqual([]);
});
