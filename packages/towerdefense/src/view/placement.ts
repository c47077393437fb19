import type { Point } from '@tickwork/core';
import { CREAM, GOLD } from '../art/palette';
import { CELL_SIZE, cellOf, centreOf } from '../cells';
import { nextLevel, rangeOn, towerOn, whyNotBuild } from '../construction';
import type { Reason } from '../refusals';
import type { TowerDefenseDraw } from '../schema';
import { drawTower } from './battlefield';
import type { ViewContext } from './context';

/** Why the chosen tower cannot go under the cursor. A standing tower is no fault: a press there selects it. */
export function objection({ w, board }: ViewContext): Reason | undefined {
  const { cursorX: x, cursorY: y, cursorShown, chosen } = w.state;
  const type = board.catalogue[chosen];
  const reason = type && cursorShown ? whyNotBuild(w, { x, y }, type.name) : undefined;
  return reason === 'occupied' ? undefined : reason;
}

function rangeRing(draw: TowerDefenseDraw, { x, y }: Point, range: number, color: string): void {
  draw.circle(x, y, range, { fill: color, opacity: 0.2 });
  draw.circle(x, y, range, { stroke: '#2b214060', lineWidth: 3 });
  draw.circle(x, y, range, { stroke: color, lineWidth: 1.5 });
}

function frame(draw: TowerDefenseDraw, { x, y }: Point, color: string): void {
  draw.rect(x, y, CELL_SIZE, CELL_SIZE, { radius: 6, stroke: '#2b214090', lineWidth: 3.6 });
  draw.rect(x, y, CELL_SIZE, CELL_SIZE, { radius: 6, stroke: color, lineWidth: 1.8 });
}

/** On the map: the range of the selected tower, the cursor, and a ghost of the tower that is being placed. */
export function drawPlacement(context: ViewContext): void {
  const { w, draw, board } = context;
  const { cursorX, cursorY, cursorShown, chosen } = w.state;
  const selected = w.towers.get(w.state.selected);
  if (selected) {
    const next = nextLevel(w, selected);
    const grown = next && rangeOn(w, cellOf(selected), next);
    if (grown) draw.circle(selected.x, selected.y, grown, { stroke: CREAM, dash: [3, 5], opacity: 0.8 });
    rangeRing(draw, selected, selected.reach, GOLD);
    frame(draw, selected, GOLD);
  }
  if (!cursorShown) return;
  const cell = { x: cursorX, y: cursorY };
  const type = board.catalogue[chosen];
  const reason = objection(context);
  const color = reason ? '#ff5d6c' : '#fff';
  if (type && !towerOn(w, cell)) {
    rangeRing(draw, centreOf(cell), rangeOn(w, cell, type), color);
    drawTower(context, chosen, centreOf(cell), { opacity: reason ? 0.45 : 0.85 });
  }
  frame(draw, centreOf(cell), color);
}
