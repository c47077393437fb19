import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from './support/pages';
import { exec, INSTALL_MS, npmInstall, ROOT, useFolder } from './support/project';

const folder = useFolder();
const project = join(folder, 'moved game');

beforeAll(async () => {
  await exec(folder, process.execPath, join(ROOT, 'dist/cli.js'), 'new', 'game');
  renameSync(join(folder, 'game'), project);
  await npmInstall(project);
}, INSTALL_MS);

test('a new project passes its tests without writing a golden', async () => {
  const output = await exec(project, 'npm', 'test', '--silent', '--', '--ci', '--json');
  expect(JSON.parse(output)).toMatchObject({ numPassedTests: 2, snapshot: { matched: 1, added: 0 } });
});

test("a new project passes its lint, which refuses a rule that reads the platform's generator", async () => {
  await exec(project, 'npm', 'run', 'lint');
  const file = join(project, 'src/dice.ts');
  writeFileSync(file, 'export const roll = (): number => Math.random();');
  await expect(exec(project, 'npm', 'run', 'lint')).rejects.toThrow('tickwork/deterministic');
  rmSync(file);
});

test('a new project passes the fuzzer, through its own copy of the command', async () => {
  const output = await exec(
    project,
    'npx',
    '--no',
    'tickwork',
    'fuzz',
    'src/game.ts',
    '--runs=2',
    '--ticks=1000',
  );
  expect(output).toContain('no fault found');
});

test("a new project's page builds and draws", async () => {
  await exec(project, 'npm', 'run', 'build');
  await visit(join(project, 'dist'), 'index.html', async (page) => {
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    const canvas = page.locator('canvas').first();
    const before = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
    const handle = await canvas.elementHandle();
    await page.waitForFunction(([element, old]) => element.toDataURL() !== old, [handle, before]);
  });
});
