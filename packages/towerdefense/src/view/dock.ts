import { ceil, min } from '@tickwork/core';
import { CREAM, GOLD } from '../art/palette';
import { DOCK_TOP, SCREEN, SHOP_SLOTS, shopPageSize } from '../layout';
import { describeTower, waves } from '../queries';
import type { SeenTower } from '../schema';
import { drawTower, type Stage } from './battlefield';
import { drawPortrait } from './portrait';
import {
  BLEED_WIDTH,
  CARD,
  DANGER,
  GO,
  knob,
  LIT_CARD,
  MUTED,
  order,
  PANEL,
  priceTag,
  starRow,
  withKey,
  write,
} from './widgets';
import { summary, TARGET_WORDS } from './wording';

const DOCK_MIDDLE = (DOCK_TOP + SCREEN.height) / 2;
const CARD_HEIGHT = 126;
const CARD_LETTERS = 11;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > CARD_LETTERS ? `${letters.slice(0, CARD_LETTERS - 1).join('')}…` : name;
}

function drawShop(stage: Stage): void {
  const { w, draw, board } = stage;
  const pageSize = shopPageSize(board.catalogue.length);
  const first = w.state.shopPage * pageSize;
  const card = (slot: number): { x: number; y: number; width: number; height: number } => ({
    x: 59 + slot * 105,
    y: DOCK_MIDDLE - 1,
    width: 98,
    height: CARD_HEIGHT,
  });
  board.catalogue.slice(first, first + pageSize).forEach(({ name, price, targets }, slot) => {
    const { x, y } = card(slot);
    const selected = w.state.chosen === first + slot;
    const affordable = price <= w.state.money;
    const input = order({ type: 'choose', tower: selected ? null : name });
    knob(draw, {
      ...card(slot),
      label: `${name}, ${price}`,
      text: '',
      selected,
      fill: selected ? LIT_CARD : CARD,
      input,
    });
    draw.circle(x, y - 33, 26, { fill: affordable ? '#ffffff1c' : '#00000020' });
    drawTower(stage, first + slot, { x, y: y - 31 }, { scale: 1.45, opacity: affordable ? 1 : 0.5 });
    write(draw, shortened(name), x, y + 5, 19, { fill: affordable ? CREAM : MUTED, maxWidth: 88 });
    write(draw, TARGET_WORDS[targets], x, y + 25, 16, { bold: false, fill: MUTED, maxWidth: 90 });
    priceTag(draw, `${price}`, x, y + 48, affordable ? GOLD : DANGER);
  });
  if (pageSize < SHOP_SLOTS)
    knob(draw, { ...card(pageSize), label: 'More towers', text: 'More', input: order({ type: 'turnPage' }) });
}

function drawSelected(stage: Stage, tower: SeenTower): void {
  const { w, draw } = stage;
  const { type, level, stats, aim, upgradePrice, sellPrice } = describeTower(w, tower);
  draw.circle(58, DOCK_MIDDLE - 14, 44, { fill: CARD });
  drawTower(stage, tower.model, { x: 58, y: DOCK_MIDDLE - 10 }, { rank: level, scale: 2.2 });
  const levels = type.upgrades.length + 1;
  starRow(draw, level, levels, { x: 58, y: DOCK_MIDDLE + 48 }, min(1, 3.6 / levels));
  write(draw, type.name, 116, DOCK_TOP + 24, 23, { align: 'left', maxWidth: 350 });
  write(draw, summary(type, stats), 116, DOCK_TOP + 52, 18, {
    align: 'left',
    bold: false,
    fill: MUTED,
    maxWidth: 360,
  });
  knob(draw, {
    x: 504,
    y: DOCK_TOP + 33,
    width: 48,
    height: 46,
    label: 'Close',
    text: '×',
    size: 30,
    input: { cancel: true },
  });

  // They send controls, not commands, so that a refusal is shown as it is for the keys.
  const y = DOCK_TOP + 103;
  const row = { y, height: 64, text: '' };
  const affordable = upgradePrice !== null && upgradePrice <= w.state.money;
  const label = upgradePrice === null ? 'Top level' : `Upgrade, ${upgradePrice}`;
  knob(draw, {
    ...row,
    x: 184,
    width: 136,
    label,
    fill: affordable ? GO : CARD,
    disabled: upgradePrice === null,
    input: { upgrade: true },
  });
  if (upgradePrice === null) write(draw, label, 184, y, 20, { fill: MUTED });
  else {
    write(draw, withKey(draw, 'Upgrade', 'upgrade'), 184, y - 13, 20, { maxWidth: 124 });
    priceTag(draw, `${upgradePrice}`, 184, y + 14, affordable ? GOLD : DANGER);
  }
  knob(draw, { ...row, x: 330, width: 140, label: `Aim: ${aim}`, input: { aim: true } });
  write(draw, withKey(draw, 'Aims at', 'aim'), 330, y - 13, 18, { bold: false, fill: MUTED, maxWidth: 128 });
  write(draw, aim, 330, y + 13, 21);
  knob(draw, {
    ...row,
    x: 468,
    width: 120,
    label: `Sell, ${sellPrice}`,
    fill: '#7d2f4c',
    input: { sell: true },
  });
  write(draw, withKey(draw, 'Sell', 'sell'), 468, y - 13, 20, { maxWidth: 108 });
  priceTag(draw, `+${sellPrice}`, 468, y + 14);
}

function drawNextWave(stage: Stage): void {
  const { w, draw } = stage;
  const { current, next } = waves(w);
  const [x, y] = [625, DOCK_MIDDLE - 1];
  draw.rect(x, y + 2, 172, CARD_HEIGHT + 4, { radius: 12, fill: '#17102a' });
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
    drawPortrait(stage, enemy, at, radius, apart - 4);
    write(draw, `×${enemy.count}`, at.x, y - 3, 16, { fill: GOLD, maxWidth: apart - 4 });
  });
  const label = `Call wave ${current + 1}`;
  knob(draw, {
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
  const wait = w.state.screen === 'ready' ? 'Start' : `${ceil(next.ticksLeft / 60)} s`;
  write(draw, wait, x - 42, y + 48, 19, { bold: false, maxWidth: 66 });
  priceTag(draw, `+${next.bonus}`, x + 34, y + 47);
}

/** The shop or the selected tower, and beside it the next wave. */
export function drawDock(stage: Stage): void {
  const { w, draw } = stage;
  draw.rect(SCREEN.width / 2, DOCK_MIDDLE + 2, BLEED_WIDTH, SCREEN.height - DOCK_TOP + 4, { fill: PANEL });
  draw.rect(SCREEN.width / 2, DOCK_TOP + 1, SCREEN.width, 2, { fill: LIT_CARD });
  const selected = w.towers.get(w.state.selected);
  if (selected) drawSelected(stage, selected);
  else drawShop(stage);
  drawNextWave(stage);
}
