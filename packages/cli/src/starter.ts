import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { glob } from 'tinyglobby';
import { matchGolden, script } from '@tickwork/testing';
import { devDependencies as tools, files as packed, version } from '../../../package.json';
import { catcher } from '../public/starter/src/game';

/** Files by their paths, with forward slashes. */
type Files = [path: string, data: string | Uint8Array][];

// This code runs from dist/, where the build also puts the starter's files.
const DIST = fileURLToPath(new URL('.', import.meta.url));
const TARBALL = `vendor/tickwork-${version}.tgz`;

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

async function filesIn(folder: string, prefix = ''): Promise<Files> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    paths
      .sort()
      .map(async (path) => [prefix + relative(folder, path).replaceAll(sep, '/'), await readFile(path)]),
  );
}

/** This very copy of Tickwork. A path to it would break when the project moves or npx clears its cache. */
async function packSelf(): Promise<Uint8Array> {
  const home = join(DIST, '..');
  const files: Files = [];
  for (const path of (await glob(['LICENSE', 'README.md', ...packed], { cwd: home })).sort())
    files.push([path, await readFile(join(home, path))]);
  // The scripts are for a checkout, and npm would ask whether to allow them.
  const own: object = JSON.parse(await readFile(join(home, 'package.json'), 'utf8'));
  files.push(['package.json', json({ ...own, scripts: undefined })]);
  return gzipSync(createTar(files.map(([path, data]) => ({ name: `package/${path}`, data }))));
}

/** The golden of the starter's test, recorded now so that it is always this engine's. */
async function recordGolden(): Promise<Files> {
  const folder = await mkdtemp(join(tmpdir(), 'tickwork-'));
  try {
    const run = script(catcher, { seed: 'golden' }).autoplay(600);
    matchGolden(run, join(folder, 'bot.replay.json'), { update: 'new' });
    return await filesIn(folder, 'src/goldens/');
  } finally {
    await rm(folder, { recursive: true });
  }
}

function manifest(name: string): object {
  return {
    name,
    private: true,
    type: 'module',
    scripts: { start: 'vite', build: 'vite build', test: 'tsc && jest', lint: 'eslint src' },
    dependencies: { tickwork: `file:${TARBALL}` },
    devDependencies: {
      '@types/jest': `^${tools['@types/jest']}`,
      eslint: tools.eslint,
      jest: `^${tools.jest}`,
      'ts-jest': `^${tools['ts-jest']}`,
      typescript: `~${tools.typescript}`,
      'typescript-eslint': `^${tools['typescript-eslint']}`,
      vite: '^8.4.6',
    },
    jest: { transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }] } },
  };
}

const TSCONFIG = {
  compilerOptions: {
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: ['jest', 'vite/client'],
    strict: true,
    isolatedModules: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
};

// Kept as text, since ESLint would take a file of this name for the repository's own config.
const ESLINT_CONFIG = `import { simulation } from 'tickwork/eslint';
import typescript from 'typescript-eslint';

export default [
  typescript.configs.base,
  // Rules must play the same on every run and engine. The page and the tests may use clocks and Math.random.
  { ...simulation, files: ['src/**/*.ts'], ignores: ['src/main.ts', 'src/**/*.test.ts'] },
];
`;

/** All the files of a new project. */
export async function starterFiles(name: string): Promise<Files> {
  return [
    ...(await filesIn(join(DIST, 'starter'))),
    ...(await recordGolden()),
    ['package.json', json(manifest(name))],
    ['tsconfig.json', json(TSCONFIG)],
    ['eslint.config.js', ESLINT_CONFIG],
    ['.gitignore', '/node_modules/\n/dist/\n'],
    [TARBALL, await packSelf()],
  ];
}
