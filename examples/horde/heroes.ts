import { gridMap, hypot, max, moveCircle, seek, sign, steer } from 'tickwork';
import { rank } from './boons';
import { gate, legend } from './graveyard';
import type { Horde, Seen } from './schema';
import { arm } from './weapons';

export const hearts = (w: Seen): number => 5 + rank(w, 'vigour');

/** Gives a hero to every player who has none. So a level-up brings the fallen back, beside a friend. */
export function muster(w: Horde): void {
  const { x, y } = w.heroes.first() ?? gate;
  for (const hero of w.heroes) if (!w.players.some(({ seat }) => seat === hero.seat)) hero.kill();
  for (const { seat } of w.players)
    if (![...w.heroes].some((hero) => hero.seat === seat)) w.heroes.spawn({ seat, x, y, hurtAt: w.time });
  arm(w);
}

export function moveHeroes(w: Horde): void {
  for (const hero of w.heroes) {
    const { across, down } = w.players.find(({ seat }) => seat === hero.seat)!.input;
    const speed = (1.2 + 0.13 * rank(w, 'boots')) / max(1, hypot(across, down));
    steer(hero, across * speed, down * speed, 0.3);
    moveCircle(gridMap(w.state.walls, legend), hero);
    hero.scale = sign(across) || hero.scale;
    hero.look = `${across || down ? 'run' : 'stand'}${([0, 1, 2, 3] as const)[hero.seat]}`;
    for (const item of w.loot.within(hero, 36 + 22 * rank(w, 'lure'))) seek(item, hero, 4);
  }
}

export function touchHeroes(w: Horde): void {
  w.collide(w.loot, w.heroes, (item, hero) => {
    if (item.look === 'heart') hero.wounds = max(0, hero.wounds - 1);
    else w.state.gems++;
    item.kill();
    w.emit('gathered');
  });
  w.collide(w.dangers, w.heroes, (_, hero) => {
    if (w.time - hero.hurtAt < 50) return;
    hero.hurtAt = w.time;
    w.emit('hurt', { id: hero.id });
    if (++hero.wounds < hearts(w)) return;
    if (w.heroes.count > 1) hero.kill();
    else w.state.status = 'lost';
  });
}
