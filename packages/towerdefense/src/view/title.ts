import { min, sin } from '@tickwork/core';
import type { MenuCard } from '@tickwork/kit';
import { GOLD } from '../art/palette';
import { isSuspended } from '../battle';
import { boardOf } from '../board';
import { CELL_SIZE } from '../cells';
import { MAP_CARDS, SCREEN } from '../layout';
import { mapKey, MOST_STARS } from '../records';
import type { TowerDefenseView } from '../schema';
import { drawTower, stageOf, type Stage } from './battlefield';
import { groundOf, propTilesOf } from './scenery';
import { knob, MUTED, PANEL, shout, starRow, write, type Pen } from './widgets';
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

export function drawMapCard(
  w: TowerDefenseView,
  draw: Pen,
  { x, y, selected }: MenuCard,
  index: number,
): void {
  const board = boardOf(w, index);
  const { terrain, map, route } = board;
  const cellSize = min(200 / terrain.width, 120 / terrain.height);
  const corner = { x: x - (terrain.width * cellSize) / 2, y: y - 47 - (terrain.height * cellSize) / 2 };
  for (const layer of [...groundOf(board), propTilesOf(board)]) draw.tiles({ ...layer, ...corner, cellSize });
  const scale = cellSize / CELL_SIZE;
  for (const [look, point] of Object.entries({ portal: route.points[0], castle: route.points.at(-1)! }))
    draw.picture(look, corner.x + point.x * scale, corner.y + point.y * scale, { scale: 0.55 });

  const [best, stars = 0] = [draw.profile.best[mapKey(map)], draw.profile.stars[mapKey(map)]];
  write(draw, map.name, x, y + 36, 23, { maxWidth: 200 });
  starRow(draw, stars, MOST_STARS, { x, y: y + 67 }, 1.15);
  const note = counted(map.waves.length, 'wave') + (best ? ` · best ${best}` : '');
  write(draw, note, x, y + 98, 19, { bold: false, fill: selected ? GOLD : MUTED, maxWidth: 204 });
}

function drawParade(stage: Stage): void {
  const { w, draw, board } = stage;
  board.catalogue.slice(0, 3).forEach((_, model) => {
    const angle = sin(w.time / 50 + model) * 0.3 - 0.2;
    drawTower(stage, model, { x: 58 + model * 84, y: 268 }, { rank: 3 - model, scale: 2.5, angle });
  });
  for (const [look, x] of Object.entries({ fast: 340, plain: 404, armoured: 472, flying: 548, boss: 648 }))
    draw.picture(look, x, look === 'boss' ? 268 : 278, { scale: 2.2 });
}

/** What lies behind the menu of maps. */
export function drawTitle(w: TowerDefenseView, draw: Pen): void {
  draw.hud();
  draw.rect(MIDDLE, SCREEN.height / 2, SCREEN.width, SCREEN.height, { fill: DUSK });
  shout(draw, w.game.title!, MIDDLE, 96, 84, { fill: GOLD, maxWidth: 660 });
  shout(draw, 'Build towers. Let nothing reach the castle.', MIDDLE, 166, 23);
  if (!isSuspended(w)) drawParade(stageOf(w, draw));
  if (w.config.maps.length <= MAP_CARDS) return;
  const arrow = { y: 604, width: 90, height: 50, size: 30 };
  knob(draw, { ...arrow, x: 61, label: 'Previous map', text: '‹', input: { across: -1 } });
  knob(draw, { ...arrow, x: 659, label: 'Next map', text: '›', input: { across: 1 } });
}
