import { angleTo, pointFrom, seek, TAU } from 'tickwork';
import { rank } from './boons';
import { batter } from './graveyard';
import type { Enemy, Horde } from './schema';

/** Hands out swords and wisps anew, evenly spaced, as the boons now have them. */
export function arm(w: Horde): void {
  const [swords, wisps, reach] = [1 + rank(w, 'blades'), 2 * rank(w, 'wisps'), rank(w, 'reach')];
  const [scale, damage] = [1 + 0.12 * reach, 8 + 4 * rank(w, 'edge')];
  const sword = { scale, width: 40 * scale, radius: 8 + 20 * scale, spin: 0.11 + 0.012 * reach, damage };
  const wisp = { radius: 56 + 5 * reach, spin: -0.05, damage };
  w.weapons.clear();
  for (const { id: owner, x, y } of w.heroes) {
    for (let n = 0; n < swords; n++) w.swords.spawn({ ...sword, owner, x, y, angle: (TAU * n) / swords });
    for (let n = 0; n < wisps; n++) w.wisps.spawn({ ...wisp, owner, x, y, angle: (TAU * n) / wisps });
  }
}

export function throwDarts(w: Horde): void {
  for (const hero of w.heroes)
    for (const target of w.random.shuffle(w.enemies.within(hero, 130)).slice(0, rank(w, 'venom')))
      seek(w.darts.spawn({ x: hero.x, y: hero.y, angle: angleTo(hero, target) }), target, 4);
}

function poison(w: Horde, enemy: Enemy): void {
  if (!enemy.poisoned) w.timers.every(40, 'poison', enemy, { value: 4 + 2 * rank(w, 'plague') });
  enemy.poisoned = true;
}

export function wound(w: Horde, enemy: Enemy, damage: number): void {
  const { id, x, y, poisoned } = enemy;
  enemy.hp -= damage;
  w.emit('struck', { id, x, y, damage, poisoned, slain: enemy.hp <= 0 });
  if (enemy.hp > 0) return;
  enemy.kill();
  w.state.slain++;
  if (enemy.group === 'liches') w.state.status = 'won';
  if (w.random.chance(0.6)) w.loot.spawn({ x, y });
  if (poisoned && w.random.chance(0.08 * rank(w, 'plague')))
    for (const neighbour of w.enemies.within(enemy, 14)) poison(w, neighbour);
}

export function strike(w: Horde): void {
  for (const weapon of w.weapons) {
    const hero = w.heroes.get(weapon.owner);
    weapon.angle += weapon.spin;
    if (hero) Object.assign(weapon, pointFrom(hero, weapon.angle, weapon.radius));
    else weapon.kill();
  }
  if (w.time % 8 === 0) for (const sword of w.swords) batter(w, sword);
  w.collide(w.enemies, w.darts, (enemy) => poison(w, enemy));
  w.collide(w.enemies, w.weapons, (enemy, weapon) => {
    if (w.time - enemy.struckAt < 12) return;
    enemy.struckAt = w.time;
    seek(enemy, w.heroes.get(weapon.owner)!, -1.8 / enemy.mass); // Knocks it back.
    wound(w, enemy, weapon.damage + w.random.int(0, 3));
  });
}
