import { drawMap, flashScreen, flashSprite, floatingText, floor, gridMap, keepInView } from 'tickwork';
import { particles, playLook, shakeScreen, tilesOf, type Draw, type Rules, type TextShape } from 'tickwork';
import { gemsNeeded, level } from './boons';
import { graveyard, legend } from './graveyard';
import { hearts } from './heroes';
import { LICH_HP } from './lich';
import type { schema, Seen } from './schema';

export type Pen = Draw<typeof schema>;

export const [INK, BONE, GOLD, RED, GREEN] = ['#0e0b1e', '#fff6e0', '#ffd75e', '#ec4a55', '#a6ff3c'];
const TEXT = { fill: BONE, stroke: INK, lineWidth: 2 };
export const label = (draw: Pen, size = 10): Partial<TextShape> => ({ ...TEXT, size: draw.legible(size) });

export function drawWorld(w: Seen, draw: Pen): void {
  const own = w.heroes.filter((hero) => hero.seat === draw.seat);
  draw.fit({ x: 320, y: 180, width: 360, height: 360 });
  keepInView(draw, own.length > 0 ? own : w.heroes, { zoom: 1.25, within: graveyard });
  drawMap(draw, graveyard);
  draw.tiles(tilesOf(gridMap(w.state.walls, legend), { cracked: 'tiles:9', rubble: 'tiles:10' }));
  for (const enemy of w.enemies)
    if (enemy.poisoned) draw.accent(enemy.id, { flash: { color: GREEN, opacity: 0.5 } });
  draw.sprites(w.loot);
  draw.sprites(w.standing, { sortBy: 'y', anchor: { x: 0.5, y: 0.65 } });
  draw.sprites(w.weapons);
  draw.effects();
  draw.sprites(w.shots);
  for (const { id, x, y, wounds } of w.heroes)
    draw.bar({ x, y: y + 11, width: 18, height: 3, value: 1 - wounds / hearts(w), fill: RED, follow: id });
}

export function drawHud(w: Seen, draw: Pen): void {
  const { x, left, top, width } = draw.safeArea;
  const { seconds, slain, gems } = w.state;
  draw.hud();
  draw.bar({ x, y: top + 3, width, height: 6, value: gems / gemsNeeded(w), fill: '#8af0f0', track: INK });
  draw.text(`Level ${level(w)}\n${slain} slain`, left + 8, top + 24, { ...label(draw), align: 'left' });
  draw.text(`${floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`, x, top + 22, label(draw, 20));
  for (const { hp } of w.liches)
    draw.bar({ x, y: top + 44, width: 200, height: 6, value: hp / LICH_HP, fill: '#c084f5', track: INK });
}

export const effects: Rules<typeof schema>['effects'] = {
  struck: (hit) => [
    hit.slain ? playLook('puff', hit) : flashSprite(hit.id),
    !hit.slain && floatingText(hit.damage, hit, { size: 8, ticks: 18, color: hit.poisoned ? GREEN : GOLD }),
  ],
  hurt: ({ id }) => [flashSprite(id, { color: RED, ticks: 50 }), shakeScreen(3), flashScreen(RED)],
  crumbled: (at) => particles(at, { color: ['#a8683f', '#f5933a'], size: 3, gravity: 0.05 }),
  roared: () => [shakeScreen(8, { ticks: 50 }), flashScreen('#c084f5')],
};
