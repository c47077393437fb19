import {
  derived,
  hashValue,
  max,
  readValue,
  type DeepReadonly,
  type Profile,
  type Rules,
} from '@tickwork/core';
import { bestTable, type Best, type Level } from './config';
import type { ShooterSchema, ShooterWorld } from './schema';

/**
 * A player's best results. `best` has each level's, under a hash of its grid, sway and dives: a renamed level keeps its
 * best, and an edited one starts anew. `bestTotal` is the highest total of a run. `run` and `newBest` describe the last
 * cleared level, for the result screen. The bests in a save of version 1 join it in the first tick after loading.
 */
export type ShooterProfile = Profile<ShooterSchema>;

/** What a level's best is kept under. It follows the content, so two files never share a best by their name. */
export const keyOf = /* @__PURE__ */ derived((level: Level): string => hashValue({ ...level, name: '' }));

export function bestOf({ best }: DeepReadonly<ShooterProfile>, level: Level): Best | undefined {
  return best[keyOf(level)];
}

/** Keeps a result if it beats the best, and says whether it did. */
function keep({ best }: ShooterProfile, { key, score, ticks }: Best & { key: string }): boolean {
  const old: Best | undefined = best[key];
  const better = !old || score > old.score || (score === old.score && ticks < old.ticks);
  if (better) best[key] = { score, ticks };
  return better;
}

export const records: Rules<ShooterSchema>['records'] = {
  levelScored(profile, result) {
    const { banked, score } = result;
    // Each level counts by itself, but a total counts only if no bot or rewind had a hand in its earlier levels.
    if ([0, profile.run.banked, profile.run.total].includes(banked)) {
      profile.run = { banked, total: banked + score };
      profile.bestTotal = max(profile.bestTotal, banked + score);
    }
    profile.newBest = keep(profile, result);
  },
  oldBestFound: keep,
};

/** Adds a table of best results, as version 1 had hosts keep it, to a profile. A wrong one is an `InputError`. */
export function importBests(profile: ShooterProfile, table: unknown): void {
  for (const [key, best] of Object.entries(readValue(bestTable, table))) keep(profile, { key, ...best });
}

/** Passes the bests that came in an old save on to the profile, once. */
export function passOnOldBests(w: ShooterWorld): void {
  for (const best of w.state.oldBests.splice(0)) w.emit('oldBestFound', best);
}
