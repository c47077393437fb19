import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { testInstall } from './support/installed';
import { visit } from './support/pages';
import { exec, pack, ROOT, tool, useFolder } from './support/project';

/** What a user's project would install for itself, and where this workspace has it. */
const BORROWED = {
  '@types/node': '.',
  '@types/jest': '.',
  'ts-jest': '.',
  react: 'examples',
  'react-dom': 'examples',
};

const folder = useFolder();
const { project, hash, write, tickwork } = testInstall(folder, () => pack(folder));

beforeAll(() => {
  for (const [name, from] of Object.entries(BORROWED)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, from, 'node_modules', name), link, 'junction');
  }
});

test('the installed command makes a project', async () => {
  expect(JSON.parse(await tickwork('new', '../game', '--json')).files).toContain('src/game.ts');
});

test('canvas is not installed, and render says how to get it', async () => {
  expect(existsSync(join(project, 'node_modules/canvas'))).toBe(false);
  await tickwork('play', 'shooter', '--ticks=1', '--record=run.json');
  await expect(tickwork('render', 'run.json', '--out=run.png')).rejects.toThrow(
    /error: .*npm install canvas/,
  );
});

test.each([
  ['nodenext', 'nodenext', ['typed.mts', 'typed.cts']],
  ['bundler', 'esnext', ['typed.mts']],
])('the types hold under %s', async (moduleResolution, module, files) => {
  for (const file of files) copyFileSync(join(project, 'typed.ts'), join(project, file));
  const compilerOptions = {
    module,
    moduleResolution,
    target: 'es2022',
    types: ['node'],
    strict: true,
    declaration: true,
    noEmit: true,
  };
  write('types.json', { compilerOptions: { ...compilerOptions, skipDefaultLibCheck: true }, files });
  expect(await exec(project, tool('tsc'), '--project', 'types.json')).toBe('');
});

test('Jest with ts-jest writes a golden and draws a scene', async () => {
  const tsconfig = {
    module: 'commonjs',
    target: 'es2022',
    types: ['jest', 'node'],
    strict: true,
    rootDir: '.',
  };
  write('jest.config.json', {
    testMatch: ['**/under-jest.ts'],
    transform: { '\\.ts$': ['ts-jest', { tsconfig }] },
    moduleNameMapper: { '^canvas$': join(ROOT, 'node_modules/canvas') },
  });
  await exec(project, tool('jest'), '--ci=false');
  const golden = JSON.parse(readFileSync(join(project, 'goldens/installed.replay.json'), 'utf8'));
  expect(golden.checkpoints.at(-1)).toEqual([300, hash]);
});

test('a plain module script plays, with no bundler and no import map', () =>
  visit(project, 'pages/plain.html', async (page) => {
    await page.waitForFunction('window.player?.sim.tick > 10');
    expect(await page.textContent('body > output')).toBe(hash);
  }));

describe('after a Vite build', () => {
  beforeAll(() => exec(project, tool('vite', 'examples'), 'build'));

  test('the page plays, and a Web Worker reaches the same hash', () =>
    visit(project, 'dist/pages/bundled.html', async (page) => {
      await page.waitForFunction('window.player?.sim.tick > 10');
      expect(await page.textContent('body > output:not(:empty)')).toBe(hash);
    }));

  test("React's strict mode mounts twice, and one game is left running", () =>
    visit(project, 'dist/pages/react.html', async (page) => {
      await page.getByText(/^Tick \d\d/).waitFor();
      expect(await page.evaluate('window.players.map((player) => player.sim.tick > 0)')).toEqual([
        false,
        true,
      ]);
      expect(await page.locator('canvas').count()).toBe(1);
    }));
});
