import { abs, hasLineOfSight, tileAt, type Input, type Point } from 'tickwork';
import { isFooting, mapOf, TILE } from './level';
import type { schema, SeenWorld } from './schema';

/** Runs to the right, and jumps at a wall, a pit or a danger. */
export function bot(): (w: SeenWorld) => Input<typeof schema> {
  return (w) => {
    if (w.state.screen === 'ready') return { confirm: true };
    const map = mapOf(w.config);
    const { x, y, vy, footing } = w.heroes.first()!;
    const isAhead = (thing: Point): boolean => thing.x > x && thing.x < x + 26 && abs(thing.y - y) < 12;
    const wall = !hasLineOfSight(map, { x, y }, { x: x + 18, y });
    const pit = [1, 2, 3, 4, 5].every((down) => !isFooting(tileAt(map, { x: x + 2, y: y + down * TILE })));
    const wanted = wall || pit || [...w.thorns, ...w.beetles].some(isAhead);
    return { run: 1, jump: vy < 0 ? w.input.jump : footing > 0 && wanted && !w.input.jump };
  };
}
