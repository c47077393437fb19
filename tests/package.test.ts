import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import manifest from '../package.json';
import { exec, pack, ROOT, tool, useFolder } from './support/project';

const folder = useFolder();
const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');

/** The packages whose source a browser bundle of this entry would read. A Node import fails the bundling. */
function partsOf(entry: string): string[] {
  const { metafile } = buildSync({
    stdin: { contents: `export * from '${entry}';`, resolveDir: ROOT },
    absWorkingDir: ROOT,
    // Without this, the workspace's own `paths` would lead to the sources instead of dist/.
    tsconfigRaw: {},
    bundle: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs).filter((file) => file !== '<stdin>');
  expect(files.filter((file) => !file.startsWith('dist/'))).toEqual([]);
  // The build heads each source's code with its path.
  const headings = files.flatMap((file) => [
    ...read(file).matchAll(/^\/\/ packages\/([\w-]+)\/src\/(inspector)?/gm),
  ]);
  return [...new Set(headings.map(([, name, inspector]) => inspector ?? name))].sort();
}

test.each(['shooter', 'towerdefense', 'spacewar', 'pet'])(
  'importing %s brings in the engine, and no other game, no inspector and no Node code',
  (game) =>
    expect(partsOf(`tickwork/${game}`)).toEqual(['core', ...(game === 'pet' ? ['host'] : []), 'kit', game]),
);

test('importing mount brings in no game and no inspector', () => {
  expect(partsOf('tickwork/browser')).toEqual(['browser', 'core', 'host', 'render-canvas']);
});

// The target is 50 kB, and the benchmark reports the miss. This bound only keeps the page from growing unnoticed.
test('a page with Pong is at most 83 kB, minified and gzipped, with all that it may load later', () => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import { mount } from 'tickwork/browser'; import { pong } from './examples/pong/game'; mount(pong, '#game');`,
      resolveDir: ROOT,
    },
    alias: { tickwork: join(ROOT, 'dist/index.js'), 'tickwork/browser': join(ROOT, 'dist/browser.js') },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents, { level: 9 }).length).toBeLessThanOrEqual(83_000);
});

test('publint and arethetypeswrong find nothing', async () => {
  const tarball = await pack(folder);
  expect(await exec(folder, tool('publint', 'tests'), 'run', tarball, '--strict')).not.toMatch(
    /Errors|Warnings/,
  );
  expect(await exec(folder, tool('attw', 'tests'), tarball)).toContain('No problems found');
});

test('the root names every library that a package needs, since an install from git sees the root alone', () => {
  const atRoot = { ...manifest.dependencies, ...manifest.devDependencies };
  const needed = readdirSync(join(ROOT, 'packages'))
    .filter((name) => name !== 'tickwork.ts')
    .flatMap((name) =>
      Object.entries<string>(JSON.parse(read('packages', name, 'package.json')).dependencies ?? {}),
    )
    .filter(([, version]) => !version.startsWith('workspace:'));
  const least = (range = '') => range.replace(/^[\^~]/, '');
  expect(needed.filter(([name, version]) => least(atRoot[name]) !== least(version))).toEqual([]);
  expect(read('package.json')).not.toContain('workspace:');
});

test('bundled libraries keep their licences', () => {
  const names = read('dist/LICENSES.txt').match(/(?<=^-{80}\n).+/gm);
  expect(names).toEqual(expect.arrayContaining(['jsonc-parser', 'mitt', 'seedrandom', 'valibot']));
});

test.each(['pnpm-lock.yaml', 'bench/package-lock.json'])('%s ties nobody to one registry', (lockfile) => {
  expect(read(lockfile)).not.toMatch(/(tarball|"resolved"): "?https?:/);
});
