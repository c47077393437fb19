import { abs, clamp, distance, max, min, sqrt, type Input, type Point, type Random } from '@tickwork/core';
import { SHIP_TYPES } from './config';
import { airspaceOf, LAUNCH } from './field';
import { currentLevel, statusOf } from './levels';
import { shipOf, type ReadonlyShip } from './player';
import { FASTER_BULLETS } from './presents';
import type { ShooterView, ShooterSchema } from './schema';

type Keys = Input<ShooterSchema>;

interface Threat extends Point {
  readonly vx: number;
  readonly vy: number;
  readonly width: number;
}

const THINK_EVERY_TICKS = 3;
const LOOK_AHEAD_TICKS = 36;
/** A plan is to hold one direction for one of these times, and then to stand still. */
const HOLD_TICKS = [THINK_EVERY_TICKS, 9, 20];
const SIGHT = 190;
const MOST_THREATS = 40;
/** The gap to a threat from which the bot stops minding it. */
const COMFORT = 16;
/** How much a certain hit weighs against one unit of distance from where the bot wants to be. */
const FEAR = 3000;

/** A player that dodges, hunts the nearest enemy and picks up useful presents, all by the keys. */
export function bot(random: Random, seat = 0): (w: ShooterView) => Keys | undefined {
  // Long enough for someone who watches to read a screen.
  const readingTicks = random.int(50, 70);
  let held: Keys | undefined;
  return (w) => {
    const { screen, outcome, shownAt } = w.state;
    if (screen !== 'play') {
      // The menus are left to the first player, who may be a person still reading them.
      const leads = !w.players.some((player) => player.seat < seat);
      const ready = leads && statusOf(w) === 'playing' && w.tick - shownAt >= readingTicks;
      return ready ? { confirm: !w.input.confirm } : undefined;
    }
    const ship = shipOf(w, seat);
    if (!ship || outcome !== 'none') return (held = undefined);
    if (w.time % THINK_EVERY_TICKS === 0) held = bestMove(w, ship);
    return held;
  };
}

function bestMove(w: ShooterView, ship: ReadonlyShip): Keys {
  const threats = threatsTo(w, ship);
  const goal = goalOf(w, ship);
  const { left, right, top, bottom } = airspaceOf(currentLevel(w));
  let best: Keys = {};
  let lowest = Infinity;
  for (const down of [0, 1, -1]) {
    for (const across of [0, 1, -1]) {
      const speed = w.config.player.keySpeed / max(1, sqrt(across * across + down * down));
      for (const ticks of HOLD_TICKS) {
        const x = clamp(ship.x + across * speed * ticks, left, right);
        const y = clamp(ship.y + down * speed * ticks, top, bottom);
        let cost = abs(goal.x - x) + abs(goal.y - y) / 2;
        for (let index = 0; index < threats.length && cost < lowest; index++)
          cost += FEAR * danger(threats[index], ship, x, y, ticks);
        if (cost >= lowest) continue;
        lowest = cost;
        best = { across, down };
      }
    }
  }
  return best;
}

function threatsTo(w: ShooterView, ship: ReadonlyShip): Threat[] {
  const near: Threat[] = [...w.enemyBullets.within(ship, SIGHT), ...w.enemies.within(ship, SIGHT)];
  if (near.length > MOST_THREATS) near.sort((a, b) => distance(a, ship) - distance(b, ship));
  return near.slice(0, MOST_THREATS).map(({ x, y, vx, vy, width }) => ({ x, y, vx, vy, width }));
}

/**
 * Under a present that is worth having, or else under where the nearest enemy will be when a shot gets there. What
 * another ship is nearer to is left to it, so that bots spread out.
 */
function goalOf(w: ShooterView, ship: ReadonlyShip): Point {
  const isMine = (sprite: Point): boolean => w.player.nearest(sprite) === ship;
  const isUseful = (present: number): boolean => present === 0 || present >= FASTER_BULLETS;
  const wanted = w.presents.nearest(ship, 110, (sprite) => isUseful(sprite.present) && isMine(sprite));
  if (wanted) return { x: wanted.x, y: LAUNCH.y };
  const enemy =
    w.enemies.nearest(ship, Infinity, (sprite) => sprite.divedAt === 0 && isMine(sprite)) ??
    w.enemies.first();
  if (!enemy) return LAUNCH;
  const bulletSpeed = w.config.ships[SHIP_TYPES[ship.type]].bulletSpeed * ship.speedBoost;
  return { x: enemy.x + (enemy.vx * abs(ship.y - enemy.y)) / bulletSpeed / 2, y: LAUNCH.y };
}

/** From 0 up: how near a threat comes to a ship that takes `ticks` to reach `(x, y)` and stays there. */
function danger(threat: Threat, ship: ReadonlyShip, x: number, y: number, ticks: number): number {
  const { vx, vy } = threat;
  const touching = (threat.width + ship.width) / 2;
  const [shipVx, shipVy] = [(x - ship.x) / ticks, (y - ship.y) / ticks];
  const underWay = closest(threat.x - ship.x, threat.y - ship.y, vx - shipVx, vy - shipVy, ticks);
  const atRest = closest(
    threat.x + vx * ticks - x,
    threat.y + vy * ticks - y,
    vx,
    vy,
    LOOK_AHEAD_TICKS - ticks,
  );
  // There will be time to think again about a hit that comes after the move.
  return alarm(underWay - touching) + alarm(atRest - touching) / 3;
}

function alarm(gap: number): number {
  const nearness = 1 - min(gap, COMFORT) / COMFORT;
  return nearness * nearness * nearness;
}

/** The least distance from the origin, within `ticks`, of a point that moves in a line. */
function closest(x: number, y: number, vx: number, vy: number, ticks: number): number {
  const when = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy || 1), 1, ticks);
  const [nearX, nearY] = [x + vx * when, y + vy * when];
  return sqrt(nearX * nearX + nearY * nearY);
}
