import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, type Reading } from '../job';
import { BENCH, BIN, builtFile, bundle, once, OUTPUT, ROOT } from './built-package';
import type { Probe } from './probe';

function node(args: readonly string[], env: object = {}): string {
  return execFileSync(process.execPath, args, {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ...env },
  });
}

const CHILD = { entryPoints: ['src/child.ts'], platform: 'node' as const };

const children = {
  import: once(() => bundle('import', { ...CHILD, format: 'esm', splitting: true, outdir: 'dist/esm' })),
  require: once(() => bundle('require', { ...CHILD, format: 'cjs', outfile: 'dist/child.cjs' })),
};

/** A workload in a process of its own. A process's luck with the compiler varies, so `processes` of them may vote. */
export function inNode(workload: string, size = 0, { commonJs = false, processes = 1 } = {}): Probe {
  return {
    id: `${workload} ${size}${commonJs ? ' by require' : ''}`,
    async take(): Promise<Reading> {
      await children[commonJs ? 'require' : 'import']();
      const args = [
        '--expose-gc',
        join(OUTPUT, commonJs ? 'child.cjs' : 'esm/child.js'),
        workload,
        String(size),
      ];
      const readings = Array.from({ length: processes }, (): Reading => JSON.parse(node(args)));
      return { ...readings[0], value: median(readings.map(({ value }) => value)) };
    },
  };
}

/** Five processes each, since a process's luck with the compiler can move a reading by a quarter. */
export const steady = (workload: string, size: number): Probe =>
  inNode(workload, size, { processes: size < 1_000_000 ? 5 : 1 });

export function swarmUnderJest(sprites: number): Probe {
  return {
    id: `tickwork.tick ${sprites} under Jest`,
    async take(): Promise<Reading> {
      const file = join(OUTPUT, 'jest-reading.json');
      const config = {
        rootDir: ROOT,
        roots: [join(BENCH, 'src')],
        testMatch: ['**/under-jest.ts'],
        transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }] },
        moduleNameMapper: { '^tickwork$': builtFile('tickwork', 'require') },
      };
      node(['node_modules/jest/bin/jest.js', '--config', JSON.stringify(config)], {
        BENCH_SPRITES: sprites,
        BENCH_READING: file,
      });
      return JSON.parse(readFileSync(file, 'utf8'));
    },
  };
}

function wholeProcess(id: string, args: readonly string[], times: number): Probe {
  const time = (): number => {
    const start = performance.now();
    node(args);
    return performance.now() - start;
  };
  return { id, take: async () => ({ value: median(Array.from({ length: times }, time)) }) };
}

/** The command line, start-up included. */
export function command(words: string, times = 5): Probe {
  return wholeProcess(`tickwork ${words}`, [BIN, ...words.split(' ')], times);
}

export const emptyNode = wholeProcess('node with no program', ['--eval', ''], 5);
