import { min } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette } from '../art/palette';
import { bestOf, isNewBest } from '../best';
import { HEIGHT, WIDTH } from '../field';
import { currentLevel, statusOf } from '../levels';
import { menuOf } from '../menus';
import { levelStatus } from '../queries';
import type { ShooterView, ShooterDraw } from '../schema';
import { CENTRE, drawButtons, formatTime } from './widgets';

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
  const { text, color } = HEADINGS[statusOf(w)];
  const shown = min(1, (w.time - w.state.shownAt) / COUNT_UP_TICKS);
  draw.rect(CENTRE, HEIGHT / 2, WIDTH, HEIGHT, { fill: palette.abyss, opacity: 0.45 * shown });
  const panel = { radius: 22, fill: linear([0, -230, 0, 230], palette.raised, palette.panel, palette.panel) };
  draw.rect(CENTRE, 320, 384, 460, { ...panel, stroke: `${color}90`, lineWidth: 1.5 });
  draw.text(`Level ${level} · ${levelName}`, CENTRE, 126, { size: 16, fill: palette.muted, maxWidth: 340 });
  draw.text(text, CENTRE, 162, { size: 30, bold: true, fill: color, maxWidth: 340 });
  draw.text((score * shown).toFixed(0), CENTRE, 226, {
    size: 60,
    bold: true,
    fill: palette.white,
    maxWidth: 340,
  });

  const best = bestOf(w, currentLevel(w));
  if (outcome === 'cleared' && isNewBest(w, currentLevel(w), { score, ticks })) {
    draw.rect(CENTRE, 272, 116, 24, { radius: 12, fill: palette.gold, opacity: shown });
    draw.text('NEW BEST', CENTRE, 273, { size: 14, bold: true, fill: palette.abyss, opacity: shown });
  } else draw.text('points', CENTRE, 270, { size: 16, fill: palette.muted });

  const figures = [
    outcome === 'cleared' ? ['Time', formatTime(ticks)] : ['Enemies left', String(enemiesLeft)],
    ['Best', best ? `${best.score} in ${formatTime(best.ticks)}` : 'none yet'],
    ['Total this run', String(total)],
  ];
  figures.forEach(([name, value], row) => {
    const y = 314 + row * 32;
    draw.rect(CENTRE, y - 16, 328, 1, { fill: palette.edge, opacity: 0.6 });
    draw.text(name, 76, y, { size: 16, fill: palette.muted, align: 'left' });
    draw.text(value, WIDTH - 76, y, { size: 16, bold: true, fill: palette.white, align: 'right' });
  });
  menuOf(w).forEach((items, row) => drawButtons(w, draw, items, row, 432 + row * 66, 328));
}
