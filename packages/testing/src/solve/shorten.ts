import type { Run } from '@tickwork/core';
import { cutTo, shrink, ticksOf } from '../shrink/shrink';
import type { Visit } from './playhead';
import type { Search } from './search';

/** A snapshot costs about as much as a few ticks. */
const TICKS_BETWEEN_MARKS = 16;

/** Plays variants of one list of runs, each from the last mark before it parts from the best so far. */
class Trials {
  private best: readonly Run[] = [];
  /** By the number of runs played. */
  private marks: (Visit | undefined)[];

  constructor(
    private readonly search: Search,
    private readonly isWanted: () => boolean,
    private readonly lastTick: number,
  ) {
    this.marks = [search.start];
  }

  get isSpent(): boolean {
    return this.search.playhead.ticks >= this.lastTick;
  }

  /** The tick at which these runs end as wanted, if they do. */
  readonly attempt = (runs: readonly Run[]): number | undefined => {
    if (this.isSpent) return undefined;
    const { playhead } = this.search;
    const { best } = this;
    let from = 0;
    for (
      let same = 0;
      same < runs.length - 1 && runs[same][0] === best[same]?.[0] && runs[same][1] === best[same][1];
    )
      if (this.marks[++same]) from = same;
    const marks = this.marks.slice(0, from + 1);
    playhead.returnTo(marks[from]!);
    for (let index = from, markedAt = playhead.ticks; index < runs.length; index++) {
      playhead.play(runs[index]);
      if (playhead.stop) break;
      if (playhead.ticks - markedAt >= TICKS_BETWEEN_MARKS)
        [marks[index + 1], markedAt] = [playhead.mark(), playhead.ticks];
    }
    if (!this.isWanted()) return undefined;
    [this.best, this.marks] = [runs, marks];
    return playhead.sim.tick;
  };
}

/** The key of the situation before each run. */
function keysAlong(search: Search, runs: readonly Run[], keyOf: () => number): number[] {
  search.playhead.returnTo(search.start);
  return runs.map((run) => {
    search.situations.read();
    const key = keyOf();
    search.playhead.play(run);
    return key;
  });
}

/** Cuts out each stretch that comes back to the situation in which it began, unless the rest needs it. */
function withoutLoops(search: Search, trials: Trials, given: Run[], keyOf: () => number): Run[] {
  let runs = given;
  const keys = keysAlong(search, runs, keyOf);
  for (let at = 0; at < runs.length && !trials.isSpent; at++) {
    const end = keys.lastIndexOf(keys[at]);
    if (end <= at + 1) continue;
    const candidate = [...runs.slice(0, at), ...runs.slice(end)];
    if (trials.attempt(candidate) === undefined) continue;
    runs = candidate;
    keys.splice(at, end - at);
  }
  return runs;
}

/** The shortest and plainest input that was found, within so many ticks of play, to end as `runs` do. */
export function shorten(search: Search, runs: Run[], isWanted: () => boolean, mostTicks: number): Run[] {
  const { playhead, situations } = search;
  const trials = new Trials(
    search,
    isWanted,
    playhead.ticks + ticksOf(runs.filter(([, input]) => input !== 'skip')) + mostTicks,
  );
  situations.limitReading();
  const direct = withoutLoops(search, trials, runs, () => situations.key);
  return shrink(cutTo(direct, Infinity), trials.attempt, !playhead.sim.game.update);
}
