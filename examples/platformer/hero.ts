import { abs, approach, clamp, min, moveBox, sign, type Sprite } from 'tickwork';
import { mapOf } from './level';
import type { PlatformerWorld, schema } from './schema';

/** The player's sprite. */
export type Hero = Sprite<typeof schema, 'heroes'>;

/** A jump still counts this long after leaving an edge, or before landing. */
const GRACE_TICKS = 6;
const MAX_FALL_SPEED = 6;

/** Runs, jumps and falls for one tick. Says whether a ferry has crushed the hero. */
export function moveHero(w: PlatformerWorld, hero: Hero): boolean {
  const map = mapOf(w.config);
  hero.vx = approach(hero.vx, w.input.run * w.config.runSpeed, 0.25);
  hero.vy = min(hero.vy + w.config.gravity, MAX_FALL_SPEED);
  if (w.input.run !== 0) hero.scale = sign(w.input.run); // -1 mirrors the look.
  jump(w, hero);

  const { left, right, down } = moveBox(map, hero, { platforms: w.ferries, drop: w.input.drop });
  hero.x = clamp(hero.x, hero.width / 2, map.width - hero.width / 2);
  hero.footing = down ? GRACE_TICKS : approach(hero.footing, 0, 1);

  const look = !down ? 'leap' : abs(hero.vx) > 0.2 ? 'run' : 'stand';
  if (hero.look !== look) hero.play(look);
  return left && right;
}

function jump(w: PlatformerWorld, hero: Hero): void {
  hero.jumpWish = w.pressed('jump') ? GRACE_TICKS : approach(hero.jumpWish, 0, 1);
  if (hero.jumpWish > 0 && hero.footing > 0) {
    launch(hero, w.config.jumpSpeed);
    hero.rising = true;
    w.emit('jumped');
  }
  // Letting go early makes a hop.
  if (hero.rising && !w.input.jump) {
    if (hero.vy < 0) hero.vy /= 2;
    hero.rising = false;
  }
}

/** Throws the hero upward. */
export function launch(hero: Hero, speed: number): void {
  hero.vy = -speed;
  hero.footing = hero.jumpWish = 0;
  hero.rising = false;
}
