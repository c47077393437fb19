import { abs, angleTo, cos, distance, sin, wrapAngle, type Point } from '@tickwork/core';
import { leadTarget, stateMachine, steer } from '@tickwork/kit';
import { isOnScreen } from './camera';
import { SHOOTING_TICKS } from './feedback';
import { fireShot } from './guns';
import { ACCELERATION, brake, face, flyToward, followWaypoints, REACH } from './navigation';
import type { Enemy, ReadonlyEnemy, Hero, SpacewarWorld } from './schema';
import { routeOf } from './terrain';
import { isWatching, seesHero } from './vision';

const WARP_TICKS = 48;
/** From noticing the hero to acting on it: the player's warning. */
const ALERT_TICKS = 30;
/** How long a ship that has lost the hero looks about, once it has stopped. */
const LOOK_TICKS = 130;
/** A hunter gives up after this long, even if it has not come to where it last saw the hero. */
const SEARCH_TICKS = 600;
const LOCKED_TURN = 0.11;
const SEARCH_TURN = 0.05;
const GUARD_TURN = 0.011;
/** A hunter closes to this distance, and then circles. */
const STAND_OFF = 170;
const CIRCLING_SPEED = 1.1;
/** A shot leaves once the nose is this close to its mark, in radians. */
const ON_TARGET = 0.1;

type Mode = Enemy['mode'];
const DUTY = { hunter: 'return', patroller: 'patrol', sentry: 'march' } as const;

interface Situation {
  readonly w: SpacewarWorld;
  readonly hero: Hero;
}

function remember(enemy: Enemy, { x, y }: Point): void {
  enemy.lastSeenX = x;
  enemy.lastSeenY = y;
}

function lastSeen(enemy: Enemy): Point {
  return { x: enemy.lastSeenX, y: enemy.lastSeenY };
}

/** Looks for the hero, and remembers where it is if it is seen. */
function spots(enemy: Enemy, { w, hero }: Situation): boolean {
  const seen = seesHero(w, enemy, hero);
  if (seen) remember(enemy, hero);
  return seen;
}

function fire(w: SpacewarWorld, enemy: Enemy): void {
  if (w.time < enemy.loadedAt) return;
  const { behaviour } = enemy;
  fireShot(w, enemy, w.config[behaviour], `${behaviour}Shot`);
  if (isOnScreen(w, enemy, 100)) w.emit('enemyFired', { behaviour });
}

function isFacing(enemy: Enemy, mark: Point): boolean {
  return abs(wrapAngle(angleTo(enemy, mark) - enemy.angle)) < ON_TARGET;
}

function engage(enemy: Enemy): Mode {
  return enemy.behaviour === 'hunter' ? 'chase' : 'attack';
}

/**
 * A hunter:    warp, return, guard; alert, chase, search; return.
 * A patroller: warp, patrol; alert, attack, search; patrol.
 * A sentry:    warp, march.
 */
export const mind = stateMachine<Enemy, Situation>({
  warp: {
    update(enemy) {
      brake(enemy);
      if (enemy.modeTicks >= WARP_TICKS) return DUTY[enemy.behaviour];
    },
  },
  march: {
    update(enemy, { w }) {
      followWaypoints(w, enemy);
      fire(w, enemy);
    },
  },
  patrol: {
    update(enemy, now) {
      followWaypoints(now.w, enemy);
      if (spots(enemy, now)) return 'alert';
    },
  },
  return: {
    update(enemy, now) {
      const { w } = now;
      const [post] = routeOf(w, enemy);
      face(enemy, flyToward(w, enemy, post, w.config.hunter.speed * 0.7));
      if (spots(enemy, now)) return 'alert';
      if (distance(enemy, post) < REACH * 2) return 'guard';
    },
  },
  guard: {
    update(enemy, now) {
      brake(enemy);
      enemy.angle = wrapAngle(enemy.angle + GUARD_TURN * enemy.spin);
      if (spots(enemy, now)) return 'alert';
    },
  },
  alert: {
    enter: (enemy, { w }) => w.emit('spotted', { id: enemy.id }),
    update(enemy, now) {
      brake(enemy);
      face(enemy, lastSeen(enemy), LOCKED_TURN);
      const seen = spots(enemy, now);
      if (enemy.modeTicks >= ALERT_TICKS) return seen ? engage(enemy) : 'search';
    },
  },
  chase: {
    update(enemy, now) {
      const { w, hero } = now;
      // A long lead puts the hero outside the cone, and that must not break the lock.
      const turningBack = w.time - enemy.firedAt < SHOOTING_TICKS;
      if (!spots(enemy, now) && !turningBack) return 'search';
      const { speed, shotSpeed } = w.config.hunter;
      if (distance(enemy, hero) > STAND_OFF) flyToward(w, enemy, hero, speed);
      else {
        const sideways = CIRCLING_SPEED * enemy.spin;
        steer(enemy, -sin(enemy.angle) * sideways, cos(enemy.angle) * sideways, ACCELERATION);
      }
      // It keeps its eyes on the hero, and swings its nose ahead only for the shot.
      if (w.time < enemy.loadedAt || !isFacing(enemy, hero)) face(enemy, hero, LOCKED_TURN);
      else {
        enemy.angle = angleTo(enemy, leadTarget(enemy, hero, shotSpeed));
        fire(w, enemy);
      }
    },
  },
  attack: {
    update(enemy, now) {
      if (!spots(enemy, now)) return 'search';
      brake(enemy);
      face(enemy, now.hero, LOCKED_TURN);
      if (isFacing(enemy, now.hero)) fire(now.w, enemy);
    },
  },
  search: {
    enter: (enemy) => void (enemy.lookTicks = 0),
    update(enemy, now) {
      if (spots(enemy, now)) return engage(enemy);
      const { w } = now;
      const place = lastSeen(enemy);
      if (enemy.behaviour === 'hunter' && enemy.lookTicks === 0 && distance(enemy, place) > REACH * 2)
        face(enemy, flyToward(w, enemy, place, w.config.hunter.speed), LOCKED_TURN);
      else {
        brake(enemy);
        enemy.angle = wrapAngle(enemy.angle + SEARCH_TURN * enemy.spin);
        enemy.lookTicks++;
      }
      if (enemy.lookTicks >= LOOK_TICKS || enemy.modeTicks >= SEARCH_TICKS) return DUTY[enemy.behaviour];
    },
  },
});

export function isUnaware({ mode }: ReadonlyEnemy): boolean {
  return mode === 'guard' || mode === 'patrol' || mode === 'return';
}

/** A ship that is shot learns where from. */
export function provoke(w: SpacewarWorld, enemy: Enemy, hero: Hero): void {
  if (!isWatching(enemy)) return;
  remember(enemy, hero);
  if (isUnaware(enemy) || enemy.mode === 'search') mind.enter(enemy, 'alert', { w, hero });
}
