import { clamp, min, type BarItem, type ButtonItem, type Scene, type Shape } from '@tickwork/core';

/** The shapes that a bar is drawn as. */
export function barShapes({
  x,
  y,
  width,
  height,
  value,
  fill,
  track = '#00000080',
  radius,
}: BarItem): Shape[] {
  const filled = width * clamp(value, 0, 1);
  const shapes: Shape[] = [{ type: 'rect', x, y, width, height, radius, fill: track }];
  if (filled > 0)
    shapes.push({ type: 'rect', x: x + (filled - width) / 2, y, width: filled, height, radius, fill });
  return shapes;
}

/** The shapes that a button is drawn as. */
export function buttonShapes(button: ButtonItem, fonts: Scene['fonts']): Shape[] {
  const { x, y, width, height, selected, font, text = button.label, color = '#f8fafc' } = button;
  const { radius = min(8, height / 4), size = min(20, height * 0.45) } = button;
  const { fill = selected ? '#334155' : '#1e293b', stroke = selected ? color : '#ffffff30' } = button;
  const opacity = button.disabled ? 0.4 : 1;
  const lineWidth = selected ? 2.5 : 1;
  const shapes: Shape[] = [{ type: 'rect', x, y, width, height, radius, fill, stroke, lineWidth, opacity }];
  const maxWidth = width - min(12, width / 5);
  // A font of the game's own has one weight, which thickening would smear.
  if (text !== '')
    shapes.push({ type: 'text', text, x, y, size, font, bold: !fonts, fill: color, maxWidth, opacity });
  return shapes;
}
