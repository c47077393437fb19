import { ceil, floor, min } from '@tickwork/core';
import { CREAM, GOLD } from '../art/palette';
import { TICKS_PER_SECOND } from '../config';
import { DOCK_TOP, SCREEN, SHOP_SLOTS, shopPageSize } from '../layout';
import { describeTower, waves } from '../queries';
import type { ReadonlyTower } from '../schema';
import { drawTower } from './battlefield';
import type { ViewContext } from './context';
import { drawPortrait } from './portrait';
import {
  CARD,
  DANGER,
  GO,
  LIT_CARD,
  MUTED,
  NIGHT,
  order,
  priceTag,
  raisedButton,
  starRow,
  withKey,
  write,
} from './widgets';
import { summary, TARGET_WORDS } from './wording';

const DOCK_MIDDLE = (DOCK_TOP + SCREEN.height) / 2;
const CARD_HEIGHT = 126;
const CARD_LETTERS = 11;

/** Where the parts of a selected tower's panel go, in a dock below the map and in one beside it. */
const WIDE = {
  nameY: DOCK_TOP + 24,
  closeX: 504,
  note: { x: 116, y: DOCK_TOP + 52, width: 360 },
  rowY: DOCK_TOP + 103,
  buttons: [
    { x: 184, width: 136 },
    { x: 330, width: 140 },
    { x: 468, width: 120 },
  ],
};
const NARROW = {
  nameY: DOCK_TOP + 33,
  closeX: 294,
  note: { x: 12, y: DOCK_TOP + 152, width: 304 },
  rowY: DOCK_TOP + 228,
  buttons: [
    { x: 64, width: 108 },
    { x: 174, width: 100 },
    { x: 274, width: 88 },
  ],
};

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > CARD_LETTERS ? `${letters.slice(0, CARD_LETTERS - 1).join('')}…` : name;
}

export function drawShop(context: ViewContext): void {
  const { w, draw, board } = context;
  const pageSize = shopPageSize(board.catalogue.length);
  const first = w.state.shopPage * pageSize;
  const columns = draw.compact === 'landscape' ? 3 : SHOP_SLOTS;
  const card = (slot: number): { x: number; y: number; width: number; height: number } => ({
    x: 59 + (slot % columns) * 105,
    y: DOCK_MIDDLE - 1 + floor(slot / columns) * (CARD_HEIGHT + 8),
    width: 98,
    height: CARD_HEIGHT,
  });
  board.catalogue.slice(first, first + pageSize).forEach(({ name, price, targets }, slot) => {
    const { x, y } = card(slot);
    const selected = w.state.chosen === first + slot;
    const affordable = price <= w.state.money;
    const input = order({ type: 'choose', tower: selected ? null : name });
    raisedButton(draw, {
      ...card(slot),
      label: `${name}, ${price}`,
      text: '',
      selected,
      fill: selected ? LIT_CARD : CARD,
      input,
    });
    draw.circle(x, y - 33, 26, { fill: affordable ? '#ffffff1c' : '#00000020' });
    drawTower(context, first + slot, { x, y: y - 31 }, { scale: 1.45, opacity: affordable ? 1 : 0.5 });
    write(draw, shortened(name), x, y + 5, 19, { fill: affordable ? CREAM : MUTED, maxWidth: 88 });
    write(draw, TARGET_WORDS[targets], x, y + 25, 16, { bold: false, fill: MUTED, maxWidth: 90 });
    priceTag(draw, `${price}`, x, y + 48, affordable ? GOLD : DANGER);
  });
  if (pageSize < SHOP_SLOTS)
    raisedButton(draw, {
      ...card(pageSize),
      label: 'More towers',
      text: 'More',
      input: order({ type: 'turnPage' }),
    });
}

export function drawSelected(context: ViewContext, tower: ReadonlyTower): void {
  const { w, draw } = context;
  const { type, level, stats, aim, upgradePrice, sellPrice } = describeTower(w, tower);
  draw.circle(58, DOCK_MIDDLE - 14, 44, { fill: CARD });
  drawTower(context, tower.model, { x: 58, y: DOCK_MIDDLE - 10 }, { rank: level, scale: 2.2 });
  const levels = type.upgrades.length + 1;
  starRow(draw, level, levels, { x: 58, y: DOCK_MIDDLE + 48 }, min(1, 3.6 / levels));
  const places = draw.compact === 'landscape' ? NARROW : WIDE;
  write(draw, type.name, 116, places.nameY, 23, { align: 'left', maxWidth: places.closeX - 154 });
  const note = summary(type, stats);
  const cut = places === NARROW ? note.indexOf(' ', note.length / 2 - 3) : -1;
  (cut < 0 ? [note] : [note.slice(0, cut), note.slice(cut + 1)]).forEach((line, index) =>
    write(draw, line, places.note.x, places.note.y + index * 22, 18, {
      align: 'left',
      bold: false,
      fill: MUTED,
      maxWidth: places.note.width,
    }),
  );
  raisedButton(draw, {
    x: places.closeX,
    y: DOCK_TOP + 33,
    width: 48,
    height: 46,
    label: 'Close',
    text: '×',
    size: 30,
    input: { cancel: true },
  });

  // They send controls, not commands, so that a refusal is shown as it is for the keys.
  const {
    rowY: y,
    buttons: [upgrading, aiming, selling],
  } = places;
  const row = { y, height: 64, text: '' };
  const affordable = upgradePrice !== null && upgradePrice <= w.state.money;
  const label = upgradePrice === null ? 'Top level' : `Upgrade, ${upgradePrice}`;
  raisedButton(draw, {
    ...row,
    ...upgrading,
    label,
    fill: affordable ? GO : CARD,
    disabled: upgradePrice === null,
    input: { upgrade: true },
  });
  if (upgradePrice === null) write(draw, label, upgrading.x, y, 20, { fill: MUTED });
  else {
    write(draw, withKey(draw, 'Upgrade', 'upgrade'), upgrading.x, y - 13, 20, {
      maxWidth: upgrading.width - 12,
    });
    priceTag(draw, `${upgradePrice}`, upgrading.x, y + 14, affordable ? GOLD : DANGER);
  }
  raisedButton(draw, { ...row, ...aiming, label: `Aim: ${aim}`, input: { aim: true } });
  write(draw, withKey(draw, 'Aims at', 'aim'), aiming.x, y - 13, 18, {
    bold: false,
    fill: MUTED,
    maxWidth: aiming.width - 12,
  });
  write(draw, aim, aiming.x, y + 13, 21, { maxWidth: aiming.width - 8 });
  raisedButton(draw, {
    ...row,
    ...selling,
    label: `Sell, ${sellPrice}`,
    fill: '#7d2f4c',
    input: { sell: true },
  });
  write(draw, withKey(draw, 'Sell', 'sell'), selling.x, y - 13, 20, { maxWidth: selling.width - 12 });
  priceTag(draw, `+${sellPrice}`, selling.x, y + 14);
}

export function drawNextWave(context: ViewContext): void {
  const { w, draw } = context;
  const { current, next } = waves(w);
  const [x, y] = [625, DOCK_MIDDLE - 1];
  draw.rect(x, y + 2, 172, CARD_HEIGHT + 4, { radius: 12, fill: NIGHT });
  if (!next) {
    let left = w.enemies.count;
    for (const { waiting } of w.squads) left += waiting;
    write(draw, 'Last wave', x, y - 14, 22);
    return write(draw, `${left} to go`, x, y + 18, 20, { fill: MUTED });
  }
  const apart = min(80, 168 / next.enemies.length);
  next.enemies.forEach((enemy, index) => {
    const at = { x: x + (index - (next.enemies.length - 1) / 2) * apart, y: y - 45 };
    const radius = min(apart / 2 - 1, 16);
    drawPortrait(context, enemy, at, radius, apart - 4);
    write(draw, `×${enemy.count}`, at.x, y - 3, 16, { fill: GOLD, maxWidth: apart - 4 });
  });
  const label = `Call wave ${current + 1}`;
  raisedButton(draw, {
    x,
    y: y + 34,
    width: 172,
    height: 58,
    label,
    text: '',
    fill: '#b4531f',
    input: order({ type: 'callWave' }),
  });
  write(draw, withKey(draw, label, 'callWave'), x, y + 22, 20, { maxWidth: 156 });
  const wait = w.state.screen === 'ready' ? 'Start' : `${ceil(next.ticksLeft / TICKS_PER_SECOND)} s`;
  write(draw, wait, x - 42, y + 48, 19, { bold: false, maxWidth: 66 });
  priceTag(draw, `+${next.bonus}`, x + 34, y + 47);
}
