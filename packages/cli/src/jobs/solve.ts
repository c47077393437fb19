import { InputError, resolveConfig, unexpected, type Config } from '@tickwork/core';
import type { SolveOptions, SolveResult } from '@tickwork/testing';
import { solveRun } from '@tickwork/testing/internal';
import { loadExports, loadGame, locateModule } from '../games';

/** Each is the name of a function that the game's module exports, or `FILE#NAME`. */
export interface HintNames {
  readonly goal?: string;
  readonly situation?: string;
  readonly progress?: string;
}

export interface SolveShared extends HintNames {
  readonly game: string;
  readonly config: Config;
  readonly seed: string;
  readonly ticks: number;
  readonly megabytes?: number;
}

async function loadHint(game: string, kind: keyof HintNames, given: string): Promise<SolveOptions['goal']> {
  const { file, exported } = await locateModule(given);
  const exports = await loadExports(exported === undefined ? game : file);
  const hint = exports[exported ?? given];
  if (typeof hint !== 'function') {
    const names = Object.keys(exports).filter((name) => typeof exports[name] === 'function');
    const choices = names.length > 0 ? ` (${names.join(', ')})` : '';
    throw unexpected(given, `the name of an exported function${choices}, or FILE#NAME`, {
      path: `--${kind}`,
    });
  }
  return (w) => {
    try {
      return hint(w);
    } catch (error) {
      throw new InputError(`${given} threw ${String(error)} at tick ${w.tick}`, { path: `--${kind}` });
    }
  };
}

export async function solveJob(
  { game: name, ...shared }: SolveShared,
  onTicks?: (ticks: number) => void,
): Promise<(run: number) => SolveResult> {
  const game = await loadGame(name);
  const options: Record<string, unknown> = { ...shared, config: resolveConfig(game, shared.config), onTicks };
  for (const kind of ['goal', 'situation', 'progress'] as const)
    if (shared[kind] !== undefined) options[kind] = await loadHint(name, kind, shared[kind]);
  return (run) => solveRun(game, options, run);
}
