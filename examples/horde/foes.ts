import { angleTo, flowField, gridMap, isSolidAt, min, moveGroup, pointFrom, seek, TAU } from 'tickwork';
import { wallsOf, type Point } from 'tickwork';
import { teamFactor } from './boons';
import { batter, legend } from './graveyard';
import type { Horde } from './schema';

/** Each kind rises once so much of the night has passed. */
const KINDS = [
  { from: 0, weight: 30, fields: { look: 'ghoul', hp: 9, speed: 0.45 } },
  { from: 0.08, weight: 7, fields: { look: 'bat', hp: 4, speed: 1.05 } },
  { from: 0.22, weight: 14, fields: { look: 'skeleton', hp: 18, speed: 0.65 } },
  { from: 0.4, weight: 0.5, fields: { look: 'ogre', hp: 120, speed: 0.55, mass: 5, width: 15 } },
  { from: 0.6, weight: 5, fields: { look: 'wraith', hp: 24, speed: 0.9 } },
] as const;

export const lateness = (w: Horde): number => min(1, w.state.seconds / w.config.nightSeconds);

/** Raises foes in a ring, wherever the ground is open. */
export function raise(w: Horde, count: number, centre: Point, radius: number): void {
  const kinds = KINDS.filter(({ from }) => from <= lateness(w));
  for (let tries = 0; tries < count && w.foes.count < w.config.mostFoes; tries++) {
    const place = pointFrom(centre, w.random.range(0, TAU), radius * w.random.range(1, 1.1));
    if (isSolidAt(gridMap(w.state.walls, legend), place)) continue;
    const { fields } = w.random.pickWeighted(kinds, ({ weight }) => weight);
    w.foes.spawn({
      ...fields,
      ...place,
      hp: fields.hp * (1 + lateness(w) * teamFactor(w)),
      playedAt: -tries,
    });
  }
}

/** A quarter of the horde thinks in each tick. Ogres smash the brick in their way. */
export function chase(w: Horde): void {
  const map = gridMap(w.state.walls, legend);
  for (const foe of w.foes) {
    const hero = (foe.id + w.time) % 4 === 0 && w.heroes.nearest(foe);
    if (!hero) continue;
    const way = flowField(map, hero, { nearest: true }).wayFrom(foe) ?? hero;
    seek(foe, way, { speed: foe.speed, acceleration: 0.6 });
    if (foe.look === 'ogre') batter(w, pointFrom(foe, angleTo(foe, hero), 14));
  }
  moveGroup(wallsOf(map), w.foes);
  w.separate(w.foes, { walls: wallsOf(map) });
}
