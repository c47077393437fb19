import { min, type Draw, type ReadonlyWorld, type Rectangle } from '@tickwork/core';
import { cursorAmong, rowsOf } from './menu';
import { showing } from './state';
import type { Menu, MenuCard, MenuControls, MenuItem, MenuTheme } from './types';

const HINT_STYLE = { size: 14, fill: '#94a3b8' };

/** Each item's box. Left to itself, a menu is centred a little below the middle, which leaves room for a heading. */
function layOut(
  rows: readonly MenuItem[][],
  menu: Menu,
  screen: Pick<Rectangle, 'width' | 'height'>,
): Rectangle[] {
  const { gap = 12, height = 44, x = screen.width / 2 } = menu;
  const longest = rows.reduce((most, { length }) => (length > most ? length : most), 1);
  const { width = min(200 * longest, screen.width - 2 * gap) } = menu;
  const { y = screen.height * 0.62 - ((rows.length - 1) * (height + gap)) / 2 } = menu;
  return rows.flatMap((items, row) => {
    const pitch = (width + gap) / items.length;
    return items.map(({ box }, column) => ({
      x: x + (column - (items.length - 1) / 2) * pitch,
      y: y + row * (height + gap),
      width: pitch - gap,
      height,
      ...box,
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
  const boxes = layOut(rows, menu, game);
  const cursor = cursorAmong(w, boxes.length);
  draw.hud();
  rows.flat().forEach((item, place) => {
    const card: MenuCard = { ...boxes[place], selected: place === cursor, disabled: item.disabled ?? false };
    draw.button({
      ...theme.button,
      ...item.theme?.button,
      ...(card.selected && { ...theme.selected, ...item.theme?.selected }),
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
  if (!last || hints.length === 0 || theme.hint === null) return;
  const style = { ...HINT_STYLE, ...theme.hint };
  draw.text(
    hints.join('     '),
    menu.x ?? game.width / 2,
    last.y + last.height / 2 + style.size * 1.4,
    style,
  );
}
