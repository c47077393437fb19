import { ceil, derived, floor, min, type Rectangle } from '@tickwork/core';
import type { MenuItem, MenuLayout } from '@tickwork/kit';
import { LOOKS } from '../art';
import { palette } from '../art/palette';
import { bestOf } from '../best';
import type { Level } from '../config';
import { hasEnemy } from '../level-file';
import type { ShooterDraw, ShooterSchema, ShooterView } from '../schema';
import { CENTRE, formatTime } from './theme';

const PREVIEW = { width: 186, height: 80, mostColumns: 20, mostRows: 9, largestCell: 16 };

interface Miniature {
  readonly x: number;
  readonly y: number;
  readonly type: number;
  readonly cell: number;
}

/** A level's formation in small, about the origin. Empty rows below are left out, and a large grid is sampled. */
const miniatureOf = /* @__PURE__ */ derived((level: Level): Miniature[] => {
  const inhabited = level.rows.map(hasEnemy);
  const rows = level.rows.slice(inhabited.indexOf(true), inhabited.lastIndexOf(true) + 1);
  const [stepX, stepY] = [ceil(rows[0].length / PREVIEW.mostColumns), ceil(rows.length / PREVIEW.mostRows)];
  const [across, down] = [ceil(rows[0].length / stepX), ceil(rows.length / stepY)];
  const cell = min(PREVIEW.largestCell, PREVIEW.width / across, PREVIEW.height / down);
  return Array.from({ length: across * down }, (_, at) => [at % across, floor(at / across)]).flatMap(
    ([column, row]) => {
      const symbol = rows[row * stepY][column * stepX];
      if (symbol === '.') return [];
      return {
        x: (column - (across - 1) / 2) * cell,
        y: (row - (down - 1) / 2) * cell,
        type: Number(symbol),
        cell,
      };
    },
  );
});

/** Sideways, the cards are in two rows of three. */
const SIDEWAYS = { x: CENTRE, y: 266, width: 700, height: 412 };

/** Where the menu's last row goes. */
export function footerBox(draw: ShooterDraw): Partial<Rectangle> {
  return { y: draw.compact === 'landscape' ? 412 : 570, height: 54 };
}

export function placeLevelSelect(draw: ShooterDraw): MenuLayout | false {
  if (draw.compact !== 'landscape') return false;
  draw.hud(SIDEWAYS);
  return {};
}

/** The heading, where there is space for it. The cards are the menu's. */
export function drawLevelSelect(_: ShooterView, draw: ShooterDraw): void {
  if (draw.compact === 'landscape') return;
  draw.text('Choose a level', CENTRE, 38, { size: 28, bold: true, fill: palette.white });
}

/** How a level looks in the menu: its formation and its best. `slot` is its place on its page. */
export function levelCard(
  number: number,
  slot: number,
): Pick<MenuItem<ShooterSchema>, 'box' | 'theme' | 'view'> {
  return {
    // A card that is alone in its row stays in its column.
    box: ({ compact }) =>
      compact === 'landscape'
        ? { x: CENTRE + ((slot % 3) - 1) * 228, y: 142 + floor(slot / 3) * 156, width: 216 }
        : { x: CENTRE + (slot % 2 === 0 ? -114 : 114), width: 216 },
    theme: {
      button: { fill: `${palette.panel}e8` },
      selected: { fill: palette.raised, stroke: palette.cyan },
    },
    view: (w, draw, card) => drawCard(w, draw, number, card),
  };
}

function drawCard(w: ShooterView, draw: ShooterDraw, number: number, { x, y, width }: Rectangle): void {
  const level = w.config.levels[number - 1];
  for (const enemy of miniatureOf(level))
    draw.picture(LOOKS.enemy[enemy.type], x + enemy.x, y - 24 + enemy.y, { scale: enemy.cell / 42 });
  const maxWidth = width - 20;
  draw.text(`${number}  ${level.name}`, x, y + 33, { size: 18, bold: true, fill: palette.white, maxWidth });
  const best = bestOf(draw.profile, level);
  const text = best ? `Best ${best.score} in ${formatTime(best.ticks)}` : 'Not cleared yet';
  draw.text(text, x, y + 55, { size: draw.legible(14), fill: best ? palette.gold : palette.muted, maxWidth });
}
