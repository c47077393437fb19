import type { ReadonlyWorld, Sim } from '@tickwork/core';
import { Archive, type ArchiveRules } from './archive';
import { digestOf, type Field, type FieldReader } from './fields';
import type { Banded, Roles } from './roles';

const { abs, floor, imul, max, sign } = Math;

/** An author's own notions, where they gave any. */
export interface Hints {
  situation?(w: ReadonlyWorld): unknown;
  progress?(w: ReadonlyWorld): number;
}

const BANDS_IN_A_STAGE = 3;
const TICKS_IN_A_STAGE = 32;
/** Each archive costs a look-up at every move. */
const MOST_OF_A_KIND = 16;

/** A round of MurmurHash3's finaliser, cut to the 30 bits that V8 keeps unboxed. */
function mix(hash: number, value: number): number {
  let bits = imul(hash, 0x9e3779b1) ^ (value | 0) ^ imul((value % 1) * 0x100000, 0x27d4eb2f);
  bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >> 2;
}

function bandAt({ field, band }: Banded, row: number, fineness = 1): number {
  return band === 0 ? field.at(row) : floor((field.at(row) * fineness) / band);
}

/** Covers how often each value occurs, and not where: three lamps are lit. */
function tally(banded: Banded): number {
  let sum = 0;
  for (let row = 0; row < banded.field.count; row++) sum = (sum + mix(0, bandAt(banded, row))) | 0;
  return sum >> 2;
}

function tallyAll(facts: readonly Banded[]): number {
  return facts.reduce((hash, fact) => mix(hash, tally(fact)), 1);
}

/**
 * Tells situations apart. No one notion suits all games, so there are several, from the player's place alone to all
 * that can be seen, and each has an archive. One that a clock or a cloud floods wastes no more than its share.
 */
export class Situations {
  readonly archives: Archive[] = [];
  /** The archive whose situations are counted and reported. */
  readonly main: Archive;
  /** Has each place once. */
  readonly places: Archive;
  /** The key of the last state that was read, in the main archive. */
  key = 0;
  progress = 0;
  /** The facts that take few values, other than the place. */
  readonly smallFacts: Roles['facts'];
  private place = 0;
  private origin: number[] | undefined;
  private readonly motion: readonly Banded[];
  private facts = 0;
  private readonly factsByList: Banded[][];
  private readonly rowHashes: number[] = [];

  constructor(
    private readonly sim: Sim,
    private readonly reader: FieldReader,
    readonly roles: Roles,
    private readonly hints: Hints,
  ) {
    const lists = new Map<Field | undefined, Banded[]>();
    for (const fact of roles.facts)
      lists.set(fact.field.length, [...(lists.get(fact.field.length) ?? []), fact]);
    this.factsByList = [...lists.values()];

    this.smallFacts = roles.facts.filter((fact) => fact.isSmall && !this.isPlace(fact));

    this.motion = roles.restless.filter(
      ({ field }) => field.isAmount && field.owner === roles.place[0]?.field.owner,
    );

    const own = hints.situation !== undefined;
    const key = (): number => this.key;

    this.places = this.add({
      share: own ? 0 : 8,
      stage: () => 0,
      key: () => this.place,
      merit: () => sim.score,
      isRefreshed: true,
    });
    this.main = this.add({ share: 4, stage: () => 0, key });
    if (hints.progress) this.add({ share: own ? 10 : 20, stage: () => this.progress, key, isRanked: true });
    if (!own) this.addGuesses();
  }

  /** The key of some facts and the place, or of a place that is so many bands away. */
  keyBy(facts: readonly Banded[], offset?: readonly number[]): number {
    return mix(tallyAll(facts), this.placeKey(1, offset));
  }

  /** The place, and the signs of what else changes about the player: a jump's rise is not its fall. */
  motionKey(): number {
    return this.motion.reduce(
      (hash, { field }) => mix(hash, sign(field.at(this.roles.placeRow))),
      this.place,
    );
  }

  /** A key of what has yet to come to rest. */
  unrest(): number {
    return this.roles.settling.reduce((hash, field) => mix(hash, field.at(0)), this.key);
  }

  /** Has the reader pass over what no archive looks at. */
  limitReading(): void {
    const { facts, counters, restless, place, placeRow } = this.roles;
    for (const field of this.reader.fields) field.mostRows = field.kind === 'length' ? 1 : 0;
    for (const { field } of [...counters, ...restless]) field.mostRows = 1;
    for (const field of this.roles.countdowns) field.mostRows = 1;
    for (const { field } of [...place, ...this.motion]) field.mostRows = placeRow + 1;
    if (!this.hints.situation) for (const { field } of facts) field.mostRows = Infinity;
  }

  read(): void {
    const { hints, sim } = this;
    this.reader.read();
    this.place = this.placeKey(1);
    this.facts = this.factsKey();
    this.key = hints.situation ? digestOf(hints.situation(sim.world)) : mix(this.facts, this.place);
    this.progress = hints.progress?.(sim.world) ?? 0;
  }

  private add(rules: ArchiveRules): Archive {
    const archive = new Archive(rules);
    this.archives.push(archive);
    return archive;
  }

  private addGuesses(): void {
    const { sim, roles } = this;
    const { counters, restless } = roles;
    // With no place to tell them apart, a stage would hold one situation.
    const key = (): number => (roles.place.length > 0 ? this.place : this.facts);
    const changing = roles.facts.filter((fact) => fact.isTelling && !this.isPlace(fact));
    if (!roles.movesInSteps)
      this.add({
        share: 8,
        key: () => this.motionKey(),
        stage: () => this.distance(),
        isRanked: true,
        isRefreshed: true,
      });
    this.add({
      share: 2,
      key,
      stage: () => tallyAll(this.smallFacts),
      isRefreshed: true,
    });
    if (sim.game.score)
      this.add({ share: 2, key, stage: () => sim.score, isRanked: true, isRefreshed: true });
    const byEach = (fields: readonly Banded[], share: number, isNoisy: boolean): void => {
      const chosen = fields.slice(0, MOST_OF_A_KIND);
      for (const banded of chosen)
        this.add({
          share: share / (chosen.length + 1),
          key,
          stage: () => tally(banded),
          isRefreshed: true,
          isNoisy,
        });
    };
    byEach(changing, 4, false);
    for (const { field, way } of counters.slice(0, MOST_OF_A_KIND)) {
      const stage = (): number => way * field.at(0) || 0;
      this.add({
        share: 3 / (counters.length + 1),
        key: () => this.place,
        stage,
        isRanked: true,
        isRefreshed: true,
        isNoisy: true,
      });
    }
    for (const field of roles.countdowns.slice(0, MOST_OF_A_KIND))
      this.add({
        share: 8 / roles.countdowns.length,
        key,
        stage: () => sign(field.at(0)),
        merit: () => field.at(0),
        isRanked: true,
      });
    byEach(restless, 1.5, true);
    if (restless.length > 0)
      this.add({
        share: 1,
        key,
        stage: () => floor(sim.world.time / TICKS_IN_A_STAGE),
        isRefreshed: true,
        isNoisy: true,
      });
    const detail = (): number =>
      restless.reduce((hash, banded) => mix(hash, bandAt(banded, 0)), this.placeKey(4));
    this.add({ share: 1, key: detail, stage: () => this.facts, isRefreshed: true, isNoisy: true });
  }

  private isPlace({ field }: Banded): boolean {
    return this.roles.place.some((axis) => axis.field === field);
  }

  /** How far the player is from the first place that was seen. Many levels end at their far side. */
  private distance(): number {
    const { place, placeRow } = this.roles;
    if (place[0].field.count === 0) return 0;
    const origin = (this.origin ??= place.map(({ field }) => field.at(placeRow)));
    let furthest = 0;
    for (const [axis, { field, band }] of place.entries())
      furthest = max(furthest, abs(field.at(placeRow) - origin[axis]) / (band || 1));
    return floor(furthest / BANDS_IN_A_STAGE) || 0;
  }

  private placeKey(fineness: number, offset?: readonly number[]): number {
    const { place, placeRow } = this.roles;
    return place.reduce(
      (hash, axis, at) => mix(hash, bandAt(axis, placeRow, fineness) + (offset?.[at] ?? 0)),
      1,
    );
  }

  private factsKey(): number {
    const { rowHashes } = this;
    let hash = 1;
    for (const facts of this.factsByList) {
      let rows = 0;
      // Things that have places are told apart by them, so two crates that have changed places have changed nothing.
      let isOrdered = true;
      for (let index = 0; index < facts.length; index++) {
        const { count, name } = facts[index].field;
        for (; rows < count; rows++) rowHashes[rows] = 0;
        for (let row = 0; row < count; row++) {
          const value = bandAt(facts[index], row);
          if (value === 0) continue;
          rowHashes[row] = (rowHashes[row] + mix(index + 1, value)) | 0;
          if (name === 'x' && row > 0) isOrdered = false;
        }
      }
      let sum = 0;
      for (let row = 0; row < rows; row++)
        if (rowHashes[row] !== 0) sum = (sum + mix(isOrdered ? row + 1 : 0, rowHashes[row])) | 0;
      hash = mix(hash, sum);
    }
    return hash;
  }
}
