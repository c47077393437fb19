import { abs, ceil, clamp, floor, type Effect } from '@tickwork/core';
import { isSolidAt } from '@tickwork/kit';
import { palette } from '../art/palette';
import { toScreen } from '../camera';
import { HEIGHT, SHIP_SIZE, TICKS_PER_SECOND, WIDTH } from '../config';
import type { Notice } from '../feedback';
import { heroStatus, levelStatus, type LevelStatus } from '../queries';
import type { HeroView, SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { drawPointers } from './pointers';

const GAUGES = ['Health', 'Reload', 'Ammo', 'Enemies', 'Score'] as const;
const GAUGE = { y: 24, width: 152, height: 40 };
const MESSAGE = { x: WIDTH / 2, y: HEIGHT - 50, width: 600, height: 30 };
const NOTICE_TICKS = 130;
const LOW_HEALTH = 3;
const OUTLINED = { bold: true, stroke: palette.ink, lineWidth: 4 };

type Gauge = (typeof GAUGES)[number];

function boxOf(gauge: Gauge): typeof MESSAGE {
  return { ...GAUGE, x: ((GAUGES.indexOf(gauge) + 0.5) * WIDTH) / GAUGES.length };
}

/** A part of the interface fades while a ship or a shot is beneath it, so that it hides neither. */
function opacityOf(w: SpacewarView, box: typeof MESSAGE): number {
  const isBeneath = [...w.ships, ...w.enemyShots].some((sprite) => {
    const { x, y } = toScreen(w, sprite);
    return abs(x - box.x) < box.width / 2 + SHIP_SIZE && abs(y - box.y) < box.height / 2 + SHIP_SIZE;
  });
  return isBeneath ? 0.35 : 1;
}

/** A red frame about a gauge. */
export function alarm(gauge: Gauge): Effect {
  const frame = { ...boxOf(gauge), width: GAUGE.width + 16, radius: 8, stroke: palette.danger, lineWidth: 3 };
  return {
    ticks: 24,
    depth: 'gauges',
    draw: (draw, { progress }) => draw.shape({ type: 'rect', ...frame, opacity: 1 - progress }),
  };
}

function drawGauges(w: SpacewarView, draw: SpacewarDraw, { enemiesLeft }: LevelStatus): void {
  const gauge = (name: Gauge, reading: string | number, fill: string, share = 0): void => {
    const box = boxOf(name);
    const { x, y, width } = box;
    const opacity = opacityOf(w, box);
    const style = { ...OUTLINED, size: 22, opacity };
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
  draw.effects('gauges');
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

export function drawCaption(draw: SpacewarDraw, text: string, y: number, size: number, fill: string): void {
  draw.text(text, WIDTH / 2, y, { ...OUTLINED, size, fill, maxWidth: WIDTH - 60 });
}

/** Until there is news, the notice is the level's name. */
function drawMessage(w: SpacewarView, draw: SpacewarDraw, hero: HeroView, mission: LevelStatus): void {
  const { notice, noticeAt, stageAt } = w.state;
  const age = w.time - (notice === 'none' ? stageAt : noticeAt);
  const fresh = clamp(4 * (1 - age / NOTICE_TICKS), 0, 1);
  const say = (text: string, fill: string, share = 1): void => {
    const style = { ...OUTLINED, size: 28, fill, maxWidth: MESSAGE.width };
    draw.text(text, MESSAGE.x, MESSAGE.y, { ...style, opacity: share * opacityOf(w, MESSAGE) });
  };
  if (mission.captured > 0) say(`Capturing ${floor(mission.captured * 100)}%`, palette.hero);
  else if (fresh > 0) say(...wordsFor(notice, mission), fresh);
  else if (mission.goal.open) say(...wordsFor('cleared', mission));
  else if (isSolidAt(terrainIn(w).cover, hero)) say('Hidden in the cloud', palette.calm);
}

export function drawHud(w: SpacewarView, draw: SpacewarDraw, hero: HeroView): void {
  const mission = levelStatus(w)!;
  draw.hud();
  drawGauges(w, draw, mission);
  if (w.paused) return;
  drawPointers(w, draw, hero);
  drawMessage(w, draw, hero, mission);
}
