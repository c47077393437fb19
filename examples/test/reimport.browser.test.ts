import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/browsers.cjs';

const EXAMPLES = join(__dirname, '..');

/** A copy of the platformer on Vite's development server, so that the test edits no file of the repository. */
function serveCopy(folder) {
  cpSync(join(EXAMPLES, 'platformer'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  const script = `import { player } from './embed'; window.player = player;`;
  writeFileSync(join(folder, 'index.html'), `<div id="game"></div><script type="module">${script}</script>`);
  const program = `import { createServer, loadConfigFromFile } from 'vite';
    const { config } = await loadConfigFromFile({ command: 'serve', mode: 'development' });
    const own = { root: process.argv[1], configFile: false, logLevel: 'silent' };
    const server = await createServer({ ...config, ...own, server: { host: '127.0.0.1', port: 0, fs: { strict: false } } });
    console.log((await server.listen()).resolvedUrls.local[0]);`;
  const server = spawn(process.execPath, ['--input-type=module', '--eval', program, folder], {
    cwd: EXAMPLES,
  });
  const address = new Promise<string>((resolve, reject) => {
    server.stdout.once('data', (line) => resolve(String(line).trim()));
    server.once('exit', () => reject(new Error(String(server.stderr.read()))));
  });
  return { server, address };
}

test('saving a map updates the running page, and a fault shows there until it is mended', async () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tickwork-reimport-')));
  const { server, address } = serveCopy(folder);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const file = join(folder, 'art/hillside.tmx');
    const map = readFileSync(file, 'utf8');
    const page = await browser.newPage();
    const lampsAre = (count) =>
      page.waitForFunction((n) => window.player?.sim.world.lamps.count === n, count);
    await page.goto(await address);
    const lamps = map.match(/gid="30"/g).length;
    await lampsAre(lamps);

    const oneMore = map.replace('</objectgroup>', '<object gid="30" x="96" y="176"/></objectgroup>');
    writeFileSync(file, oneMore);
    await lampsAre(lamps + 1);

    writeFileSync(file, oneMore.replace('ground.tsj', 'gone.tsj'));
    await page.getByText(/hillside.tmx: line 3.*gone.tsj/).waitFor();
    writeFileSync(file, oneMore);
    await page.locator('vite-error-overlay').waitFor({ state: 'detached' });
    await lampsAre(lamps + 1);
  } finally {
    await browser.close();
    server.kill();
    rmSync(folder, { recursive: true, maxRetries: 3 });
  }
}, 120_000);
