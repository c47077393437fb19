import type { Field } from './fields';
import type { Habits, Survey } from './survey';

const { log2, max, min, round } = Math;

/** A field, with the width of the bands within which its values count as the same. At 0 each value is its own. */
export interface Banded {
  readonly field: Field;
  readonly band: number;
}

interface Fact extends Banded {
  /** Whether it has changed, and not only along with an earlier fact. */
  readonly isTelling: boolean;
  /** Whether its tally takes few values. */
  readonly isSmall: boolean;
}

/** What each field is taken for. */
export interface Roles {
  /** Where the player is: the one or two numbers that input moves most directly. */
  readonly place: readonly Banded[];
  /** Which sprite or item of theirs is the player. */
  readonly placeRow: number;
  /** Whether the player goes by cells or has no place, and so does not glide. */
  readonly movesInSteps: boolean;
  /** What stays as it is until the player changes it: a key, a crate, a lamp. */
  readonly facts: readonly Fact[];
  /** What goes one way and far: a count of moves, but also the coins that are left. */
  readonly counters: readonly (Banded & { readonly way: number })[];
  /** What changes by itself: a clock, a cloud, a patrol, a speed. */
  readonly restless: readonly Banded[];
  /** Those of them that soon come to rest: a slide, a cooldown. */
  readonly settling: readonly Field[];
  /** What runs down tick by tick, so that more is better: the time for which a door stays open. */
  readonly countdowns: readonly Field[];
}

/** Names only break ties and pair two axes. Any number can be a place. */
const PARTNERS: readonly (readonly [RegExp, string])[] = [
  [/x$/, 'y'],
  [/X$/, 'Y'],
  [/^x/, 'y'],
  [/col(umn)?$/, 'row'],
  [/Col(umn)?$/, 'Row'],
  [/^c$/, 'r'],
];
const NOT_A_PLACE = /(^|\.)(v[xy]|d[xy]|count|length|remaining)$|cam|scroll|vel|speed|fac(e|ing)|dir/i;

const FEW_VALUES = 16;

function powerOfTwo(size: number): number {
  return size > 0 ? 2 ** round(log2(size)) : 0;
}

function glides({ values, streaks, ups, downs }: Habits): boolean {
  return values.size > 2 * FEW_VALUES && streaks > 0.3 * (ups + downs);
}

/** A cell for what moves by cells, and a few ticks' travel for what glides. */
function bandOf({ isAmount }: Field, habits: Habits): number {
  const { values, steps, low, high } = habits;
  if (!isAmount || values.size <= 2 * FEW_VALUES) return 0;
  const step = [...steps].sort((one, other) => one - other)[(3 * steps.length) >> 2] ?? 0;

  return powerOfTwo(min(glides(habits) ? 5 * step : step / 2, (high - low) / 16));
}

function isCounter({ isAmount, length }: Field, { values, ups, downs }: Habits): boolean {
  const least = min(ups, downs) === 0 ? FEW_VALUES / 2 : FEW_VALUES;
  return isAmount && !length && values.size > least && max(ups, downs) >= 3 * min(ups, downs);
}

function isCountdown({ isAmount, length, owner }: Field, habits: Habits): boolean {
  const isSingle = !length || owner.startsWith('timers.');
  return isAmount && isSingle && glides(habits) && habits.downs > 8 * habits.ups;
}

function findPlace({ habits }: Survey): { fields: Field[]; row: number } {
  const amounts = [...habits.keys()].filter(({ isAmount }) => isAmount);
  const steering = (field: Field): number => max(0, ...habits.get(field)!.steered);
  const partnerOf = (field: Field): Field | undefined =>
    amounts.find(
      ({ owner, name }) =>
        owner === field.owner &&
        name !== field.name &&
        PARTNERS.some(
          ([pattern, other]) => pattern.test(field.name) && field.name.replace(pattern, other) === name,
        ),
    );
  const loose = amounts
    .filter((field) => !NOT_A_PLACE.test(field.path) && !isCounter(field, habits.get(field)!))
    .filter((field) => steering(field) > 0 && habits.get(field)!.values.size > 2)
    .filter((field) => habits.get(field)!.steered.length <= 2)
    .sort((one, other) => steering(other) - steering(one));
  const pairs = amounts.flatMap((field) => {
    const partner = partnerOf(field);
    return partner ? [[field, partner]] : [];
  });
  const rate = (fields: Field[]): number =>
    max(0, ...fields.map(steering)) *
    (pairs.includes(fields) ? 3 : 1) *
    // A sprite may only slide after the cell that it is in.
    (fields.some((field) => glides(habits.get(field)!)) ? 1 : 2) *
    (fields.some(({ path }) => NOT_A_PLACE.test(path)) ? 0.1 : 1) *
    // What chases or trails the player is steered too, but is seldom alone.
    (fields.some((field) => habits.get(field)!.steered.length > 1) ? 0.6 : 1);
  const [fields] = [...pairs, loose.slice(0, 2)].sort((one, other) => rate(other) - rate(one));
  if (rate(fields) === 0) return { fields: [], row: 0 };
  const lead = fields.reduce((one, other) => (steering(other) > steering(one) ? other : one));
  return { fields, row: habits.get(lead)!.steered.indexOf(steering(lead)) };
}

/** Sorts the fields by what the survey has seen. One that has not yet changed is a fact. */
export function assignRoles(survey: Survey, coarseness: number): Roles {
  const { habits, trials } = survey;
  const place = findPlace(survey);
  const banded = (field: Field): Banded => ({ field, band: bandOf(field, habits.get(field)!) * coarseness });
  const drifts = (field: Field): boolean => habits.get(field)!.drifts > 0.1 * trials;
  const isRestless = (field: Field): boolean => drifts(field) || habits.get(field)!.settles > 0.3 * trials;
  const facts: Fact[] = [];
  const histories = new Set<number>();
  const counters: Roles['counters'][number][] = [];
  const restless: Banded[] = [];
  for (const [field, seen] of habits) {
    const { length, isAmount } = field;
    // The rows of a list that churns or grows would bring its length back into the facts.
    if (length && (isRestless(length) || isCounter(length, habits.get(length)!))) continue;
    if (isRestless(field)) {
      const band = isAmount && seen.values.size > 8 ? powerOfTwo((seen.high - seen.low) / 8) : 0;
      if (!place.fields.includes(field)) restless.push({ field, band });
    } else if (isCounter(field, seen) && !place.fields.includes(field))
      counters.push({ field, band: 0, way: seen.ups >= seen.downs ? 1 : -1 });
    else {
      const isSmall =
        seen.steered.length <= 1 ? seen.values.size <= FEW_VALUES : field.kind === 'sprite' && !isAmount;
      facts.push({ ...banded(field), isTelling: seen.varies && !histories.has(seen.history), isSmall });
      histories.add(seen.history);
    }
  }
  const movesInSteps = !place.fields.some((field) => glides(habits.get(field)!));
  // An axis along which the player has so far only crept would be cut too finely.
  const least = max(0, ...place.fields.map((field) => banded(field).band)) / 2;
  const axes = place.fields.map(banded).map(({ field, band }) => ({ field, band: band && max(band, least) }));
  const settling = restless.map(({ field }) => field).filter((field) => !drifts(field));
  const countdowns = [...habits].filter((each) => isCountdown(...each)).map(([field]) => field);
  return { movesInSteps, place: axes, placeRow: place.row, facts, counters, restless, settling, countdowns };
}
