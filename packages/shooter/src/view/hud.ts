import { derived, min } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { LOOKS } from '../art';
import { palette, PRESENT_COLORS } from '../art/palette';
import type { Level } from '../config';
import { HEIGHT, WIDTH } from '../field';
import { currentLevel } from '../levels';
import type { ReadonlyShip } from '../player';
import { describePresents, FASTER_BULLETS, FASTER_RELOAD } from '../presents';
import { levelStatus } from '../queries';
import type { ShooterView, ShooterDraw } from '../schema';
import { CENTRE, formatTime } from './theme';

const { linear } = sketch;

const BANNER_TICKS = 100;

const enemiesIn = /* @__PURE__ */ derived(({ rows }: Level) => rows.join('').replaceAll('.', '').length);

/** The score, the level and the time above, and the ship's boosts below. */
export function drawHud(w: ShooterView, draw: ShooterDraw): void {
  const { level, levelCount, levelName, score, total, ticks, enemiesLeft, outcome } = levelStatus(w);
  draw.rect(CENTRE, 32, WIDTH, 64, {
    fill: linear([0, -32, 0, 32], `${palette.abyss}f0`, `${palette.abyss}00`),
  });
  const caption = { size: 12, bold: true, fill: palette.muted };
  draw.text('SCORE', 16, 16, { ...caption, align: 'left' });
  draw.text(String(score), 16, 37, {
    size: 24,
    bold: true,
    fill: palette.gold,
    align: 'left',
    maxWidth: 130,
  });
  if (total > score) draw.text(`TOTAL ${total}`, 16, 59, { ...caption, align: 'left' });
  draw.text(`LEVEL ${level} OF ${levelCount}`, CENTRE, 16, caption);
  const cleared = 1 - enemiesLeft / enemiesIn(currentLevel(w));
  draw.bar({
    x: CENTRE,
    y: 36,
    width: 150,
    height: 6,
    radius: 3,
    value: cleared,
    fill: palette.cyan,
    track: `${palette.edge}a0`,
  });
  draw.text('TIME', WIDTH - 16, 16, { ...caption, align: 'right' });
  draw.text(formatTime(ticks), WIDTH - 16, 37, { size: 18, bold: true, fill: palette.white, align: 'right' });

  const opacity = min(1, (BANNER_TICKS - ticks) / 25);
  if (opacity > 0 && outcome === 'none') {
    draw.text(`LEVEL ${level}`, CENTRE, 366, { size: 16, bold: true, fill: palette.cyan, opacity });
    draw.text(levelName, CENTRE, 398, { size: 34, bold: true, fill: palette.white, opacity, maxWidth: 440 });
    const key = draw.keyName('restart');
    if (key) draw.text(`${key} restarts the level`, CENTRE, 432, { size: 14, fill: palette.muted, opacity });
  }
  for (const { id, x, y, present } of w.presents) {
    const style = { size: 12, fill: PRESENT_COLORS[present], follow: id };
    draw.text(describePresents(w.config)[present].name, x, y + 24, style);
  }
  const ship = w.player.first();
  if (ship && outcome === 'none') drawBoosts(w, draw, ship);
}

function drawBoosts(w: ShooterView, draw: ShooterDraw, ship: ReadonlyShip): void {
  const { maxSpeedBoost, minReloadBoost } = w.config.presents;
  const gauges = [
    { present: FASTER_BULLETS, x: 22, side: 1, value: (ship.speedBoost - 1) / (maxSpeedBoost - 1 || 1) },
    {
      present: FASTER_RELOAD,
      x: WIDTH - 22,
      side: -1,
      value: (1 - ship.reloadBoost) / (1 - minReloadBoost || 1),
    },
  ];
  const y = HEIGHT - 16;
  for (const { present, x, side, value } of gauges) {
    draw.picture(LOOKS.present[present], x, y, {
      scale: 0.65,
      opacity: value > 0 ? 1 : 0.45,
      playedAt: w.time,
    });
    draw.bar({
      x: x + side * 42,
      y,
      width: 52,
      height: 5,
      radius: 2.5,
      value,
      fill: PRESENT_COLORS[present],
      track: `${palette.edge}80`,
    });
  }
}
