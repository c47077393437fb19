import { min, sin, type Rectangle } from '@tickwork/core';
import type { MenuCard } from '@tickwork/kit';
import { GOLD } from '../art/palette';
import { isSuspended } from '../battle';
import { boardOf } from '../board';
import { CELL_SIZE } from '../cells';
import { MAP_CARDS, SCREEN } from '../layout';
import { mapKey, MOST_STARS } from '../records';
import type { TowerDefenseDraw, TowerDefenseView } from '../schema';
import { drawTower } from './battlefield';
import { contextOf, type ViewContext } from './context';
import { groundOf, propTilesOf } from './scenery';
import { cover, raisedButton, MUTED, PANEL, writeOutlined, starRow, write } from './widgets';
import { counted } from './wording';

const MIDDLE = SCREEN.width / 2;
const DUSK = {
  linear: [0, -320, 0, 320],
  stops: [
    [0, '#241b3a70'],
    [0.48, '#241b3ad8'],
    [0.6, PANEL],
  ],
} as const;

/** On a phone held upright the cards are stacked, and all that is above them rises to make way. */
export function liftOf({ compact }: TowerDefenseDraw): number {
  return compact === 'portrait' ? 200 : 0;
}

export function mapCardBox({ compact }: TowerDefenseDraw, slot: number, count: number): Rectangle {
  if (compact === 'portrait') return { x: MIDDLE, y: 250 + slot * 190, width: 660, height: 174 };
  return { x: MIDDLE + (slot - (count - 1) / 2) * 234, y: 452, width: 220, height: 236 };
}

export function drawMapCard(
  w: TowerDefenseView,
  draw: TowerDefenseDraw,
  card: MenuCard,
  index: number,
): void {
  const board = boardOf(w, index);
  const { terrain, map, route } = board;
  const stacked = card.width > card.height;
  const picture = stacked ? { x: card.x - 200, y: card.y } : { x: card.x, y: card.y - 47 };
  const cellSize = (stacked ? 1.2 : 1) * min(200 / terrain.width, 120 / terrain.height);
  const corner = {
    x: picture.x - (terrain.width * cellSize) / 2,
    y: picture.y - (terrain.height * cellSize) / 2,
  };
  for (const layer of [...groundOf(board), propTilesOf(board)]) draw.tiles({ ...layer, ...corner, cellSize });
  const scale = cellSize / CELL_SIZE;
  for (const [look, point] of Object.entries({ portal: route.points[0], castle: route.points.at(-1)! }))
    draw.picture(look, corner.x + point.x * scale, corner.y + point.y * scale, { scale: 0.55 });

  const [best, stars = 0] = [draw.profile.best[mapKey(map)], draw.profile.stars[mapKey(map)]];
  const [x, y, size] = stacked ? [card.x + 125, card.y, 1.5] : [card.x, card.y + 67, 1];
  write(draw, map.name, x, y - 31 * size, 23 * size, { maxWidth: 200 * size });
  starRow(draw, stars, MOST_STARS, { x, y }, 1.15 * size);
  const note = counted(map.waves.length, 'wave') + (best ? ` · best ${best}` : '');
  write(draw, note, x, y + 31 * size, 19 * size, {
    bold: false,
    fill: card.selected ? GOLD : MUTED,
    maxWidth: 204 * size,
  });
}

function drawParade(context: ViewContext): void {
  const { w, draw, board } = context;
  board.catalogue.slice(0, 3).forEach((_, model) => {
    const angle = sin(w.time / 50 + model) * 0.3 - 0.2;
    drawTower(
      context,
      model,
      { x: 58 + model * 84, y: 268 - liftOf(draw) },
      { rank: 3 - model, scale: 2.5, angle },
    );
  });
  for (const [look, x] of Object.entries({ fast: 340, plain: 404, armoured: 472, flying: 548, boss: 648 }))
    draw.picture(look, x, (look === 'boss' ? 268 : 278) - liftOf(draw), { scale: 2.2 });
}

/** What lies behind the menu of maps. */
export function drawTitle(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  draw.hud();
  cover(draw, { fill: DUSK });
  const lift = liftOf(draw);
  writeOutlined(draw, w.game.title!, MIDDLE, 96 - lift, 84, { fill: GOLD, maxWidth: 660 });
  writeOutlined(draw, 'Build towers. Let nothing reach the castle.', MIDDLE, 166 - lift, 23);
  if (!isSuspended(w)) drawParade(contextOf(w, draw));
  if (w.config.maps.length <= MAP_CARDS) return;
  const arrow = { y: lift ? 770 : 604, width: 90, height: lift ? 80 : 50, size: 30 };
  raisedButton(draw, { ...arrow, x: 61, label: 'Previous map', text: '‹', input: { across: -1 } });
  raisedButton(draw, { ...arrow, x: 659, label: 'Next map', text: '›', input: { across: 1 } });
}
