import { resolveConfig, type Config } from '@tickwork/core';
import { fuzz, type FuzzResult, type Invariants } from '@tickwork/testing';
import { loadExports, loadGame } from '../games';

interface FuzzShared {
  readonly game: string;
  readonly config: Config;
  readonly seed: string;
  readonly ticks?: number;
  readonly maxGrowth?: number;
  readonly online?: boolean;
}

/** What the game's module exports as `invariants`, if anything. */
export async function invariantsOf(name: string): Promise<Invariants | undefined> {
  return (await loadExports(name)).invariants as Invariants | undefined;
}

export async function fuzzJob({ game: name, ...options }: FuzzShared): Promise<(run: number) => FuzzResult> {
  const game = await loadGame(name);
  const config = resolveConfig(game, options.config);
  const invariants = await invariantsOf(name);
  return (run) => fuzz(game, { ...options, config, invariants, firstRun: run, runs: 1 });
}
