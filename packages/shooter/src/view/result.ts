import { min } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette, SEAT_COLORS } from '../art/palette';
import { bestOf } from '../best';
import { WIDTH } from '../field';
import { currentLevel, statusOf } from '../levels';
import { isTeamLevel } from '../player';
import { levelStatus } from '../queries';
import type { ShooterView, ShooterDraw } from '../schema';
import { nameOf } from './team';
import { CENTRE, formatTime, inHalf } from './theme';

const { linear } = sketch;

const HEADINGS = {
  playing: { text: 'Level cleared', color: palette.cyan },
  won: { text: 'You turned the tide!', color: palette.gold },
  lost: { text: 'Ship lost', color: palette.red },
};
const COUNT_UP_TICKS = 24;

/** How the level ended, its figures against the best, and where to go next. */
export function drawResult(w: ShooterView, draw: ShooterDraw): void {
  const { level, levelName, score, total, ticks, enemiesLeft, outcome } = levelStatus(w);
  const inTeam = isTeamLevel(w);
  const { text, color } = HEADINGS[statusOf(w)];
  const shown = min(1, (w.tick - w.state.shownAt) / COUNT_UP_TICKS);
  const { x, y, width, height } = draw.visible;
  draw.rect(x, y, width, height, { fill: palette.abyss, opacity: 0.45 * shown });
  // Sideways, the menu is beside the panel.
  const bottom = draw.compact === 'landscape' ? 430 : 570;
  inHalf(draw, 'left', 80, bottom + 10);
  const panel = { radius: 22, fill: linear([0, -230, 0, 230], palette.raised, palette.panel, palette.panel) };
  draw.rect(CENTRE, (90 + bottom) / 2, 384, bottom - 90, { ...panel, stroke: `${color}90`, lineWidth: 1.5 });
  draw.text(`Level ${level} · ${levelName}`, CENTRE, 126, {
    size: draw.legible(16),
    fill: palette.muted,
    maxWidth: 340,
  });
  draw.text(inTeam && outcome === 'failed' ? 'All ships lost' : text, CENTRE, 162, {
    size: 30,
    bold: true,
    fill: color,
    maxWidth: 340,
  });
  draw.text((score * shown).toFixed(0), CENTRE, 226, {
    size: 60,
    bold: true,
    fill: palette.white,
    maxWidth: 340,
  });

  const best = bestOf(draw.profile, currentLevel(w));
  const scored = outcome === 'cleared' && !inTeam;
  if (scored && draw.profile.newBest && best?.score === score && best.ticks === ticks) {
    draw.rect(CENTRE, 272, 116, 24, { radius: 12, fill: palette.gold, opacity: shown });
    draw.text('NEW BEST', CENTRE, 273, {
      size: draw.legible(14),
      bold: true,
      fill: palette.abyss,
      opacity: shown,
    });
  } else draw.text('points', CENTRE, 270, { size: draw.legible(16), fill: palette.muted });

  const progress =
    outcome === 'cleared' ? ['Time', formatTime(ticks)] : ['Enemies left', String(enemiesLeft)];
  const run = ['Total this run', String(total)];
  const figures = inTeam
    ? [progress, run]
    : [
        progress,
        ['Best', best ? `${best.score} in ${formatTime(best.ticks)}` : 'none yet'],
        run,
        ['Best run', draw.profile.bestTotal > 0 ? String(draw.profile.bestTotal) : 'none yet'],
      ];
  if (inTeam) drawKills(w, draw);
  figures.forEach(([name, value], row) => {
    const y = 312 + row * 30;
    draw.rect(CENTRE, y - 15, 340, 1, { fill: palette.edge, opacity: 0.6 });
    draw.text(name, 70, y, { size: draw.legible(16), fill: palette.muted, align: 'left' });
    draw.text(value, WIDTH - 70, y, {
      size: draw.legible(16),
      bold: true,
      fill: palette.white,
      align: 'right',
    });
  });
}

/** A team sets no best, so in the bests' place is what each player shot down. */
function drawKills(w: ShooterView, draw: ShooterDraw): void {
  const team = w.state.kills.flatMap((kills, seat) =>
    w.state.launched.includes(seat) ? [{ seat, kills }] : [],
  );
  const size = draw.legible(16);
  draw.rect(CENTRE, 357, 340, 1, { fill: palette.edge, opacity: 0.6 });
  team.forEach(({ seat, kills }, place) => {
    const x = CENTRE + (place - (team.length - 1) / 2) * 88;
    draw.text(nameOf(draw, seat), x, 376, { size, bold: true, fill: SEAT_COLORS[seat] });
    draw.text(kills === 1 ? '1 kill' : `${kills} kills`, x, 402, { size, fill: palette.white, maxWidth: 84 });
  });
}
