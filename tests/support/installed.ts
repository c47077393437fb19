import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { autoplay, createSim } from 'tickwork';
import { shooter } from 'tickwork/shooter';
import { ENTRIES, exec, INSTALL_MS, npmInstall, ROOT } from './project';

/** Makes an empty project in `folder` that installs the package from `source`, and tests that it plays. */
export function testInstall(folder: string, source: () => Promise<string>) {
  const project = join(folder, 'my project');
  const write = (name: string, json: object) => writeFileSync(join(project, name), JSON.stringify(json));
  const node = (...args: string[]) => exec(project, process.execPath, ...args);
  const tickwork = (...args: string[]) => exec(project, 'npx', '--no', 'tickwork', ...args);

  const sim = createSim(shooter, { seed: 'installed' });
  autoplay(sim, 300);
  const hash = sim.hash();

  beforeAll(async () => {
    cpSync(join(ROOT, 'tests/consumer'), project, { recursive: true });
    write('package.json', { name: 'consumer', private: true, type: 'module' });
    await npmInstall(project, await source());
  }, INSTALL_MS);

  test('import, require and the command play the shooter to the same hash', async () => {
    expect(await node('play.mjs')).toBe(hash);
    expect(await node('--no-experimental-require-module', 'play.cjs')).toBe(hash);
    const played = await tickwork('play', 'shooter', '--seed=installed', '--ticks=300', '--runs=2', '--json');
    expect(JSON.parse(played).results[0].hash).toBe(hash);
  });

  test('every entry loads by import and by require, with no window and no side effect', async () => {
    const { imported, required, changes } = JSON.parse(await node('load-entries.cjs', ...ENTRIES));
    expect(changes).toEqual([]);
    expect(required).toEqual(imported);
    expect(ENTRIES.filter((entry) => imported[entry].length === 0)).toEqual([]);
  });

  return { project, hash, write, tickwork };
}
