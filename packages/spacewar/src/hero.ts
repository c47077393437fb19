import { angleTo, atan2, cos, hypot, max, PI, sin } from '@tickwork/core';
import { canSee, leadTarget, moveCircle, steer, turnToward } from '@tickwork/kit';
import { toField } from './camera';
import { animateShip, refuse, SHOOTING_TICKS } from './feedback';
import { callForSupply } from './pickups';
import { fireShot } from './guns';
import type { ReadonlyEnemy, Hero, ReadonlyHero, SpacewarView, SpacewarWorld } from './schema';
import { terrainIn } from './terrain';

const THRUST = 0.26;
/** Far less than the thrust, so that the ship answers at once and still drifts. */
const DRAG = 0.085;
const TURN = 0.16;
const RECOIL = 2.4;
const BOUNCE = 0.35;
const HARD_BUMP = 2;
const ASSIST_RADIUS = 460;
const LOOKS = { idle: 'heroIdle', moving: 'heroMoving', shooting: 'heroShooting' } as const;

/** The enemy that the fire key would aim at: the nearest one in a cone ahead. */
export function lockedTarget(w: SpacewarView, hero: ReadonlyHero): ReadonlyEnemy | undefined {
  const cone = { radius: ASSIST_RADIUS, fieldOfView: (w.config.hero.aimAssistDegrees * PI) / 180 };
  const { rock } = terrainIn(w);
  return w.enemies.nearest(hero, ASSIST_RADIUS, (enemy) => canSee(hero, enemy, cone, rock));
}

function aim(w: SpacewarWorld, hero: Hero): number {
  const { pointer } = w.input;
  if (pointer?.down) return angleTo(hero, toField(w, pointer));
  const target = lockedTarget(w, hero);
  return target ? angleTo(hero, leadTarget(hero, target, w.config.hero.shotSpeed)) : hero.angle;
}

function pullTrigger(w: SpacewarWorld, hero: Hero): void {
  if (hero.ammo === 0) return refuse(w, 'empty');
  if (w.time < hero.loadedAt) {
    const pressedAnew = w.pressed('fire') || w.pressed('pointer');
    if (pressedAnew && w.time > w.state.stageAt + 1) refuse(w, 'reloading');
    return;
  }
  hero.angle = aim(w, hero);
  fireShot(w, hero, w.config.hero, 'heroShot');
  hero.vx -= cos(hero.angle) * RECOIL;
  hero.vy -= sin(hero.angle) * RECOIL;
  hero.ammo--;
  callForSupply(w, hero);
  w.emit('heroFired', { ammo: hero.ammo });
}

/** The ship flies the way that is held and turns to face it. A wreck only drifts. */
export function flyHero(w: SpacewarWorld, hero: Hero): void {
  const { across, down, fire, pointer } = w.input;
  const intact = hero.health > 0;
  const thrusting = intact && (across !== 0 || down !== 0);
  if (thrusting) {
    const speed = w.config.hero.speed / max(1, hypot(across, down));
    steer(hero, across * speed, down * speed, THRUST);
    if (w.time - hero.firedAt >= SHOOTING_TICKS)
      hero.angle = turnToward(hero.angle, atan2(down, across), TURN);
  } else steer(hero, 0, 0, DRAG);
  if (moveCircle(terrainIn(w).rock, hero, BOUNCE) > HARD_BUMP) w.emit('bumped');
  if (!intact) return;
  if (fire || pointer?.down) pullTrigger(w, hero);
  animateShip(w, hero, LOOKS, thrusting);
}
