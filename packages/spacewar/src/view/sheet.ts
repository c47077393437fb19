import { floor } from '@tickwork/core';
import type { MenuLayout } from '@tickwork/kit';
import { HEIGHT, WIDTH } from '../config';
import type { SpacewarDraw } from '../schema';
import { OUTLINED } from './hud';

/** On a phone held upright, captions and menus lie on this narrow sheet, and their rows are spread down it. */
const UPRIGHT = { x: WIDTH / 2, y: HEIGHT / 2, width: 620, height: 940 };
const SPREAD = 1.7;
/** The width of a bold letter, on average, as a share of its size. */
const LETTER_WIDTH = 0.56;

/** Starts the layer for captions and menus. */
export function openSheet(draw: SpacewarDraw): void {
  draw.hud(draw.compact === 'portrait' ? UPRIGHT : undefined);
}

/** Where on the sheet a row goes, given where it is on a wide screen. */
export function rowAt({ compact }: SpacewarDraw, y: number): number {
  return compact === 'portrait' ? UPRIGHT.y + (y - UPRIGHT.y) * SPREAD : y;
}

/** A centred caption. One that is too long for the sheet takes two lines. */
export function drawCaption(draw: SpacewarDraw, text: string, y: number, least: number, fill: string): void {
  const [size, maxWidth] = [draw.legible(least), (draw.compact === 'portrait' ? UPRIGHT.width : WIDTH) - 60];
  const wraps = draw.compact === 'portrait' && text.length * size * LETTER_WIDTH > maxWidth;
  const cut = wraps ? text.lastIndexOf(' ', floor(text.length / 2) + 3) : -1;
  const lines = cut < 0 ? [text] : [text.slice(0, cut), text.slice(cut + 1)];
  lines.forEach((line, index) =>
    draw.text(line, WIDTH / 2, rowAt(draw, y) + (index - (lines.length - 1) / 2) * size * 1.08, {
      ...OUTLINED,
      size,
      fill,
      maxWidth,
    }),
  );
}

/** The layout of a menu whose row is at `y` on a wide screen. */
export function onSheet(y: number): (draw: SpacewarDraw) => MenuLayout | false {
  return (draw) => {
    openSheet(draw);
    return draw.compact === 'portrait' && { y: rowAt(draw, y), width: 400, height: 76, stacked: true };
  };
}
