import { derived, max, min } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { LOOKS } from '../art';
import { palette, PRESENT_COLORS } from '../art/palette';
import type { Level } from '../config';
import { currentLevel } from '../levels';
import { isTeamLevel, type ReadonlyShip } from '../player';
import { boostsOf, describePresents } from '../presents';
import { levelStatus } from '../queries';
import type { ShooterView, ShooterDraw } from '../schema';
import { drawShipTags, drawTeamBoosts } from './team';
import { CENTRE, formatTime } from './theme';

const { linear } = sketch;

const BANNER_TICKS = 100;

const enemiesIn = /* @__PURE__ */ derived(({ rows }: Level) => rows.join('').replaceAll('.', '').length);

/** The score, the level and the time above, and the ship's boosts below, all at the edges of what shows. */
export function drawHud(w: ShooterView, draw: ShooterDraw): void {
  const [inTeam, underWay] = [isTeamLevel(w), w.state.outcome === 'none'];
  if (inTeam && underWay) drawShipTags(w, draw);
  drawCaptions(w, draw);
  // Laid out in units of at least a pixel, so that it does not shrink with the field.
  const unit = max(1, draw.pixels(1));
  const [width, height] = [draw.safeArea.width / unit, draw.safeArea.height / unit];
  draw.hud({ x: width / 2, y: height / 2, width, height });
  drawFigures(w, draw, width);
  const ship = w.player.first();
  if (!ship || !underWay) return;
  if (inTeam) drawTeamBoosts(w, draw, width, height);
  else drawBoosts(w, draw, ship, width, height);
}

function drawFigures(w: ShooterView, draw: ShooterDraw, width: number): void {
  const { level, levelCount, score, total, ticks, enemiesLeft } = levelStatus(w);
  const beside = draw.compact === 'landscape';
  if (!beside)
    draw.rect(width / 2, 32, width, 64, {
      fill: linear([0, -32, 0, 32], `${palette.abyss}f0`, `${palette.abyss}00`),
    });
  const caption = { size: 12, bold: true, fill: palette.muted };
  const barWidth = min(150, width / 3);
  const maxWidth = min(130, barWidth - 20);
  draw.text('SCORE', 16, 16, { ...caption, align: 'left' });
  draw.text(String(score), 16, 37, { size: 24, bold: true, fill: palette.gold, align: 'left', maxWidth });
  if (total > score) draw.text(`TOTAL ${total}`, 16, 59, { ...caption, align: 'left' });
  const [x, y] = beside ? [16 + barWidth / 2, 96] : [width / 2, 16];
  draw.text(`LEVEL ${level} OF ${levelCount}`, x, y, caption);
  draw.bar({
    x,
    y: y + 20,
    width: barWidth,
    height: 6,
    radius: 3,
    value: 1 - enemiesLeft / enemiesIn(currentLevel(w)),
    fill: palette.cyan,
    track: `${palette.edge}a0`,
  });
  draw.text('TIME', width - 16, 16, { ...caption, align: 'right' });
  draw.text(formatTime(ticks), width - 16, 37, { size: 18, bold: true, fill: palette.white, align: 'right' });
}

/** Over the field: the level's name as it starts, and that of each present. */
function drawCaptions(w: ShooterView, draw: ShooterDraw): void {
  const { level, levelName, ticks, outcome } = levelStatus(w);
  const opacity = min(1, (BANNER_TICKS - ticks) / 25);
  if (opacity > 0 && outcome === 'none') {
    draw.text(`LEVEL ${level}`, CENTRE, 366, {
      size: draw.legible(16),
      bold: true,
      fill: palette.cyan,
      opacity,
    });
    draw.text(levelName, CENTRE, 398, { size: 34, bold: true, fill: palette.white, opacity, maxWidth: 440 });
    const key = draw.keyName('restart');
    if (key)
      draw.text(`${key} restarts the level`, CENTRE, 432, {
        size: draw.legible(14),
        fill: palette.muted,
        opacity,
      });
  }
  if (outcome === 'none' && draw.seat !== null && w.state.shotDown.includes(draw.seat))
    draw.text('You fly again in the next level', CENTRE, 470, {
      size: draw.legible(16),
      fill: palette.white,
    });
  for (const { id, x, y, present } of w.presents) {
    const style = { size: draw.legible(12), fill: PRESENT_COLORS[present], follow: id };
    draw.text(describePresents(w.config)[present].name, x, y + 12 + style.size, style);
  }
}

function drawBoosts(
  w: ShooterView,
  draw: ShooterDraw,
  ship: ReadonlyShip,
  width: number,
  height: number,
): void {
  const y = height - 16;
  for (const [index, { present, value }] of boostsOf(w.config, ship).entries()) {
    const [x, side] = index === 0 ? [22, 1] : [width - 22, -1];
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
