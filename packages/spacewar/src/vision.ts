import { PI } from '@tickwork/core';
import { canSee, isSolidAt, type TileMap, type VisionCone } from '@tickwork/kit';
import type { ReadonlyEnemy, ReadonlyHero, SpacewarView } from './schema';
import { terrainIn } from './terrain';

/** The part of its usual radius that a ship sees from inside a cloud. */
const CLOUDED_SIGHT = 0.4;

/** What an enemy can see at present, and what gets in its way. */
interface Sight extends VisionCone {
  readonly blockedBy: TileMap;
}

/** Rock and cloud both cut a cone short. A ship that is itself in a cloud sees through it, but not far. */
export function sightOf(w: SpacewarView, enemy: ReadonlyEnemy): Sight {
  const { rock, cover } = terrainIn(w);
  const { sightRadius, sightDegrees } = enemy.behaviour === 'hunter' ? w.config.hunter : w.config.patroller;
  const clouded = isSolidAt(cover, enemy);
  return {
    radius: clouded ? sightRadius * CLOUDED_SIGHT : sightRadius,
    fieldOfView: (sightDegrees * PI) / 180,
    blockedBy: clouded ? rock : cover,
  };
}

/** Whether an enemy looks out for the hero: a sentry never does, nor does a ship that is still warping in. */
export function isWatching(enemy: ReadonlyEnemy): boolean {
  return enemy.behaviour !== 'sentry' && enemy.mode !== 'warp';
}

export function isLockedOn({ mode }: ReadonlyEnemy): boolean {
  return mode === 'alert' || mode === 'chase' || mode === 'attack';
}

export function seesHero(w: SpacewarView, enemy: ReadonlyEnemy, hero: ReadonlyHero): boolean {
  const sight = sightOf(w, enemy);
  return hero.health > 0 && canSee(enemy, hero, sight, sight.blockedBy);
}
