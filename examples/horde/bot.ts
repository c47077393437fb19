import {
  cos,
  distance,
  gridMap,
  hasClearance,
  min,
  sin,
  TAU,
  wayToward,
  type Rules,
  type Point,
} from 'tickwork';
import { gate, legend } from './graveyard';
import type { schema, Seen } from './schema';

const WAYS = [
  { x: 0, y: 0 },
  ...Array.from({ length: 12 }, (_, n) => ({ x: cos((TAU * n) / 12), y: sin((TAU * n) / 12) })),
];
/** About as quick as a person. */
const REACTION_TICKS = 10;

/** The way that comes nearest to loot, or to the lich, and stays clear of where dangers are about to be. */
function bestWay(w: Seen, hero: Point): Point {
  const map = gridMap(w.state.walls, legend);
  const dangers = w.dangers.within(hero, 80).map(({ x, y, vx, vy }) => ({ x: x + vx * 14, y: y + vy * 14 }));
  const wanted = w.liches.first() ?? w.loot.nearest(hero, 200) ?? gate;
  const goal = wayToward(map, hero, wanted, 5) ?? wanted;
  const costs = WAYS.map((way) => {
    const ahead = { x: hero.x + way.x * 16, y: hero.y + way.y * 16 };
    if (way !== WAYS[0] && !hasClearance(map, hero, ahead, 3)) return Infinity;
    const risks = dangers.map((danger) => 1 - min(1, distance(ahead, danger) / 30));
    return distance(ahead, goal) + 250 * risks.reduce((sum, risk) => sum + risk * risk, 0);
  });
  return WAYS[costs.indexOf(min(...costs))];
}

/** Dodges, gathers gems, and takes boons at random. */
export const bot: Rules<typeof schema>['bot'] = (random, seat) => {
  let way = WAYS[0];
  return (w) => {
    if (w.state.status !== 'playing') return {};
    if (w.state.screen !== 'night')
      return { choose: w.tick % 40 === 0, across: w.tick % 4 === 2 ? random.int(-1, 1) : 0 };
    const [hero] = w.heroes.filter((each) => each.seat === seat);
    if (hero && w.tick % REACTION_TICKS === 0) way = bestWay(w, hero);
    return { across: way.x, down: way.y };
  };
};
