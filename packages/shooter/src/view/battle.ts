import { max, min } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { LOOKS } from '../art';
import { ENEMY_COLORS, palette, SHIP_COLORS } from '../art/palette';
import { airspaceOf } from '../field';
import { currentLevel } from '../levels';
import { reloadTicks, type ReadonlyShip } from '../player';
import type { ShooterView, ShooterDraw } from '../schema';

const { halo } = sketch;

/** Past this many enemies, a cue for each would only be noise. */
const MOST_CUES = 150;
const ARRIVAL_TICKS = 30;
const CEILING_WARNING = 24;

/** The sprites, with the feedback for what happens to them. Enemy bullets go on top, where nothing hides them. */
export function drawBattle(w: ShooterView, draw: ShooterDraw): void {
  if (w.enemies.count <= MOST_CUES) drawEnemyCues(w, draw);
  draw.sprites(w.playerBullets);
  draw.sprites(w.enemies);
  draw.sprites(w.animations);
  draw.sprites(w.presents);
  if (w.state.outcome === 'cleared') for (const ship of w.player) drawDeparture(w, draw, ship);
  else {
    draw.sprites(w.player);
    for (const ship of w.player) drawShipCues(w, draw, ship);
  }
  draw.effects();
  draw.sprites(w.enemyBullets);
}

/** Rings close on the enemies as a level starts, and a diver has a wake. */
function drawEnemyCues(w: ShooterView, draw: ShooterDraw): void {
  const arriving = 1 - (w.time - w.state.startedAt) / ARRIVAL_TICKS;
  if (arriving <= 0 && currentLevel(w).diveEveryTicks === 0) return;
  for (const { id, x, y, vx, vy, type, width, scale, divedAt } of w.enemies) {
    const color = ENEMY_COLORS[type];
    if (arriving > 0)
      draw.circle(x, y, width * (0.5 + arriving * arriving), {
        stroke: color,
        opacity: arriving * 0.6,
        follow: id,
      });
    if (divedAt === 0) continue;
    for (const lag of [12, 6])
      draw.picture(LOOKS.enemy[type], x - vx * lag, y - vy * lag, {
        opacity: 1.8 / lag,
        scale,
        follow: id,
      });
    draw.circle(x, y, width * 0.78, {
      stroke: palette.gold,
      lineWidth: 1.5,
      dash: [7, 7],
      angle: w.time / 12,
      follow: id,
    });
  }
}

/** A flash at the muzzle for each shot, a shield that fades, and a line where the ship can climb no higher. */
function drawShipCues(w: ShooterView, draw: ShooterDraw, ship: ReadonlyShip): void {
  const { id, x, y } = ship;
  const { top } = airspaceOf(currentLevel(w));
  if (y - top < CEILING_WARNING) {
    const stops = [
      [0, `${palette.cyan}00`],
      [0.5, palette.cyan],
      [1, `${palette.cyan}00`],
    ] as const;
    const opacity = 0.7 * (1 - (y - top) / CEILING_WARNING);
    draw.rect(x, top - 26, 200, 2, { fill: { linear: [-100, 0, 100, 0], stops }, opacity, vx: ship.vx });
  }
  const shield = (ship.shieldedUntil - w.time) / w.config.pace.shieldTicks;
  if (shield > 0) draw.circle(x, y, 29, { fill: palette.white, opacity: 0.1 + 0.3 * shield, follow: id });
  const sinceShot = reloadTicks(w.config, ship) - (w.timers.remaining(ship.gun) ?? 0);
  if (sinceShot < 3)
    draw.shape({ ...halo(x, y - 24, 13 - sinceShot * 3, SHIP_COLORS[ship.type]), follow: id });
}

/** The ship gathers speed and leaves by the top. */
function drawDeparture(w: ShooterView, draw: ShooterDraw, ship: ReadonlyShip): void {
  const ticks = max(0, w.time - w.state.endedAt - 15);
  const [y, vy] = [ship.y - 0.25 * ticks * ticks, -0.5 * ticks];
  if (y < -300) return;
  const trail = min(ship.y - y, 260);
  const color = SHIP_COLORS[ship.type];
  const stops = [
    [0, color],
    [1, `${color}00`],
  ] as const;
  draw.path([-4, 0, 4, 0, 0, trail], { x: ship.x, y: y + 16, vy, fill: { linear: [0, 0, 0, trail], stops } });
  draw.picture(LOOKS.ship[ship.type], ship.x, y, { vy });
}
