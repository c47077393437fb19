import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Jest's set-up for the browser tests: a folder for builds of the site, which lasts as long as the run. */
export default function makeFolderForBuilds() {
  const folder = mkdtempSync(join(tmpdir(), 'tickwork-sites-'));
  process.env.SITE_BUILDS = folder;
  process.once('exit', () => rmSync(folder, { recursive: true }));
}
