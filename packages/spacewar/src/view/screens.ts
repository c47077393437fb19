import { atan2, cos, PI, sin, TAU } from '@tickwork/core';
import { sketch, type MenuTheme } from '@tickwork/kit';
import { palette } from '../art/palette';
import { campaignOf } from '../bests';
import { HEIGHT, WIDTH, type SpacewarConfig } from '../config';
import { goalOf } from '../goal';
import { BEHAVIOURS } from '../level';
import { levelStatus } from '../queries';
import type { SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { drawBackdrop } from './backdrop';
import { drawStation } from './field';
import { drawCaption, openSheet, rowAt } from './sheet';

const { linear } = sketch;

const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const GOALS = {
  gate: 'destroy every enemy, then fly through the gate',
  base: 'destroy every enemy, then hold their base',
};
const HABITS = { hunter: 'chases you', patroller: 'shoots on sight', sentry: 'fires ahead' };

export const theme: MenuTheme = {
  button: { size: 26, radius: 14, fill: palette.panel, stroke: palette.dim, color: palette.text },
  selected: { fill: linear([0, -32, 0, 32], '#8ff0ff', '#2bb4f5'), stroke: '#eafcff', color: palette.ink },
  hint: { size: 21, fill: palette.dim },
};

/** What each level of a run asks, with those that end at a gate told as one. */
function goalsOf({ levels, startLevel }: SpacewarConfig): string[] {
  const [first, last] = [startLevel ?? 1, levels.length];
  const gated = first === last - 1 ? `Level ${first}` : `Levels ${first} to ${last - 1}`;
  return [...(first < last ? [`${gated}: ${GOALS.gate}`] : []), `Level ${last}: ${GOALS.base}`];
}

export function drawMenu(w: SpacewarView, draw: SpacewarDraw): void {
  const { time } = w;
  drawBackdrop(draw, 'menu', MIDDLE, time * 4);
  const upright = draw.compact === 'portrait';
  const [heroX, heroY, enemyX, enemyY] = upright ? [190, 260, 490, 218] : [250, 310, 668, 250];
  draw.picture('heroMoving', heroX, heroY + sin(time / 40) * 7, {
    scale: upright ? 3.4 : 2.3,
    angle: cos(time / 40) * 0.05,
  });
  openSheet(draw);
  draw.picture('spacewarTitle', MIDDLE.x, rowAt(draw, 72), { scale: upright ? 0.85 : 1 });
  goalsOf(w.config).forEach((goal, line) =>
    drawCaption(draw, goal, 146 + line * (upright ? 41 : 34), 26, palette.text),
  );
  BEHAVIOURS.forEach((behaviour, index) => {
    const y = enemyY + index * 62;
    const style = {
      align: 'left',
      size: draw.legible(24),
      stroke: palette.ink,
      lineWidth: 4,
      maxWidth: 236,
    } as const;
    draw.picture(`${behaviour}Idle`, enemyX, y + sin(time / 30 + index * 2) * 3, { angle: PI });
    draw.text(behaviour.toUpperCase(), enemyX + 46, y - 13, {
      ...style,
      bold: true,
      fill: palette[behaviour],
    });
    draw.text(HABITS[behaviour], enemyX + 46, y + 13, { ...style, fill: palette.text });
  });
  const best = draw.profile.bests[campaignOf(w.config)];
  if (!best) return;
  drawCaption(draw, `Best ${best.score}`, 348, 30, palette.ammo);
  drawCaption(draw, `Reached level ${best.level}`, 380, 22, palette.dim);
}

function dimField(draw: SpacewarDraw): void {
  const { x, y, width, height } = draw.visible;
  draw.rect(x, y, width, height, { fill: palette.ink, opacity: 0.65 });
  openSheet(draw);
}

export function drawReady(w: SpacewarView, draw: SpacewarDraw): void {
  const { level, levelCount, levelName, goal } = levelStatus(w)!;
  const [across, down, fire, pause] = (['across', 'down', 'fire', 'pause'] as const).map((name) =>
    draw.keyName(name),
  );
  // A touch screen has no keys to name.
  const hints = [
    across && `Fly: ${across} ${down}`,
    fire ? `Fire: ${fire}, or click to aim` : 'Tap to aim a shot',
    pause && `Pause or quit: ${pause}`,
  ];
  dimField(draw);
  drawCaption(draw, `Level ${level} of ${levelCount}: ${levelName}`, 130, 40, palette.hero);
  drawCaption(draw, `Your goal: ${GOALS[goal.kind]}`, 190, 26, palette.text);
  drawCaption(draw, 'Strike from outside their cones for more damage', 226, 24, palette.dim);
  hints.filter(Boolean).forEach((hint, line) => drawCaption(draw, hint, 292 + line * 34, 24, palette.text));
}

export function drawPaused(w: SpacewarView, draw: SpacewarDraw): void {
  dimField(draw);
  drawCaption(draw, 'Paused', 180, 48, palette.text);
  drawCaption(draw, `Your goal: ${GOALS[goalOf(w).kind]}`, 240, 26, palette.dim);
}

function drawEnding(w: SpacewarView, draw: SpacewarDraw, title: 'victory' | 'defeat', story: string): void {
  const { score } = w.state;
  const best = draw.profile.bests[campaignOf(w.config)]?.score ?? 0;
  const beside = best === 0 ? '' : best === score ? ', your best' : `     Best ${best}`;
  openSheet(draw);
  draw.picture(`${title}Title`, MIDDLE.x, rowAt(draw, 80), { scale: draw.compact === 'portrait' ? 0.85 : 1 });
  drawCaption(draw, story, 154, 30, palette.text);
  drawCaption(draw, `Score ${score}${beside}`, 398, 34, palette.ammo);
}

export function drawVictory(w: SpacewarView, draw: SpacewarDraw): void {
  const { time } = w;
  const centre = { x: MIDDLE.x, y: 280 };
  drawBackdrop(draw, 'victory', MIDDLE, time);
  for (let rocket = 0; rocket < 8; rocket++) {
    const x = MIDDLE.x + (rocket % 2 ? 1 : -1) * (250 + ((rocket * 53) % 170));
    const age = (time + rocket * 37) % 96;
    draw.picture(rocket % 3 ? 'goldFirework' : 'blueFirework', x, 170 + ((rocket * 89) % 210), {
      playedAt: time - age,
    });
  }
  drawStation(w, draw, centre, 'captured', 1.1);
  const lap = (time / 260) * TAU;
  const angle = atan2(cos(lap) * 70, -sin(lap) * 210);
  draw.picture('heroMoving', centre.x + cos(lap) * 210, centre.y + sin(lap) * 70, { angle, scale: 1.3 });
  drawEnding(w, draw, 'victory', 'The enemy base is yours.');
}

export function drawDefeat(w: SpacewarView, draw: SpacewarDraw): void {
  const { time } = w;
  drawBackdrop(draw, 'defeat', MIDDLE, time / 2);
  drawStation(w, draw, { x: 150, y: 270 }, 'base', 0.7);
  for (const side of [-1, 1]) {
    const y = 280 + side * 55 + sin(time / 35 + side) * 6;
    draw.picture('hunterIdle', 735 + side * 25, y, { angle: PI + side * 0.2, scale: 1.2 });
  }
  draw.picture('heroWreck', MIDDLE.x, 280 + sin(time / 60) * 5, {
    scale: 2.2,
    angle: -0.5 + sin(time / 150) * 0.25,
  });
  drawEnding(w, draw, 'defeat', `Shot down on level ${w.state.level}: ${terrainIn(w).level.name}`);
}
