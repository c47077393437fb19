export { script, type Script, type ScriptOptions, type WaitOptions } from './script';

export { matchers, type TickworkMatchers } from './matchers';
export { explainDesync, matchGolden, refreshTrace, type Played } from './golden/replay';
export { matchGoldenScene } from './golden/scene';
export type { GoldenOptions, GoldenOutcome, UpdateMode } from './golden/settle';
export { restamp } from './restamp';
export { createNetwork, type Network, type NetworkConditions } from './network/network';

export type { Finding } from './finding';
export { diffStates, type Difference } from '@tickwork/core/internal';
export { diffReplay, type DiffOptions, type DiffSide } from './diff';

export { syncTest } from './sync/sync-test';
export type { Invariants, SyncOptions } from './sync/checker';
export { fuzz, type FuzzOptions, type FuzzResult } from './fuzz/fuzz';
export { saveFailure, type FuzzFailure, type SaveOptions } from './fuzz/failure';

export { solve, type SolveOptions } from './solve/solve';
export type { SolveResult } from './solve/result';
