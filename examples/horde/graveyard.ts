import { findObjects, gridMap, openMap, setTile, tileAt, type Point } from 'tickwork';
import { maps } from './assets';
import type { Horde } from './schema';

export const graveyard = openMap(maps.graveyard);
export const [gate] = findObjects(graveyard, 'start');
export const legend = { cellSize: 16, solid: ['wall', 'headstone', 'brick', 'cracked'] } as const;

/** Brick cracks at the first blow and falls at the second. Some of it hides a heart. */
export function batter(w: Horde, { x, y }: Point): void {
  const map = gridMap(w.state.walls, legend);
  const tile = tileAt(map, { x, y });
  if (tile !== 'brick' && tile !== 'cracked') return;
  setTile(map, { x, y }, tile === 'brick' ? 'cracked' : 'rubble');
  if (tile === 'cracked' && w.random.chance(0.08)) w.loot.spawn({ x, y, look: 'heart' });
  w.emit('crumbled', { x, y });
}
