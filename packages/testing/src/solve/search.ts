import { createRandom, type Random } from '@tickwork/core';
import type { Situation } from './archive';
import { FieldReader } from './fields';
import { Moves } from './moves';
import type { Playhead, Visit } from './playhead';
import { assignRoles, type Roles } from './roles';
import { Situations, type Hints } from './situations';
import { Survey } from './survey';

const FIRST_SURVEY_TICKS = 4000;
const TRIALS_IN_A_SURVEY = 8;
const LOOKS_IN_A_SURVEY = 150;
/** Play from a visit ends after this many moves that found nothing, or at the most. */
const PATIENCE = [2, 3, 3, 5, 5, 16];
/** The worth of a known place in a known stage, beside that of a new place or a new stage. */
const MINOR_FIND = 0.01;
/** A new stage is worth less in an archive that has more than these. */
const FEW_STAGES = 6;
const MOST_MOVES = 200;
const SWEEP_SHARE = 0.5;
/** The search ends when it has found nothing for this long, and for three quarters of its time. */
const QUIET_TICKS = 300_000;
/** Besides its cells: the objects of a snapshot, of each of its groups, and a value of state. */
const BYTES = { situation: 900, group: 450, value: 16 };

/** Each run after the first sees positions more finely or more coarsely. */
const COARSENESS = [1, 0.5, 2];

function signatureOf(roles: Roles): string {
  return JSON.stringify(roles, (key, value) => (key === 'field' ? value.path : value));
}

/** One search: go back to a situation that has seldom been tried, play on at random, and keep what is new. */
export class Search {
  situations!: Situations;
  /** The visit with the most progress, then the highest score, then the last new situation. */
  furthest: { readonly visit: Visit; readonly progress: number };
  readonly start: Visit;
  readonly random: Random;
  private readonly reader: FieldReader;
  readonly moves: Moves;
  private readonly survey: Survey;
  /** The main archive's situations in the order found, and how many of them have had each move tried. */
  private unswept: Situation[] = [];
  private swept = 0;
  private sweepTicks = 0;
  private lastFindAt = 0;
  private marked: Visit | undefined;
  private bytesEach = 0;
  /** The visits that were held at the last count, and all that have been made since. */
  private mostHeld = 0;

  constructor(
    readonly playhead: Playhead,
    private readonly hints: Hints,
    private readonly run: number,
    private readonly mostBytes: number,
  ) {
    this.random = createRandom(`solve:${playhead.sim.seed}:${run}`);
    this.reader = new FieldReader(playhead.sim);
    this.moves = new Moves(playhead, this.random);
    this.survey = new Survey(this.reader, playhead, this.moves);
    this.start = playhead.mark();
    this.furthest = { visit: this.start, progress: -Infinity };
    this.refile([this.start]);
  }

  /** Whether new situations have long ceased to turn up. */
  get isQuiet(): boolean {
    const { ticks } = this.playhead;
    return ticks - this.lastFindAt > Math.max(QUIET_TICKS, 0.75 * ticks);
  }

  explore(mostTicks: number, onTicks?: (ticks: number) => void): void {
    const { playhead } = this;
    for (let surveyAt = 200; !playhead.solution && playhead.ticks < mostTicks && !this.isQuiet;) {
      const before = playhead.ticks;
      if (before >= surveyAt) {
        this.reconsider();
        surveyAt = Math.max(playhead.ticks + FIRST_SURVEY_TICKS, 2.5 * before);
      } else if (this.swept < this.unswept.length && this.sweepTicks < SWEEP_SHARE * before) {
        this.sweep();
        this.sweepTicks += playhead.ticks - before;
      } else this.playOn();
      this.boundMemory();
      onTicks?.(playhead.ticks - before);
    }
  }

  /** Reads the state at a visit, as the archives see it. */
  readAt(visit: Visit): void {
    this.playhead.returnTo(visit);
    this.situations.read();
  }

  private playOn(): void {
    const { playhead, random, moves } = this;
    const { archives } = this.situations;
    const best = Math.max(...archives.map((each) => each.yield));
    const archive = random.pickWeighted(
      archives,
      (each) => each.rules.share * (each.promise * 0.5 + each.yield / best),
    );
    playhead.returnTo(archive.choose(random));
    moves.begin();
    const before = playhead.ticks;
    const patience = random.pick(PATIENCE);
    let finds = 0;
    for (let made = 0, left = patience; left > 0 && made < MOST_MOVES; made++, left--) {
      for (const run of moves.next()) playhead.play(run);
      if (playhead.stop) break;
      this.situations.read();
      const worth = this.file(undefined);
      finds += worth;
      // What is only a little new buys one more move.
      if (worth > 0) left = worth < 1 ? left + 0.5 : patience + 1;
    }
    archive.yield += 0.02 * (finds + 1e-3 - archive.yield);
    moves.reward(finds, playhead.ticks - before);
  }

  /** Breadth-first search: random play is slow to try every move in every position, which a puzzle needs. */
  private sweep(): void {
    const { playhead, situations } = this;
    const { visit } = this.unswept[this.swept++];
    playhead.returnTo(visit);
    // A move may slide or have a cooldown, and is over only when that is.
    const restTicks = situations.roles.restless.length > 0 ? this.random.pick([0, 6, 16]) : 0;
    for (const runs of this.moves.choices(restTicks)) {
      playhead.returnTo(visit);
      for (const run of runs) playhead.play(run);
      if (playhead.stop) continue;
      situations.read();
      this.file(undefined);
    }
  }

  private get movesInSteps(): boolean {
    return this.situations.roles.movesInSteps;
  }

  private readonly mark = (): Visit => {
    if (!this.marked) this.mostHeld++;
    return (this.marked ??= this.playhead.mark());
  };

  /** Offers the state that was last read to each archive. Gives its worth, from 0 if it is not new to 1. */
  private file(visit: Visit | undefined): number {
    const { archives, main, places, progress } = this.situations;
    const { tick, score } = this.playhead.sim;
    this.marked = visit;
    let worth = 0;
    for (const archive of archives) {
      const found = archive.offer(tick, score, this.mark, archive === places ? undefined : places.last);
      if (!found) continue;
      if (archive === main && this.movesInSteps) this.unswept.push(main.last!);
      if (!archive.rules.isNoisy) {
        worth = Math.max(
          worth,
          archive === places
            ? 1
            : found === 'stage'
              ? Math.min(1, FEW_STAGES / archive.stageCount)
              : MINOR_FIND,
        );
        this.lastFindAt = this.playhead.ticks;
      }
      if (archive !== main && !archive.rules.isRanked) continue;
      const { furthest } = this;
      if (
        (progress - furthest.progress ||
          score - furthest.visit.score ||
          tick - furthest.visit.snapshot.tick) > 0
      )
        this.furthest = { visit: this.mark(), progress };
    }
    return worth;
  }

  /** Later parts of a game have fields of their own, so what each is taken for is settled anew, ever less often. */
  private reconsider(): void {
    const { playhead, random, survey, situations } = this;
    const some = (): Visit =>
      random.pickWeighted(situations.archives, ({ rules }) => rules.share).sample(random);
    for (let looks = 0; looks < Math.min(LOOKS_IN_A_SURVEY, situations.main.size); looks++) {
      playhead.returnTo(some());
      survey.look();
    }
    for (let trial = 0; trial < TRIALS_IN_A_SURVEY && !playhead.solution; trial++) survey.tryFrom(some());
    this.refile(playhead.solution ? [] : situations.archives.flatMap((archive) => archive.visits()));
  }

  private refile(visits: readonly Visit[]): void {
    const { playhead, reader, survey } = this;
    playhead.returnTo(this.furthest.visit);
    const values = survey.look().reduce((sum, { length }) => sum + length, 0);
    const groups = Object.keys(playhead.sim.game.groups ?? {}).length;
    const { byteLength } = this.furthest.visit.snapshot;
    this.bytesEach = Math.max(
      this.bytesEach,
      BYTES.situation + groups * BYTES.group + values * BYTES.value + byteLength,
    );
    const roles = assignRoles(survey, COARSENESS[this.run % COARSENESS.length]);
    const isSame =
      visits.length === 0 || (this.situations && signatureOf(roles) === signatureOf(this.situations.roles));
    if (!isSame) this.situations = new Situations(playhead.sim, reader, roles, this.hints);
    this.situations.limitReading();
    if (isSame) return;
    [this.unswept, this.swept] = [[], 0];
    for (const visit of [...new Set(visits)].sort((one, other) => one.snapshot.tick - other.snapshot.tick)) {
      this.readAt(visit);
      this.file(visit);
    }
  }

  private boundMemory(): void {
    const { archives } = this.situations;
    // Archives share visits, so only a count of those that are still held tells what they take.
    if (this.mostHeld * this.bytesEach <= this.mostBytes) return;
    const held = (): number => new Set(archives.flatMap((archive) => archive.visits())).size;
    const excess = ({ size, rules }: (typeof archives)[number]): number => size / (1 + rules.share);
    this.mostHeld = held();
    if (this.mostHeld * this.bytesEach <= 0.8 * this.mostBytes) return;
    for (
      let left = archives.length;
      left > 0 && this.mostHeld * this.bytesEach > 0.7 * this.mostBytes;
      left--
    ) {
      archives.reduce((one, other) => (excess(other) > excess(one) ? other : one)).thin(this.random);
      this.mostHeld = held();
    }
    // The queue must not keep alive what has been forgotten.
    this.unswept = this.unswept.slice(this.swept, this.swept + this.situations.main.size / 2);
    this.swept = 0;
  }
}
