import { max, min, type Draw, type ReadonlyWorld, type Rectangle } from '@tickwork/core';
import { cursorAmong, isOpenTo, rowsOf } from './menu';
import { showing } from './state';
import type { Menu, MenuCard, MenuControls, MenuItem, MenuLayout, MenuTheme } from './types';

const HINT_STYLE = { size: 14, fill: '#94a3b8' };
/** The least that a fingertip hits reliably. */
const TOUCH_PIXELS = 40;
/** The largest text that a renderer gives a button by itself. */
const BUTTON_TEXT_SIZE = 20;

/** Each item's box. Left to itself, a menu is centred a little below the middle, which leaves room for a heading. */
function layOut(
  draw: Draw,
  given: readonly MenuItem[][],
  menu: MenuLayout,
  screen: Pick<Rectangle, 'width' | 'height'>,
): Rectangle[] {
  const rows = menu.stacked ? given.flat().map((item) => [item]) : given;
  const { gap = 12, height: least = 44, x = screen.width / 2 } = menu;
  const longest = rows.reduce((most, { length }) => (length > most ? length : most), 1);
  const { width = min(200 * longest, screen.width - 2 * gap) } = menu;
  const { y = screen.height * 0.62 - ((rows.length - 1) * (least + gap)) / 2 } = menu;
  // On a small screen rows grow for a finger, as far as the last stays in sight.
  const tallest = (draw.visible.bottom - y) / (rows.length - 0.5) - gap;
  const height = max(least, min(draw.pixels(TOUCH_PIXELS), tallest));
  return rows.flatMap((items, row) => {
    const pitch = (width + gap) / items.length;
    return items.map(({ box }, column) => ({
      x: x + (column - (items.length - 1) / 2) * pitch,
      y: y + row * (height + gap),
      width: pitch - gap,
      height,
      ...(typeof box === 'function' ? box(draw) : box),
    }));
  });
}

function faceOf(draw: Draw, { label, text = label, shortcut, view }: MenuItem): string {
  const key = shortcut === undefined ? '' : draw.keyName(shortcut);
  return view ? '' : key ? `${text} (${key})` : text;
}

/** Draws a menu as buttons that send `chooseItem`, and below them the keys for `hinted` controls. */
export function drawMenu(
  w: ReadonlyWorld,
  draw: Draw,
  menu: Menu,
  theme: MenuTheme,
  hinted: Pick<MenuControls, 'confirm' | 'back'>,
): void {
  const { game } = w;
  const rows = rowsOf(w, menu);
  draw.hud();
  const moved = menu.layout?.(draw);
  const layout: MenuLayout = moved ? { ...menu, ...moved } : menu;
  const boxes = layOut(draw, rows, layout, game);
  const cursor = cursorAmong(w, boxes.length);
  const isWatching = draw.seat !== null && !isOpenTo(w, menu, draw.seat);
  rows.flat().forEach((item, place) => {
    const disabled = isWatching || (item.disabled ?? false);
    const card: MenuCard = { ...boxes[place], selected: place === cursor, disabled };
    const style = {
      ...theme.button,
      ...item.theme?.button,
      ...(card.selected && { ...theme.selected, ...item.theme?.selected }),
    };
    const { size = BUTTON_TEXT_SIZE } = style;
    draw.button({
      ...style,
      ...(draw.legible(size) > size && { size: draw.legible(size) }),
      ...card,
      label: item.label,
      text: faceOf(draw, item),
      input: { commands: [{ type: 'chooseItem', screen: showing(w).screen, item: place }] },
    });
    item.view?.(w, draw, card);
  });

  const hints = [hinted.confirm, hinted.back].flatMap((name) =>
    name && draw.keyName(name) ? `${draw.keyName(name)}: ${game.input![name].label ?? name}` : [],
  );
  const last = boxes.at(-1);
  if (!last || isWatching || hints.length === 0 || theme.hint === null) return;
  const style = { ...HINT_STYLE, ...theme.hint };
  const size = draw.legible(style.size);
  const below = { x: layout.x ?? game.width / 2, y: last.y + last.height / 2 + size * 1.4 };
  // A place that the theme gives the hint is for the usual layout.
  draw.text(hints.join('     '), below.x, below.y, { ...style, size, ...(moved && below) });
}
