import {
  createSim,
  record,
  unexpected,
  verifyReplay,
  type Game,
  type ReadonlyWorld,
  type Replay,
  type Run,
  type Schema,
  type SimOptions,
} from '@tickwork/core';
import { checkCount } from '../counts';
import { finding, thrown, type Finding } from '../finding';
import { Playhead, runsOf } from './playhead';
import { joinSolveResults, type RunResult, type SolveResult, type Visited } from './result';
import { Search } from './search';
import { shorten } from './shorten';
import { straighten } from './straighten';

/** What to search for, and how hard. The seed decides both the game and the search. */
export interface SolveOptions<S extends Schema = Schema> extends SimOptions<S> {
  /** What to reach, tested after every tick. By default, that the game is won. */
  goal?(w: ReadonlyWorld<S>): unknown;
  /** Plain data that is equal for states that count as the same. It replaces the solver's own guesses. */
  situation?(w: ReadonlyWorld<S>): unknown;
  /** A number that is higher nearer the goal. The search favours it, and still tries the rest. */
  progress?(w: ReadonlyWorld<S>): number;
  /** How many ticks one run may search for, 2,000,000 by default. Shortening what it finds takes about 300,000 more at most. */
  readonly ticks?: number;
  /** How many times to search afresh before giving up, 3 by default. */
  readonly runs?: number;
  /** About how much a run may keep in snapshots, 256 by default. Past that it forgets some. */
  readonly megabytes?: number;
  /** Hears how many more ticks have been searched, for a progress bar. */
  onTicks?(ticks: number): void;
}

const SHORTENING_TICKS = 30_000;

/** Plays runs in a new game, with nothing restored, and records them. */
function playAfresh(game: Game, options: SolveOptions, runs: readonly Run[]): [Replay, Playhead] {
  const sim = createSim(game, { seed: options.seed, config: options.config });
  const recording = record(sim);
  const playhead = new Playhead(sim, options.goal);
  for (const run of runs) playhead.play(run);
  return [recording.replay(), playhead];
}

function visitedBy(search: Search): Visited | undefined {
  const { places, roles } = search.situations;
  const { place, placeRow } = roles;
  if (place.length === 0) return undefined;
  const points = places.visits().flatMap((visit) => {
    search.readAt(visit);
    // A title screen has no player yet.
    if (place[0].field.count <= placeRow) return [];
    return [place.map(({ field }) => field.at(placeRow) + field.offset)];
  });
  return {
    fields: place.map(({ field }) => field.path),
    points: points.filter((point) => point.every(Number.isFinite)),
  };
}

function faultOf(game: Game, options: SolveOptions, search: Search): SolveResult['fault'] {
  const { playhead } = search;
  if (!playhead.fault) return undefined;
  const { finding: found, path } = playhead.fault;
  const symptom = (message: string): string => message.split('\n')[0].replace(/-?\d+/g, '');
  const throwsAlike = (): boolean =>
    playhead.stop === 'threw' && symptom(thrown(0, playhead.error).message) === symptom(found.message);
  const [replay, again] = playAfresh(
    game,
    options,
    shorten(search, runsOf(path), throwsAlike, SHORTENING_TICKS),
  );
  return { ...(again.fault?.finding ?? found), replay };
}

function notRepeated(tick: number): Finding {
  return finding('desync', tick, [
    'input that reached the goal in the search did not do the same in a new game',
    'The game may keep state outside the world, or be random without w.random. The fuzzer can tell where.',
  ]);
}

function searchOnce(game: Game, options: SolveOptions, run: number): RunResult {
  const { seed, config, goal, ticks = 2_000_000, megabytes = 256 } = options;
  const playhead = new Playhead(createSim(game, { seed, config }), goal);
  const search = new Search(playhead, options, run, megabytes * 2 ** 20);
  search.explore(ticks, options.onTicks);
  const { solution } = playhead;
  const { visit, progress } = search.furthest;
  const searched = {
    runs: 1,
    ticks: playhead.ticks,
    situations: search.situations.main.size,
    dry: search.isQuiet,
  };
  let fault = faultOf(game, options, search);
  if (solution) {
    const direct = straighten(search, solution);
    const short = shorten(search, direct, () => playhead.stop === 'reached', SHORTENING_TICKS);
    const [replay, { stop, sim }] = playAfresh(game, options, short);
    if (stop === 'reached' && verifyReplay(game, replay).ok)
      return { solved: true, replay, score: sim.score, ...searched, fault };
    fault = { ...notRepeated(sim.tick), replay };
  }
  const [replay] = playAfresh(game, options, runsOf(visit.path));
  const standing = { score: visit.score, progress: options.progress && progress };
  return { solved: false, replay, ...standing, ...searched, visited: visitedBy(search), fault };
}

/** One run of `solve`. It depends on no other, so workers can share them out. */
export function solveRun(game: Game, options: SolveOptions, run: number): SolveResult {
  for (const name of ['ticks', 'megabytes'] as const) checkCount(options[name] ?? 1, 1, name);
  for (const name of ['goal', 'situation', 'progress'] as const)
    if (options[name] !== undefined && typeof options[name] !== 'function')
      throw unexpected(options[name], 'a function of the world', { path: name });
  const { progress } = options;
  const checked = (w: ReadonlyWorld): number => {
    const value = progress!(w);
    if (typeof value === 'number' && !Number.isNaN(value)) return value;
    throw unexpected(value, 'a number', { path: 'progress' });
  };
  return joinSolveResults([searchOnce(game, { ...options, progress: progress && checked }, run)]);
}

/**
 * Searches for input that wins a game, or that reaches `goal`, with no bot. It plays as the first seat, by the
 * declared controls and commands, the pointer and the scene's buttons. To find none proves nothing.
 */
export function solve<S extends Schema>(game: Game<S>, options?: NoInfer<SolveOptions<S>>): SolveResult;
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  const { runs = 3 } = options;
  checkCount(runs, 1, 'runs');
  const results: SolveResult[] = [];
  for (let run = 0; run < runs && !results.at(-1)?.solved; run++) results.push(solveRun(game, options, run));
  return joinSolveResults(results);
}
