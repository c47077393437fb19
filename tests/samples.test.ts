// Compiles and runs the ```ts blocks of the README and docs/ against the built package.
//   ```ts fragment      cannot stand alone, and is left out
//   ```ts title=game.ts is saved under that name, for the page's other samples to import or read; any language
//   ```sh run           its lines of `npx tickwork` are run first, so that samples can import what they write
// A sample that needs a page is only compiled.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { exec, ROOT, tool, useFolder } from './support/project';

const FENCE = /^( *)```(\w+)([^\n]*)\n(.*?)^\1```$/gms;
const NEEDS_PAGE =
  /'(tickwork\/(browser|inspector|online)|react[\w/-]*)'|\b(document|window|localStorage)\.|\bOffscreenCanvas\b/;
const NEEDS_JEST = /^(test|it|describe)[.(]|^expect\.extend/m;

const folder = useFolder();
const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

const blocks = pages.flatMap((page) => {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(FENCE)].flatMap(({ 2: language, 3: info, 4: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const isCode = /^tsx?$/.test(language);
    const [, title] = /\btitle=(\S+)/.exec(info) ?? [];
    const isCommand = language === 'sh' && /\brun\b/.test(info);
    if (/\bfragment\b/.test(info) || !(isCode || title || isCommand)) return [];
    const home = join(folder, page);
    return {
      place: `${page}:${line}`,
      home,
      file: join(home, title ?? `line-${line}.${language}`),
      line,
      code,
      isCode,
      isCommand,
    };
  });
});

const samples = blocks.filter(({ isCode }) => isCode);
const runnable = samples.filter(({ code }) => !NEEDS_PAGE.test(code));

/** Turns a sample into JavaScript beside it, and gives that file. */
function compile(file: string, extension: '.mjs' | '.test.cjs'): string {
  const outfile = file + extension;
  const format = extension === '.mjs' ? 'esm' : 'cjs';
  buildSync({ entryPoints: [file], outfile, format, bundle: true, packages: 'external', platform: 'node' });
  return outfile;
}

beforeAll(async () => {
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/tickwork'), 'junction');
  for (const name of ['@types/node', '@types/jest', 'canvas', 'valibot', 'fast-check'])
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  for (const name of ['@types/react', '@types/react-dom'])
    symlinkSync(join(ROOT, 'examples/node_modules', name), join(folder, 'node_modules', name), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const { file, line, code, isCode } of blocks) {
    mkdirSync(dirname(file), { recursive: true });
    // So that an error's line is the page's.
    writeFileSync(file, '\n'.repeat(isCode ? line : 0) + code);
  }
  for (const { home, code } of blocks.filter(({ isCommand }) => isCommand))
    for (const [, args] of code.matchAll(/^npx tickwork (.+)$/gm))
      await exec(home, process.execPath, join(ROOT, 'dist/cli.js'), ...args.split(' '));
}, 60_000);

test('every sample compiles', async () => {
  const compilerOptions = {
    ...{ target: 'es2022', module: 'esnext', moduleResolution: 'bundler', moduleDetection: 'force' },
    ...{ jsx: 'react-jsx', types: ['node', 'jest'], strict: true, skipLibCheck: true, noEmit: true },
  };
  writeFileSync(
    join(folder, 'samples.json'),
    JSON.stringify({ compilerOptions, files: samples.map(({ file }) => file) }),
  );
  expect(await exec(folder, tool('tsc'), '--project', 'samples.json')).toBe('');
}, 180_000);

// `exec` rejects if the sample throws or fails.
test.each(runnable)('$place runs', async ({ home, file, code }) => {
  if (!NEEDS_JEST.test(code) || code.includes("'node:test'")) {
    await exec(home, process.execPath, compile(file, '.mjs'));
    return;
  }
  const config = JSON.stringify({ rootDir: home, transform: {}, testMatch: [compile(file, '.test.cjs')] });
  await exec(home, tool('jest'), '--config', config);
});
