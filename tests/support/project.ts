import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import manifest from '../../package.json';

export const ROOT = join(__dirname, '../..');

/** Long enough for npm on a slow network. */
export const INSTALL_MS = 600_000;

/** Every name that users import. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => `tickwork${subpath.slice(1)}`);

/** A folder outside the repository, which lasts for a file's tests. */
export function useFolder(): string {
  if (!existsSync(join(ROOT, 'dist/index.d.ts')))
    throw new Error('These tests need dist/: run npm run build first');
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tickwork-')));
  afterAll(() => rmSync(folder, { recursive: true }), INSTALL_MS);
  return folder;
}

/** Runs a program and gives its output. If it fails, all that it printed is in the error. */
export const exec = (cwd: string, program: string, ...args: string[]) => execWith({}, cwd, program, ...args);

/** The same, with more variables in the environment. */
export async function execWith(
  variables: Record<string, string>,
  cwd: string,
  program: string,
  ...args: string[]
): Promise<string> {
  // A user's shell has none of these. pnpm points NODE_PATH at every package of the workspace.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(CI|NODE_PATH|NODE_ENV|JEST_.*|GIT_.*)$/.test(name)),
  );
  // On Windows npm and the tools are batch files, which Node's own spawn refuses.
  const child = spawn(program, args, { cwd, env: { ...env, ...variables }, timeout: INSTALL_MS });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0) throw new Error(`Command failed: ${program} ${args.join(' ')}\n${stderr}\n${stdout}`);
  return stdout.trim();
}

/** The command of one of the workspace's tools. */
export const tool = (name: string, folder = '.') => join(ROOT, folder, 'node_modules/.bin', name);

export const npmInstall = (cwd: string, ...specs: string[]) =>
  exec(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);

/** What `npm pack` makes of the present build. It packs a copy, since `prepare` would rebuild under other tests. */
export async function pack(folder: string): Promise<string> {
  const copy = join(folder, 'packed');
  mkdirSync(copy);
  const filter = (path: string) => basename(path) !== 'node_modules';
  for (const name of ['dist', 'docs', 'examples', 'README.md', 'CHANGELOG.md', 'LICENSE'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, await exec(copy, 'npm', 'pack', '--silent'));
}
