import { createRandom, type Random } from '@tickwork/core';
import type { Archive } from './archive';
import { Field, FieldReader } from './fields';
import { MemoryBound } from './memory';
import { Moves, NOTHING } from './moves';
import type { Playhead, Visit } from './playhead';
import { assignRoles, type Roles } from './roles';
import { Situations, type Hints } from './situations';
import { Survey } from './survey';
import { SweepQueue } from './sweep';

const { max, min } = Math;

const FIRST_SURVEY_TICKS = 4000;
const TRIALS_IN_A_SURVEY = 8;
const LOOKS_IN_A_SURVEY = 150;
/** Play from a visit ends after this many moves that found nothing, or at the most. */
const PATIENCE = [2, 3, 4, 5, 7, 14];
/** A find of this worth is swept before all others, so that a flood of situations cannot bury it. */
const RARE_FIND = 0.004;
/** What it costs to read and file a state. */
const TICKS_IN_A_LOOK = 4;
const MOST_MOVES = 200;
const MOST_SETTLING_TICKS = 32;
/** The sweep's share of the ticks. Where the player steps it varies by run, as only a small puzzle can be swept whole. */
const SWEEP_SHARES = { steps: [0.85, 0.3, 0.6], hinted: 0.2, glides: 0.05 };
/** The search ends when it has found nothing for this long, and for three quarters of its time. */
const QUIET_TICKS = 300_000;
/** Odd variants of known situations trickle in for ever, so they count only once they have added this much. */
const GROWTH = 1.05;

/** Each run after the first sees positions more finely or more coarsely. */
const COARSENESS = [1, 0.5, 2];

function signatureOf(roles: Roles): string {
  return JSON.stringify(roles, (_, value) => (value instanceof Field ? value.path : value));
}

/** A new place is worth 1. All else is worth less the more there is like it, so that noise earns nothing. */
function worthOf(found: 'stage' | 'situation', archive: Archive, places: Archive): number {
  if (archive === places) return 1;
  if (found === 'stage') return min(1, 6 / archive.stageCount) ** 2;
  return 0.03 * min(1, (3 * places.size) / archive.size) ** 2;
}

/** One search: go back to a situation that has seldom been tried, play on at random, and keep what is new. */
export class Search {
  situations!: Situations;
  /** The visit with the most progress, then the highest score, then the last new place. */
  furthest: { readonly visit: Visit; readonly progress: number };
  readonly start: Visit;
  readonly random: Random;
  private readonly reader: FieldReader;
  readonly moves: Moves;
  private readonly survey: Survey;
  private readonly memory: MemoryBound;
  private queue = new SweepQueue();
  private sweepTicks = 0;
  private lastFindAt = 0;
  private sizeAtLastFind = 0;
  private marked: Visit | undefined;

  constructor(
    readonly playhead: Playhead,
    private readonly hints: Hints,
    private readonly run: number,
    mostBytes: number,
  ) {
    this.random = createRandom(`solve:${playhead.sim.seed}:${run}`);
    this.reader = new FieldReader(playhead.sim);
    this.memory = new MemoryBound(mostBytes, this.reader.fields, this.random);
    this.moves = new Moves(playhead, this.random);
    this.survey = new Survey(this.reader, playhead, this.moves);
    // The values at the start come first, since a counter that returns to its own has been reset.
    this.survey.look();
    this.start = playhead.mark();
    this.furthest = { visit: this.start, progress: -Infinity };
    this.refile([this.start]);
  }

  /** Whether new situations have long ceased to turn up. */
  get isQuiet(): boolean {
    const { ticks } = this.playhead;
    return ticks - this.lastFindAt > max(QUIET_TICKS, 0.75 * ticks);
  }

  explore(mostTicks: number, onTicks?: (ticks: number) => void): void {
    const { playhead } = this;
    for (let surveyAt = 200; !playhead.solution && playhead.ticks < mostTicks && !this.isQuiet;) {
      const before = playhead.ticks;
      if (before >= surveyAt) {
        this.reconsider();
        surveyAt = max(playhead.ticks + FIRST_SURVEY_TICKS, 2.5 * before);
      } else if (!this.queue.isEmpty && this.sweepTicks < this.sweepShare * before) {
        this.sweep();
        this.sweepTicks += playhead.ticks - before;
      } else this.playOn();
      if (this.memory.enforce(this.situations.archives)) this.queue.tidy();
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
    const best = max(...archives.map((each) => each.yield));
    const archive = random.pickWeighted(archives, (each) => each.weight(best));
    playhead.returnTo(archive.choose(random));
    moves.begin(!this.situations.roles.movesInSteps);
    const before = playhead.ticks;
    const patience = random.pick(PATIENCE);
    const wasPaused = playhead.sim.world.paused;
    let finds = 0;
    let made = 0;
    for (let left = patience; left > 0 && made < MOST_MOVES; made++, left--) {
      const runs = moves.next();
      for (const run of runs) playhead.play(run);
      if (playhead.stop) break;
      this.situations.read();
      const worth = this.file(undefined);
      finds += worth;
      if (worth > 0) moves.remember(runs);
      if (worth > 0) left = worth < 1 ? left + 0.5 : patience + 1;
      if (playhead.sim.world.paused && !wasPaused) break;
    }
    archive.yield += 0.02 * (finds + 1e-5 - archive.yield);
    moves.reward(finds, playhead.ticks - before + TICKS_IN_A_LOOK * (made + 1));
  }

  private get sweepShare(): number {
    if (!this.situations.roles.movesInSteps) return SWEEP_SHARES.glides;
    const { hinted, steps } = SWEEP_SHARES;
    return this.hints.progress ? hinted : steps[this.run % steps.length];
  }

  /** Breadth-first search: random play is slow to try every move in every position, which a puzzle needs. */
  private sweep(): void {
    const { playhead, situations } = this;
    const situation = this.queue.take();
    const { visit } = situation;
    playhead.returnTo(visit);
    this.settle();
    if (playhead.stop) return;
    const settled = playhead.path === visit.path ? visit : playhead.mark();
    const wasPaused = playhead.sim.world.paused;
    const choices = this.moves.choices(situations.roles.restless.length > 0);
    for (const [index, runs] of choices.entries()) {
      if (this.queue.isFruitless(index) && this.random.chance(0.9)) continue;
      playhead.returnTo(settled);
      for (const run of runs) playhead.play(run);
      this.settle();
      this.queue.noteTry(index);
      if (playhead.stop || (playhead.sim.world.paused && !wasPaused)) continue;
      situations.read();
      if (this.file(undefined) > 0) this.moves.remember(runs);
      if (situations.main.last !== situation) this.queue.noteEffect(index);
      this.queue.add(situations.main.last!);
    }
  }

  /** A move may slide or have a cooldown, and the next can be made only when that is over. */
  private settle(): void {
    const { playhead, situations } = this;
    if (situations.roles.settling.length === 0) return;
    for (let waited = 0, before = NaN; waited < MOST_SETTLING_TICKS && !playhead.stop; waited++) {
      situations.read();
      const unrest = situations.unrest();
      if (unrest === before) return;
      before = unrest;
      playhead.play([1, NOTHING]);
    }
  }

  private readonly mark = (): Visit => {
    const visit = (this.marked ??= this.playhead.mark());
    visit.bytes ||= this.memory.charge(visit.snapshot);
    return visit;
  };

  /** Offers the state that was last read to each archive. Gives its worth, from 0 if it is not new to 1. */
  private file(visit: Visit | undefined): number {
    const { archives, main, places, progress, roles } = this.situations;
    const { tick, score, world } = this.playhead.sim;
    this.marked = visit;
    let worth = 0;
    for (const archive of archives) {
      // An archive with a small share would cost more to keep up than it is ever used.
      const { isNoisy, share } = archive.rules;
      const isMinor = share > 0 && share <= 2 && (isNoisy || !roles.movesInSteps);
      if (isMinor && archive.size > 0 && this.random.next() > share / 3) continue;
      const found = archive.offer(tick, this.mark, archive === places ? undefined : places.last);
      if (!found) continue;

      if (isNoisy) continue;
      worth = max(worth, worthOf(found, archive, places));
      const hasGrown = main.size > GROWTH * this.sizeAtLastFind;
      // What is filed anew under other roles is no find.
      if (visit) this.sizeAtLastFind = main.size;
      else if (found === 'stage' || archive === places || hasGrown)
        [this.lastFindAt, this.sizeAtLastFind] = [this.playhead.ticks, main.size];
      const { furthest } = this;
      const isNewest = archive === (roles.place.length > 0 ? places : main);
      if ((progress - furthest.progress || score - furthest.visit.score || Number(isNewest)) > 0)
        this.furthest = { visit: this.mark(), progress };
    }
    if (worth > 0 && roles.movesInSteps && !world.paused) this.queue.add(main.last!, worth >= RARE_FIND);
    return worth;
  }

  /** Later parts of a game have fields of their own, so what each is taken for is settled anew, ever less often. */
  private reconsider(): void {
    const { playhead, random, survey, situations } = this;
    const some = (): Visit =>
      random.pickWeighted(situations.archives, ({ rules }) => rules.share).sample(random);
    for (let looks = 0; looks < min(LOOKS_IN_A_SURVEY, situations.main.size); looks++) {
      playhead.returnTo(some());
      survey.look();
    }
    for (let trial = 0; trial < TRIALS_IN_A_SURVEY && !playhead.solution; trial++) survey.tryFrom(some());
    this.refile(playhead.solution ? [] : situations.archives.flatMap((archive) => archive.visits()));
  }

  private refile(visits: readonly Visit[]): void {
    const { playhead, reader, survey } = this;

    const roles = assignRoles(survey, COARSENESS[this.run % COARSENESS.length]);
    const isSame =
      visits.length === 0 || (this.situations && signatureOf(roles) === signatureOf(this.situations.roles));
    if (!isSame) this.situations = new Situations(playhead.sim, reader, roles, this.hints);
    this.situations.limitReading();
    if (isSame) return;
    this.queue = new SweepQueue();
    for (const visit of [...new Set([this.start, ...visits])].sort(
      (one, other) => one.snapshot.tick - other.snapshot.tick,
    )) {
      this.readAt(visit);
      this.file(visit);
      if (visit.path === undefined) this.queue.add(this.situations.main.last!);
    }
  }
}
