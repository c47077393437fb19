import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the repository. */
export const root = fileURLToPath(new URL('..', import.meta.url));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs a program, in the repository's folder unless told otherwise, and says whether it succeeded. */
export function run(program, args, options = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

/** The script behind the command of a package that is installed for a folder of the workspace. */
export function toolScript(name, { command = name, folder = '.' } = {}) {
  const manifest = createRequire(join(root, folder, 'package.json')).resolve(`${name}/package.json`);
  const { bin } = readJson(manifest);
  return join(dirname(manifest), bin[command] ?? bin);
}

/** Runs such a command in that folder. */
export function runTool(name, args, { command, folder = '.', ...options } = {}) {
  const script = toolScript(name, { command, folder });
  return run(process.execPath, [script, ...args], { cwd: join(root, folder), ...options });
}

/** Ends the script with a message. */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
