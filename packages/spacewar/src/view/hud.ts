import { ceil, floor, min } from '@tickwork/core';
import { isSolidAt } from '@tickwork/kit';
import { palette } from '../art/palette';
import { HEIGHT, TICKS_PER_SECOND, WIDTH } from '../config';
import type { Notice } from '../feedback';
import { heroStatus, levelStatus, type HeroStatus, type LevelStatus } from '../queries';
import type { HeroView, SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { fading } from './field';
import { drawPointers } from './pointers';

const PANEL_WIDTH = 230;
const GAUGE_WIDTH = PANEL_WIDTH - 20;
const NOTICE_TICKS = 130;
const BANNER_TICKS = 170;
const LOW_HEALTH = 3;

/** Draws the frame and the words of the panel in a column, and returns its middle. */
function drawPanel(
  draw: SpacewarDraw,
  column: number,
  label: string,
  value: string,
  color: string,
  alarm = 0,
): number {
  const x = WIDTH / 2 + (column - 1.5) * (PANEL_WIDTH + 7);
  draw.rect(x, 40, PANEL_WIDTH, 60, {
    radius: 10,
    fill: palette.panel,
    stroke: palette.faint,
    lineWidth: 1.5,
  });
  if (alarm > 0)
    draw.rect(x, 40, PANEL_WIDTH, 60, {
      radius: 10,
      fill: '#ff405740',
      stroke: palette.danger,
      lineWidth: 3,
      opacity: alarm,
    });
  draw.text(label, x - GAUGE_WIDTH / 2, 30, {
    size: 27,
    bold: true,
    align: 'left',
    fill: palette.dim,
    maxWidth: GAUGE_WIDTH - 78,
  });
  draw.text(value, x + GAUGE_WIDTH / 2, 30, {
    size: 30,
    bold: true,
    align: 'right',
    fill: color,
    maxWidth: 72,
  });
  return x;
}

function drawPips(draw: SpacewarDraw, x: number, lit: number, count: number, color: string): void {
  const step = GAUGE_WIDTH / count;
  for (let pip = 0; pip < count; pip++) {
    const fill = pip < lit ? color : palette.faint;
    draw.rect(x + (pip + 0.5 - count / 2) * step, 55, step - min(4, step * 0.3), 11, { radius: 2, fill });
  }
}

function drawGauges(w: SpacewarView, draw: SpacewarDraw, hero: HeroView, status: HeroStatus): void {
  const { health, maxHealth, ammo, maxAmmo, reloadSeconds } = status;
  const healthColor = health > LOW_HEALTH ? palette.health : palette.danger;
  const healthX = drawPanel(draw, 0, 'Health', `${health}`, healthColor, fading(w, hero.hitAt, 30));
  drawPips(draw, healthX, health, maxHealth, healthColor);

  const seconds = `${(ceil(reloadSeconds * 10) / 10).toFixed(1)} s`;
  const reloadColor = reloadSeconds > 0 ? palette.dim : palette.hero;
  const x = drawPanel(draw, 1, 'Reload', seconds, reloadColor, fading(w, w.state.refusedAt, 16));
  const value = 1 - (reloadSeconds * TICKS_PER_SECOND) / w.config.hero.reloadTicks;
  draw.bar({
    x,
    y: 55,
    width: GAUGE_WIDTH,
    height: 11,
    radius: 3,
    value,
    fill: reloadColor,
    track: palette.faint,
  });

  const ammoX = drawPanel(
    draw,
    2,
    'Ammo',
    `${ammo}`,
    ammo > 0 ? palette.ammo : palette.danger,
    ammo > 0 ? 0 : 1,
  );
  drawPips(draw, ammoX, ammo, maxAmmo, palette.ammo);
}

function wordsFor(
  notice: Notice,
  { enemiesLeft, goal }: LevelStatus,
): readonly [text: string, color: string] {
  const enemies = `${enemiesLeft} ${enemiesLeft === 1 ? 'enemy' : 'enemies'} left`;
  const words: Record<Notice, readonly [string, string]> = {
    none: ['', palette.text],
    empty: ['Out of ammo: find a gold crate', palette.danger],
    locked: [`Gate locked: ${enemies}`, palette.danger],
    shielded: [`Base shielded: ${enemies}`, palette.danger],
    healthFull: ['Health is full', palette.health],
    ammoFull: ['Ammo is full', palette.ammo],
    supply: ['Emergency ammo dropped nearby', palette.ammo],
    ambush: ['Ambush!', palette.ammo],
    cleared: [
      goal.kind === 'gate' ? 'The gate is open: fly through' : 'Shield down: hold the base',
      palette.hero,
    ],
  };
  return words[notice];
}

export function drawCaption(
  draw: SpacewarDraw,
  text: string,
  y: number,
  size: number,
  fill: string,
  opacity = 1,
): void {
  draw.text(text, WIDTH / 2, y, {
    size,
    fill,
    opacity,
    bold: true,
    stroke: palette.ink,
    lineWidth: 5,
    maxWidth: WIDTH - 60,
  });
}

function drawMessages(w: SpacewarView, draw: SpacewarDraw, hero: HeroView, mission: LevelStatus): void {
  const { notice, noticeAt, stageAt } = w.state;
  const banner = min(1, fading(w, stageAt, BANNER_TICKS) * 4);
  if (banner > 0) {
    drawCaption(draw, `LEVEL ${mission.level} OF ${mission.levelCount}`, 134, 28, palette.hero, banner);
    drawCaption(draw, mission.levelName, 178, 44, palette.text, banner);
  }
  const fresh = notice === 'none' ? 0 : min(1, fading(w, noticeAt, NOTICE_TICKS) * 4);
  const say = (text: string, color: string, opacity = 1): void =>
    drawCaption(draw, text, HEIGHT - 84, 31, color, opacity);
  if (mission.captured > 0) say(`Capturing ${floor(mission.captured * 100)}%`, palette.hero);
  else if (fresh > 0) say(...wordsFor(notice, mission), fresh);
  else if (mission.goal.open) say(...wordsFor('cleared', mission));
  else if (isSolidAt(terrainIn(w).cover, hero)) say('Hidden in the cloud', palette.patroller);
}

export function drawHud(w: SpacewarView, draw: SpacewarDraw, hero: HeroView): void {
  const mission = levelStatus(w)!;
  draw.hud();
  drawPointers(w, draw, hero);
  drawGauges(w, draw, hero, heroStatus(w)!);
  const x = drawPanel(
    draw,
    3,
    'Enemies',
    `${mission.enemiesLeft}`,
    mission.goal.open ? palette.hero : palette.hunter,
  );
  drawPips(draw, x, mission.enemiesLeft, terrainIn(w).level.enemies.length, palette.hunter);
  drawMessages(w, draw, hero, mission);
}
