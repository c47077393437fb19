import { execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const EXAMPLES = join(__dirname, '..');

const PROGRAM = `import { createServer, loadConfigFromFile } from 'vite';
  const { config } = await loadConfigFromFile({ command: 'serve', mode: 'development' });
  const own = { root: process.argv[1], configFile: false, logLevel: 'silent' };
  const server = await createServer({ ...config, ...own, server: { host: '127.0.0.1', port: 0, fs: { strict: false } } });
  console.log((await server.listen()).resolvedUrls.local[0]);`;

const BUILD = `import { build, loadConfigFromFile } from 'vite';
  const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
  const [, root, input] = process.argv;
  const plugins = config.plugins.flat().filter(({ name }) => name.startsWith('tickwork'));
  const own = { root, plugins, configFile: false, logLevel: 'silent' };
  const { output } = await build({ ...config, ...own, build: { write: false, rolldownOptions: { input } } });
  for (const { moduleIds, code } of output) console.log(moduleIds?.join(), code);`;

/** Serves copies of folders, by name, with the examples' Vite config, so that a test edits no file of the repository. */
export async function serveCopies(sources: Record<string, string>, files: Record<string, string>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tickwork-editing-')));
  for (const [name, source] of Object.entries(sources))
    cpSync(source, join(folder, name), { recursive: true });
  for (const [path, text] of Object.entries({ ...files, 'package.json': '{}' }))
    writeFileSync(join(folder, path), text);
  const server = spawn(process.execPath, ['--input-type=module', '--eval', PROGRAM, folder], {
    cwd: EXAMPLES,
  });
  const address = await new Promise<string>((resolve, reject) => {
    server.stdout.once('data', (line) => resolve(String(line).trim()));
    server.once('exit', () => reject(new Error(String(server.stderr.read()))));
  });
  return {
    address,
    edit(path: string, from: string, to: string) {
      const text = readFileSync(join(folder, path), 'utf8');
      expect(text).toContain(from);
      writeFileSync(join(folder, path), text.replace(from, to));
    },
    /** Builds a page for production, and gives the names of its modules and its code. */
    build: (path: string) =>
      execFileSync(process.execPath, ['--input-type=module', '--eval', BUILD, folder, join(folder, path)], {
        cwd: EXAMPLES,
        encoding: 'utf8',
        maxBuffer: Infinity,
      }),
    close() {
      server.kill();
      rmSync(folder, { recursive: true, maxRetries: 3 });
    },
  };
}
