import { min, type Draw, type LookName, type TextShape } from '@tickwork/core';
import { ALARM, CREAM, INK, WHITE } from '../art/palette';
import { TICKS_PER_SECOND } from '../config';
import type { PetSchema, PetView } from '../schema';
import { REFUSAL_WORDS } from '../words';

export type PetDraw = Draw<PetSchema>;
export type PetLook = LookName<PetSchema>;

export const WIDTH = 420;
export const HEIGHT = 600;
export const MIDDLE = WIDTH / 2;
/** Where a pet's feet are. */
export const GROUND = 356;
/** Where the picture ends and the panel begins. */
export const PANEL_TOP = 392;
export const NAME_PLATE = { x: MIDDLE, y: 468, width: 340, height: 56 };
export const REMARK_TICKS = 3 * TICKS_PER_SECOND;

const FONT = 'ui-rounded, "Arial Rounded MT Bold", Nunito, system-ui, sans-serif';

type TextOptions = Partial<Omit<TextShape, 'type' | 'text' | 'x' | 'y' | 'size'>>;

/** On a phone held sideways the panel stays where it is, and the picture moves down to its left. */
const SIDEWAYS = { x: 0, y: 494, width: 2 * WIDTH, height: 400 };
const PICTURE = { x: MIDDLE, y: SIDEWAYS.height / 2, width: WIDTH, height: SIDEWAYS.height };
const OWN_SCREEN = { x: MIDDLE, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };

/** Nothing is painted beyond the picture, so no more than that ever shows. */
export function fitScreen(draw: PetDraw): void {
  if (draw.compact !== 'landscape') return draw.fit(OWN_SCREEN, OWN_SCREEN);
  draw.fit(SIDEWAYS, SIDEWAYS);
  draw.camera(MIDDLE + WIDTH, HEIGHT / 2 - (SIDEWAYS.y - PICTURE.y));
}

/** Starts a layer of the interface over the picture. */
export function overPicture(draw: PetDraw): void {
  if (draw.compact === 'landscape') draw.hud(PICTURE, { ...PICTURE, x: -MIDDLE, y: SIDEWAYS.y });
  else draw.hud();
}

export function write(
  draw: PetDraw,
  text: string,
  x: number,
  y: number,
  size: number,
  options: TextOptions = {},
): void {
  draw.text(text, x, y, {
    size: draw.legible(size),
    bold: true,
    fill: INK,
    font: FONT,
    maxWidth: WIDTH - 40,
    ...options,
  });
}

export function heading(draw: PetDraw, text: string, y: number, size: number): void {
  const lineWidth = size / 5;
  write(draw, text, MIDDLE, y + lineWidth / 3, size, { stroke: INK, lineWidth });
  write(draw, text, MIDDLE, y, size, { fill: WHITE, stroke: INK, lineWidth });
}

/** Starts the panel, on a layer of its own. */
export function panel(draw: PetDraw, top = PANEL_TOP): void {
  draw.hud();
  const sideways = draw.compact === 'landscape';
  draw.rect(sideways ? MIDDLE + 3 : MIDDLE, sideways ? SIDEWAYS.y : top + HEIGHT / 2, WIDTH + 6, HEIGHT, {
    radius: 26,
    fill: CREAM,
    stroke: INK,
    lineWidth: 3,
  });
}

/** One line near the top. */
export function remark(draw: PetDraw, text: string, fill = INK): void {
  overPicture(draw);
  const width = min(WIDTH - 24, 40 + text.length * 10);
  draw.rect(MIDDLE, 84, width, 34, { radius: 17, fill });
  write(draw, text, MIDDLE, 85, 17, { fill: WHITE, maxWidth: width - 24 });
}

/** Says why a command has just been refused, if one has. */
export function drawRefusal({ state: { refused }, time }: PetView, draw: PetDraw): boolean {
  if (!refused || time - refused.at >= REMARK_TICKS) return false;
  remark(draw, REFUSAL_WORDS[refused.reason], ALARM);
  return true;
}
