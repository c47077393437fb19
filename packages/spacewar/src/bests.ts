import { derived, hashValue, max, type Rules } from '@tickwork/core';
import type { SpacewarConfig } from './config';
import type { SpacewarSchema } from './schema';

/** Names the levels that a run goes through, so that each level file has bests of its own. */
export const campaignOf = derived(({ levels, startLevel }: SpacewarConfig) =>
  hashValue(levels.slice((startLevel ?? 1) - 1)),
);

export const records: Rules<SpacewarSchema>['records'] = {
  runEnded({ bests }, { campaign, score, level }) {
    const best = bests[campaign] ?? { score, level };
    bests[campaign] = { score: max(best.score, score), level: max(best.level, level) };
  },
};
