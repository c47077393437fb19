import { abs, findObjects, hasLineOfSight, tileAt, type Input, type Point } from 'tickwork';
import { isFooting, mapOf, TILE } from './level';
import type { schema, PlatformerView } from './schema';

/** Runs to the right, and jumps at a wall, a pit or a danger. It waits for a ferry, and drops to a lamp. */
export function bot(): (w: PlatformerView) => Input<typeof schema> {
  return (w) => {
    if (w.state.screen === 'ready') return { confirm: true };
    const map = mapOf(w.config);
    const { x, y, vy, footing } = w.heroes.first()!;
    const isPit = (ahead: number): boolean =>
      [1, 2, 3, 4, 5].every((down) => !isFooting(tileAt(map, { x: x + ahead, y: y + down * TILE })));
    const spans = (thing: Point & { width: number }): boolean => abs(thing.x - (x + 10)) < thing.width / 2;
    if (isPit(10) && findObjects(map, 'ferry').some(spans))
      return { run: [...w.ferries].some(spans) ? 1 : 0 };
    if ([...w.lamps].some((lamp) => !lamp.lit && abs(lamp.x - x) < 12 && lamp.y > y + TILE))
      return { drop: true };

    const isAhead = (thing: Point): boolean => thing.x > x && thing.x < x + 26 && abs(thing.y - y) < 12;
    const wall = !hasLineOfSight(map, { x, y }, { x: x + 18, y });
    const wanted = wall || isPit(2) || [...w.thorns, ...w.beetles, ...w.ferries].some(isAhead);
    return { run: 1, jump: vy < 0 ? w.input.jump : footing > 0 && wanted && !w.input.jump };
  };
}
