import { abs, ceil, clamp, floor, type Effect, type Rectangle } from '@tickwork/core';
import { isSolidAt } from '@tickwork/kit';
import { palette } from '../art/palette';
import { toScreen } from '../camera';
import { SHIP_SIZE, TICKS_PER_SECOND } from '../config';
import type { Notice } from '../feedback';
import { heroStatus, levelStatus, type LevelStatus } from '../queries';
import type { ReadonlyHero, SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { drawPointers } from './pointers';

const GAUGES = ['Health', 'Reload', 'Ammo', 'Enemies', 'Score'] as const;
/** Each gauge is drawn in these coordinates, on a layer of its own. */
const GAUGE = { x: 0, y: 0, width: 192, height: 48 };
const BAR_WIDTH = 152;
const NOTICE_TICKS = 130;
const LOW_HEALTH = 3;
export const OUTLINED = { bold: true, stroke: palette.ink, lineWidth: 4 };

type Gauge = (typeof GAUGES)[number];

/** The gauges run along the top: in one row, or larger and in two on a phone held upright. */
function boxOf({ safeArea, compact }: SpacewarDraw, gauge: Gauge): Rectangle {
  const [place, columns] = [GAUGES.indexOf(gauge), compact === 'portrait' ? 3 : GAUGES.length];
  const width = safeArea.width / columns;
  const height = compact === 'portrait' ? 80 : GAUGE.height;
  const [column, row] = [place % columns, floor(place / columns)];
  return { x: safeArea.left + (column + 0.5) * width, y: safeArea.top + (row + 0.5) * height, width, height };
}

/** A part of the interface fades while a ship or a shot is beneath it, so that it hides neither. */
function opacityOf(w: SpacewarView, box: Rectangle): number {
  const isBeneath = [...w.ships, ...w.enemyShots].some((sprite) => {
    const { x, y } = toScreen(w, sprite);
    return abs(x - box.x) < box.width / 2 + SHIP_SIZE && abs(y - box.y) < box.height / 2 + SHIP_SIZE;
  });
  return isBeneath ? 0.35 : 1;
}

/** A red frame about a gauge. */
export function alarm(gauge: Gauge): Effect {
  const frame = { width: BAR_WIDTH + 16, height: 40, radius: 8, stroke: palette.danger, lineWidth: 3 };
  return {
    ticks: 24,
    depth: gauge,
    draw: (draw, { progress }) => draw.shape({ type: 'rect', ...frame, opacity: 1 - progress }),
  };
}

function drawGauges(w: SpacewarView, draw: SpacewarDraw, { enemiesLeft }: LevelStatus): void {
  const gauge = (name: Gauge, reading: string | number, fill: string, share = 0): void => {
    const box = boxOf(draw, name);
    const [{ x, y }, width] = [GAUGE, BAR_WIDTH];
    const opacity = opacityOf(w, { ...box, width: box.width * 0.8 });
    draw.hud(GAUGE, box);
    draw.effects(name);
    const style = { ...OUTLINED, size: draw.legible(22), opacity };
    draw.text(name, x - width / 2, y - 4, { ...style, align: 'left', fill: palette.dim, maxWidth: 90 });
    draw.text(`${reading}`, x + width / 2, y - 4, { ...style, align: 'right', fill, maxWidth: 68 });
    if (name === 'Score') return;
    draw.rect(x, y + 13, width, 4, { fill: palette.faint, opacity });
    draw.rect(x - (width * (1 - share)) / 2, y + 13, width * share, 4, { fill, opacity });
  };
  const { health, maxHealth, ammo, maxAmmo, reloadSeconds } = heroStatus(w)!;
  const loaded = 1 - (reloadSeconds * TICKS_PER_SECOND) / w.config.hero.reloadTicks;
  const seconds = `${(ceil(reloadSeconds * 10) / 10).toFixed(1)} s`;
  gauge('Health', health, health > LOW_HEALTH ? palette.health : palette.danger, health / maxHealth);
  gauge('Reload', seconds, loaded < 1 ? palette.dim : palette.hero, loaded);
  gauge('Ammo', ammo, ammo > 0 ? palette.ammo : palette.danger, ammo / maxAmmo);
  gauge('Enemies', enemiesLeft, palette.text, enemiesLeft / terrainIn(w).level.enemies.length);
  gauge('Score', w.state.score, palette.text);
}

function wordsFor(notice: Notice, mission: LevelStatus): readonly [text: string, color: string] {
  const { level, levelCount, levelName, enemiesLeft, goal } = mission;
  const enemies = `${enemiesLeft} ${enemiesLeft === 1 ? 'enemy' : 'enemies'} left`;
  const words: Record<Notice, readonly [string, string]> = {
    none: [`Level ${level} of ${levelCount}: ${levelName}`, palette.text],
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

/** Until there is news, the notice is the level's name. */
function drawMessage(
  w: SpacewarView,
  draw: SpacewarDraw,
  hero: ReadonlyHero,
  mission: LevelStatus,
  top: number,
): void {
  const { safeArea, compact } = draw;
  // Upright, the thumbs cover the bottom.
  const [y, size] = compact === 'portrait' ? [top + 70, 44] : [safeArea.bottom - 50, 28];
  const box = { x: safeArea.x, y, width: size * 21.4, height: size };
  const { notice, noticeAt, stageAt } = w.state;
  const age = w.time - (notice === 'none' ? stageAt : noticeAt);
  const fresh = clamp(4 * (1 - age / NOTICE_TICKS), 0, 1);
  const say = (text: string, fill: string, share = 1): void => {
    const style = { ...OUTLINED, size: draw.legible(size), fill, maxWidth: box.width };
    draw.text(text, box.x, y, { ...style, opacity: share * opacityOf(w, box) });
  };
  if (mission.captured > 0) say(`Capturing ${floor(mission.captured * 100)}%`, palette.hero);
  else if (fresh > 0) say(...wordsFor(notice, mission), fresh);
  else if (mission.goal.open) say(...wordsFor('cleared', mission));
  else if (isSolidAt(terrainIn(w).cover, hero)) say('Hidden in the cloud', palette.calm);
}

export function drawHud(w: SpacewarView, draw: SpacewarDraw, hero: ReadonlyHero): void {
  const mission = levelStatus(w)!;
  drawGauges(w, draw, mission);
  draw.hud();
  if (w.paused) return;
  const last = boxOf(draw, 'Score');
  const top = last.y + last.height / 2;
  drawPointers(w, draw, hero, top);
  drawMessage(w, draw, hero, mission, top);
}
