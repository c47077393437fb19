import { replaySpan, type Replay } from '@tickwork/core';
import type { Finding } from '../finding';

/** Where the player has been. */
export interface Visited {
  /** The one or two fields that were taken for the player's place, such as `heroes.x` and `heroes.y`. */
  readonly fields: readonly string[];
  /** Their values at each place. */
  readonly points: readonly (readonly number[])[];
}

/** What came of a search. It is plain data, so it can pass between workers. */
export interface SolveResult {
  readonly solved: boolean;
  /** Says in a few lines what was found, or how far the search got. */
  readonly report: string;
  /** If solved, a short way to the goal that has been played again and verified. If not, the way that got furthest. */
  readonly replay: Replay;
  /** The score at the replay's end. */
  readonly score: number;
  /** The highest value of the `progress` hint, if one was given and the goal was not reached. */
  readonly progress?: number;
  /** The runs that were made, and the ticks that they searched. */
  readonly runs: number;
  readonly ticks: number;
  /** The most situations that a run told apart and kept. */
  readonly situations: number;
  /** Whether every run ended early, since new situations had all but ceased to turn up. */
  readonly dry: boolean;
  /** Left out if solved, or if nothing in the game moves like a player. */
  readonly visited?: Visited;
  /** The first thing that the game threw, with a replay that ends there. The search goes on around it. */
  readonly fault?: Finding & { readonly replay: Replay };
}

export type RunResult = Omit<SolveResult, 'report'>;

/** One result for runs of `solve` that were made apart, in their order, of which only the last may have solved the game. */
export function joinSolveResults(results: readonly RunResult[]): SolveResult {
  const gain = (one: RunResult, other: RunResult): number =>
    Number(other.solved) || (other.progress ?? 0) - (one.progress ?? 0) || other.score - one.score;
  const best = results.reduce((one, other) => (gain(one, other) > 0 ? other : one));
  const { visited } = best;
  const alike = results.filter((result) => result.visited?.fields.join() === visited?.fields.join());
  const points = alike.flatMap((result) => result.visited?.points ?? []);
  const joined = {
    ...best,
    runs: results.reduce((sum, { runs }) => sum + runs, 0),
    ticks: results.reduce((sum, { ticks }) => sum + ticks, 0),
    situations: results.reduce((most, { situations }) => Math.max(most, situations), 0),
    dry: results.every(({ dry }) => dry),
    visited: visited && { ...visited, points: [...new Map(points.map((at) => [at.join(), at])).values()] },
    fault: results.find(({ fault }) => fault)?.fault,
  };
  return { ...joined, report: (joined.solved ? describeWay(joined) : describeMiss(joined)).join('\n') };
}

function describeWay({ replay, score, ticks }: RunResult): string[] {
  return [`The way takes ${replaySpan(replay).last} ticks, and scores ${score}. Searched ${ticks} ticks.`];
}

function describeMiss(result: RunResult): string[] {
  const { replay, score, progress, visited, ticks, situations, dry } = result;
  const ranges = visited?.fields.map((field, axis) => {
    const values = visited.points.map((point) => point[axis]).sort((one, other) => one - other);
    return `${field} from ${+values[0]?.toFixed(1)} to ${+values[values.length - 1]?.toFixed(1)}`;
  });
  const hint = progress === undefined ? '' : `progress ${progress}, `;
  return [
    `Searched ${ticks} ticks, and told ${situations} ${situations === 1 ? 'situation' : 'situations'} apart.`,
    `Furthest: ${hint}score ${score}, at tick ${replaySpan(replay).last}.`,
    ...(ranges ? [`Reached ${ranges.join(', and ')}.`] : []),
    dry
      ? 'New situations had stopped turning up. A way may still exist: try a situation of your own.'
      : 'A way may still exist: try more ticks, or a hint of progress.',
  ];
}
