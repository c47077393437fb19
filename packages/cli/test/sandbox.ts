import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellCommand } from '@tickwork/system';

export const BIN = join(__dirname, '../../../dist/cli.js');

/** Gives each test an empty folder, far from any node_modules, in which to run the built command. */
export function useSandbox() {
  if (!existsSync(BIN)) throw new Error('These tests run dist/cli.js: run npm run build first');
  let folder: string;
  const path = (name = '') => join(folder, name);
  const write = (name: string, data: string | Uint8Array) => writeFileSync(path(name), data);

  function spawn(program: string, args: string[], options = {}) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: folder,
      encoding: 'utf8',
      ...options,
    });
    return { status, stdout, stderr };
  }

  const run = (...args: string[]) => spawn(process.execPath, [BIN, ...args]);

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'tickwork cli '));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  return {
    path,
    write,
    run,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    json: (...args: string[]) => JSON.parse(run(...args, '--json').stdout),
    /** Runs a line that starts with `tickwork` in this system's shell. */
    shell: (line: string) =>
      spawn(shellCommand([process.execPath, BIN]) + line.slice('tickwork'.length), [], { shell: true }),
    /** Runs the command with a `refusal` or a signal in the middle of each write. */
    runWithFault: (fault: string, ...args: string[]) =>
      spawn(process.execPath, ['--require', join(__dirname, 'fixtures/fault.cjs'), BIN, ...args], {
        env: { ...process.env, FAULT: fault },
      }),
    /** Writes a TypeScript module that exports the walker, with any flaws. */
    writeGame(name: string, flaws = {}, more = '') {
      copyFileSync(join(__dirname, 'fixtures/walker.ts'), path('walker.ts'));
      write(
        name,
        `import { walkerWith } from './walker';\nexport const game = walkerWith(${JSON.stringify(flaws)});\n${more}`,
      );
    },
  };
}

/** What bad input must give: exit 2, nothing printed but one line, and so no stack. */
export function refusal(message: RegExp) {
  return {
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^error: .*${message.source}.*\\n$`)),
  };
}
