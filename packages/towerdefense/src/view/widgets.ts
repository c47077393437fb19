import type { ButtonItem, Input, Point, Style, TextShape } from '@tickwork/core';
import { CREAM, GOLD, INK } from '../art/palette';
import type { TowerDefenseCommand, TowerDefenseDraw, TowerDefenseSchema } from '../schema';

type TowerDefenseInput = Input<TowerDefenseSchema>;

export const PANEL = '#241b3a';
export const CARD = '#3a2f5c';
export const LIT_CARD = '#584890';
export const MUTED = '#bdb2dc';
export const DANGER = '#ff8a94';
export const GO = '#2f9159';
export const SKY = '#b9f3ff';
/** Darker than a panel: what a gauge is set in, and what dims the map. */
export const NIGHT = '#17102a';

export const BUTTON = { radius: 12, size: 22, color: CREAM, fill: CARD, stroke: '#ffffff28' };

export function order(command: TowerDefenseCommand): TowerDefenseInput {
  return { commands: [command] };
}

export function write(
  draw: TowerDefenseDraw,
  text: string,
  x: number,
  y: number,
  size: number,
  style: Partial<TextShape> = {},
): void {
  draw.text(text, x, y, { size: draw.legible(size), bold: true, fill: CREAM, ...style });
}

/** Text with a dark edge, to be read over the map. */
export function writeOutlined(
  draw: TowerDefenseDraw,
  text: string,
  x: number,
  y: number,
  size: number,
  style: Partial<TextShape> = {},
): void {
  write(draw, text, x, y + size / 18, size, { ...style, fill: INK, stroke: INK, lineWidth: size / 4.5 });
  write(draw, text, x, y, size, style);
}

/** Covers all that shows. */
export function cover(draw: TowerDefenseDraw, style: Style): void {
  const { x, y, width, height } = draw.visible;
  draw.rect(x, y, width, height, style);
}

/** A button that stands out from its panel. */
export function raisedButton(
  draw: TowerDefenseDraw,
  button: Omit<ButtonItem<TowerDefenseInput>, 'type'>,
): void {
  const { x, y, width, height, selected } = button;
  const size = draw.legible(button.size ?? BUTTON.size);
  draw.rect(x, y + 4, width, height, { radius: 12, fill: '#120c22a0' });
  draw.button({ ...BUTTON, ...(selected && { stroke: GOLD }), ...button, size });
}

/** A row of stars about a middle, of which the first `earned` are lit. */
export function starRow(
  draw: TowerDefenseDraw,
  earned: number,
  count: number,
  { x, y }: Point,
  scale: number,
): void {
  for (let star = 0; star < count; star++)
    draw.picture('star', x + (star - (count - 1) / 2) * 25 * scale, y, {
      scale,
      opacity: star < earned ? 1 : 0.2,
    });
}

/** A text followed by the key that does the same, if one is bound. */
export function withKey(
  draw: TowerDefenseDraw,
  text: string,
  control: Parameters<TowerDefenseDraw['keyName']>[0],
): string {
  const key = draw.keyName(control);
  return key ? `${text} (${key})` : text;
}

/** A coin and an amount, centred together. */
export function priceTag(draw: TowerDefenseDraw, amount: string, x: number, y: number, fill = GOLD): void {
  const width = amount.length > 5 ? 66 : amount.length * 14;
  draw.picture('coin', x - width / 2 - 2, y, { scale: 0.85 });
  write(draw, amount, x + 11, y + 1, 21, { fill, maxWidth: width });
}
