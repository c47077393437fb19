import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const EXAMPLES = join(__dirname, '..');
const SUB_PATH = '/some/sub-path/';
const PRELUDE = `${SUB_PATH}prelude.js`;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * The folder of the built site, which the files of one run of Jest share. `development` keeps the checks that libraries
 * leave out of production.
 */
export function builtSite(development = false): string {
  const { SITE_BUILDS, SITE_PAGES = 'all' } = process.env;
  const NODE_ENV = development ? 'development' : 'production';
  const folder = join(SITE_BUILDS, `${NODE_ENV}-${encodeURIComponent(SITE_PAGES)}`);
  if (existsSync(folder)) return folder;

  // So that a build which fails leaves nothing for the next file to take.
  const draft = mkdtempSync(join(SITE_BUILDS, 'draft-'));
  const vite = join(EXAMPLES, 'node_modules/vite/bin/vite.js');
  execFileSync(
    process.execPath,
    [vite, 'build', '--mode', 'test', '--outDir', draft, '--logLevel', 'error'],
    {
      cwd: EXAMPLES,
      env: { ...process.env, NODE_ENV },
    },
  );
  renameSync(draft, folder);
  return folder;
}

/**
 * As plain as any static host: files under a sub-path, and nothing anywhere else. Each server has a port of its
 * own, so a browser gives it storage of its own. `prelude` gives a script that runs first in every page.
 */
export async function serveSite(folder: string, prelude?: () => string) {
  async function bodyOf(path: string): Promise<Buffer | string> {
    if (prelude && path === PRELUDE) return prelude();
    if (!path.startsWith(SUB_PATH)) throw new Error('Outside the site');
    const file = await readFile(join(folder, path.slice(SUB_PATH.length)));
    if (!prelude || extname(path) !== '.html') return file;
    return String(file).replace('<script', `<script src="${PRELUDE}"></script><script`);
  }

  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = await bodyOf(path).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    http: server,
    url: (path = '') => `http://127.0.0.1:${port}${SUB_PATH}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
