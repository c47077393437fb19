import { abs, distance, hypot, round, type Input, type Point, type Random } from '@tickwork/core';
import { hasClearance, leadTarget, wayToward } from '@tickwork/kit';
import { isOnScreen, toScreen } from './camera';
import { SHIP_SIZE } from './config';
import { goalOf } from './goal';
import type { PickupKind } from './level';
import type { ReadonlyHero, SpacewarSchema, SpacewarView } from './schema';
import { terrainIn } from './terrain';

type Keys = Input<SpacewarSchema>;

/** It changes its mind about as often as a person does, which also keeps its replays small. */
const REACTION_TICKS = 8;
const MENU_TICKS = 60;
const END_SCENE_TICKS = 240;
const FIRING_RANGE = 340;
const KEEP_AWAY = 210;
/** By how many units its aim may be off. */
const AIM_ERROR = 16;
const DODGE_TICKS = 36;

/** The nearest of the eight directions that keys can give. */
function keysFor(dx: number, dy: number): Keys {
  const scale = 1.3 / (hypot(dx, dy) || 1);
  return { across: round(dx * scale) + 0, down: round(dy * scale) + 0 };
}

function flyTo(w: SpacewarView, hero: ReadonlyHero, goal: Point): Keys {
  if (distance(hero, goal) < SHIP_SIZE / 2) return {};
  const way = wayToward(terrainIn(w).rock, hero, goal, SHIP_SIZE / 2) ?? goal;
  // Aiming off by the drift keeps the ship from swinging wide.
  return keysFor(way.x - hero.x - hero.vx * 5, way.y - hero.y - hero.vy * 5);
}

function dodge(w: SpacewarView, hero: ReadonlyHero): Keys | undefined {
  for (const { x, y, vx, vy } of w.enemyShots) {
    const speed = hypot(vx, vy);
    const ahead = ((hero.x - x) * vx + (hero.y - y) * vy) / speed;
    const aside = ((hero.y - y) * vx - (hero.x - x) * vy) / speed;
    if (ahead > 0 && ahead < speed * DODGE_TICKS && abs(aside) < SHIP_SIZE)
      return aside > 0 ? keysFor(-vy, vx) : keysFor(vy, -vx);
  }
  return undefined;
}

function wantedPickup(w: SpacewarView, hero: ReadonlyHero): Point | undefined {
  const nearest = (kind: PickupKind, radius: number): Point | undefined =>
    w.pickups.nearest(hero, radius, (pickup) => pickup.kind === kind);
  const missing = w.config.hero.health - hero.health;
  const calm = w.enemies.count === 0;
  if (hero.ammo === 0 && !calm) return nearest('ammo', Infinity);
  const health = missing >= 2 ? nearest('health', calm || missing >= 6 ? 900 : 200) : undefined;
  return health ?? (hero.ammo < w.config.hero.maxAmmo / 2 ? nearest('ammo', 240) : undefined);
}

function chooseCourse(w: SpacewarView, hero: ReadonlyHero, circling: number): Keys {
  const pickup = wantedPickup(w, hero);
  const enemy = w.enemies.nearest(hero);
  if (pickup || !enemy) return flyTo(w, hero, pickup ?? goalOf(w));
  const away = distance(hero, enemy);
  if (away > KEEP_AWAY * 1.2 || !hasClearance(terrainIn(w).rock, hero, enemy, 8))
    return flyTo(w, hero, enemy);
  const dx = enemy.x - hero.x;
  const dy = enemy.y - hero.y;
  const closing = away < KEEP_AWAY ? -0.7 : 0;
  return keysFor(dx * closing - dy * circling, dy * closing + dx * circling);
}

function chooseMark(w: SpacewarView, hero: ReadonlyHero, random: Random): Point | undefined {
  if (hero.ammo === 0 || w.time < hero.loadedAt) return undefined;
  const { rock } = terrainIn(w);
  const enemy = w.enemies.nearest(hero, FIRING_RANGE, (other) => hasClearance(rock, hero, other, 8));
  if (enemy === undefined) return undefined;
  const { x, y } = leadTarget(hero, enemy, w.config.hero.shotSpeed);
  const mark = { x: x + random.range(-AIM_ERROR, AIM_ERROR), y: y + random.range(-AIM_ERROR, AIM_ERROR) };
  return isOnScreen(w, mark) ? toScreen(w, mark) : undefined;
}

/** Flies by the keys and shoots by the mouse. */
export function bot(random: Random): (w: SpacewarView) => Keys {
  let course: Keys = {};
  let circling = 1;
  return (w) => {
    if (w.paused) return { commands: [{ type: 'start' }] };
    const hero = w.heroes.first();
    if (hero === undefined) {
      const wait = w.state.stage === 'menu' ? MENU_TICKS : END_SCENE_TICKS;
      return w.time - w.state.stageAt >= wait ? { commands: [{ type: 'start' }] } : {};
    }
    if (w.tick % REACTION_TICKS !== 0) return course;
    if (random.chance(0.06)) circling = -circling;
    course = dodge(w, hero) ?? chooseCourse(w, hero, circling);
    const mark = chooseMark(w, hero, random);
    return mark ? { ...course, pointer: { ...mark, down: true } } : course;
  };
}
