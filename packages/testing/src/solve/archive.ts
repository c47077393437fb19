import type { Random } from '@tickwork/core';
import type { Visit } from './playhead';

const { floor, sqrt } = Math;

/** One notion of a situation. Its functions describe the state that was last read. */
export interface ArchiveRules {
  /** Its part of the search, beside those of the others. */
  readonly share: number;
  /** Stages get equal attention however large they are, so a new one is searched at once. */
  stage(): number;
  /** Tells the situations of a stage apart. */
  key(): number;
  /** Whether a higher stage is a better one. */
  readonly isRanked?: boolean;
  /** Whether it may find new situations for ever in a game where nothing more can be done. */
  readonly isNoisy?: boolean;
  /** A situation keeps the visit for which this is highest, and of those the earliest. */
  merit?(): number;
  /** Whether to give up a visit that has led nowhere, which may be doomed by something that the key leaves out. */
  readonly isRefreshed?: boolean;
}

export interface Situation {
  visit: Visit;
  merit: number;
  /** How much play has come by or set out from it. The edge of what is known has little. */
  wear: number;
  /** How often play has set out from this visit. */
  tries: number;
  isQueued: boolean;
  isForgotten: boolean;
  /** The same place in the archive of places, whose wear all archives share. */
  readonly place: Situation | undefined;
}

interface Stage {
  readonly value: number;
  readonly byKey: Map<number, Situation>;
  readonly situations: Situation[];
  wear: number;
}

const STALE_TRIES = 3;
const WEAR_OF_A_TRY = 3;
/** Yields below this are noise, even where none is higher. */
const SLIGHT_YIELD = 0.01;
const MANY_STAGES = 200;
const CONTESTANTS = 16;

const ownWear = ({ wear }: { wear: number }): number => wear;
/** A place that is well known from other stages is less likely to hold anything new. */
const sharedWear = ({ wear, place }: Situation): number => (wear + 2) * sqrt(1 + (place?.wear ?? 0));

/** Tournament selection, which needs no sorted order. Half of those drawn are among the newest. */
function leastWorn<Item>(
  items: readonly Item[],
  count: number,
  random: Random,
  wearOf: (item: Item) => number,
): Item {
  let best: Item | undefined;
  for (let drawn = 0; drawn < count; drawn++) {
    const share = random.next();
    const item =
      items[items.length - 1 - floor(items.length * (drawn % 2 ? share * share * share * share : share))];
    if (!best || wearOf(item) < wearOf(best)) best = item;
  }
  return best!;
}

/** The archive of Go-Explore (Ecoffet and others, 2021): one visit for each situation that has been reached. */
export class Archive {
  size = 0;
  /** A running mean of what its tries have found. */
  yield = 1;
  /** The running share of its tries that set out from somewhere new. It falls as the archive is exhausted. */
  promise = 1;
  /** The situation of the state that was last offered. */
  last: Situation | undefined;
  private readonly byValue = new Map<number, Stage>();
  private stages: Stage[] = [];

  constructor(readonly rules: ArchiveRules) {}

  /** Its claim on the search. That of a noisy archive fades, or a count of moves would be run up for ever. */
  weight(bestYield: number): number {
    const { share, isNoisy } = this.rules;
    const fading = isNoisy && this.stages.length > MANY_STAGES ? (MANY_STAGES / this.stages.length) ** 2 : 1;
    return share * fading * (this.promise / 3 + this.yield / (bestYield + SLIGHT_YIELD));
  }

  get stageCount(): number {
    return this.stages.length;
  }

  /** Files the state that was last read. `mark` is called only if it is kept. Says what is new about it. */
  offer(tick: number, mark: () => Visit, place: Situation | undefined): 'stage' | 'situation' | undefined {
    const { rules } = this;
    const stage = this.stageAt(rules.stage());
    const key = rules.key();
    const merit = rules.merit?.() ?? 0;
    const known = stage.byKey.get(key);
    if (!known) {
      const situation = (this.last = {
        visit: mark(),
        merit,
        wear: 0,
        tries: 0,
        isQueued: false,
        isForgotten: false,
        place,
      });
      stage.byKey.set(key, situation);
      stage.situations.push(situation);
      this.size++;
      return stage.situations.length === 1 ? 'stage' : 'situation';
    }
    this.last = known;
    const isStale = rules.isRefreshed && known.tries >= STALE_TRIES;
    // What has been gained must be carried on from here.
    if (merit > known.merit) known.wear /= 4;
    if (merit > known.merit || (merit === known.merit && (tick < known.visit.snapshot.tick || isStale))) {
      known.visit = mark();
      known.merit = merit;
      known.tries = 0;
    }
    known.wear += 0.25;
    return undefined;
  }

  choose(random: Random): Visit {
    const { stages } = this;
    const stage = this.rules.isRanked
      ? stages[stages.length - floor((stages.length + 1) ** (random.next() ** 1.5))]
      : leastWorn(stages, CONTESTANTS / 4, random, ownWear);
    const situation = leastWorn(
      stage.situations,
      CONTESTANTS,
      random,
      random.chance(0.7) ? sharedWear : ownWear,
    );
    this.promise += 0.05 * (1 / (1 + situation.wear / (4 * WEAR_OF_A_TRY)) - this.promise);
    stage.wear++;
    situation.wear += WEAR_OF_A_TRY;
    situation.tries++;
    if (situation.place) situation.place.wear++;
    return situation.visit;
  }

  sample(random: Random): Visit {
    return random.pick(random.pick(this.stages).situations).visit;
  }

  visits(): Visit[] {
    return this.stages.flatMap(({ situations }) => situations.map(({ visit }) => visit));
  }

  /** Forgets about half of its situations, but never the newest. */
  thin(random: Random): void {
    const newest = this.stages.at(-1)!.situations.at(-1);
    this.size = 0;
    for (const { value, byKey, situations } of this.stages) {
      for (const [key, situation] of byKey)
        if (situation !== newest && random.chance(0.5)) situation.isForgotten = byKey.delete(key);
      situations.length = 0;
      for (const situation of byKey.values()) situations.push(situation);
      this.size += byKey.size;
      if (byKey.size === 0) this.byValue.delete(value);
    }
    this.stages = this.stages.filter(({ byKey }) => byKey.size > 0);
  }

  private stageAt(value: number): Stage {
    let stage = this.byValue.get(value);
    if (stage) return stage;
    stage = { value, byKey: new Map(), situations: [], wear: 0 };
    this.byValue.set(value, stage);
    let at = this.stages.length;
    if (this.rules.isRanked) while (at > 0 && this.stages[at - 1].value > value) at--;
    this.stages.splice(at, 0, stage);
    return stage;
  }
}
