import { atan2, cos, PI, sin, TAU } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { palette } from '../art/palette';
import { HEIGHT, WIDTH } from '../config';
import { BEHAVIOURS } from '../level';
import type { SpacewarDraw, SpacewarView } from '../schema';
import { terrainIn } from '../terrain';
import { drawBackdrop } from './backdrop';
import { drawStation, fading } from './field';
import { drawCaption } from './hud';

const { linear } = sketch;

const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const BUTTON = { width: 260, height: 76, size: 32, radius: 14 };
const PRIMARY = {
  ...BUTTON,
  fill: linear([0, -34, 0, 34], '#8ff0ff', '#2bb4f5'),
  stroke: '#eafcff',
  color: palette.ink,
};
const SECONDARY = { ...BUTTON, fill: palette.panel, stroke: palette.dim, color: palette.text };
const HABITS = { hunter: 'chases you', patroller: 'shoots on sight', sentry: 'fires ahead' };

export function drawMenu(w: SpacewarView, draw: SpacewarDraw): void {
  const { time } = w;
  drawBackdrop(draw, 'menu', MIDDLE, time * 4);
  draw.picture('heroMoving', 250, 290 + sin(time / 40) * 7, { scale: 2.3, angle: cos(time / 40) * 0.05 });
  BEHAVIOURS.forEach((behaviour, index) => {
    const y = 220 + index * 68;
    draw.picture(`${behaviour}Idle`, 668, y + sin(time / 30 + index * 2) * 3, { angle: PI, scale: 1.1 });
  });
  draw.hud();
  draw.picture('spacewarTitle', MIDDLE.x, 84);
  drawCaption(draw, 'Destroy the defenders. Capture their base.', 160, 30, palette.text);
  BEHAVIOURS.forEach((behaviour, index) => {
    const y = 220 + index * 68;
    const style = { align: 'left', stroke: palette.ink, lineWidth: 4, maxWidth: 236 } as const;
    draw.text(behaviour.toUpperCase(), 714, y - 15, {
      ...style,
      size: 27,
      bold: true,
      fill: palette[behaviour],
    });
    draw.text(HABITS[behaviour], 714, y + 15, { ...style, size: 27, fill: palette.text });
  });
  draw.button({ ...PRIMARY, x: MIDDLE.x, y: 400, label: 'Start', input: { commands: [{ type: 'start' }] } });
  drawCaption(draw, 'Arrows or stick to fly. Space, click or tap to fire.', 472, 28, palette.text);
  drawCaption(draw, 'Strike from outside their cones for more damage', 508, 28, palette.dim);
}

function drawEnding(
  w: SpacewarView,
  draw: SpacewarDraw,
  title: 'victoryTitle' | 'defeatTitle',
  story: string,
): void {
  draw.flash(title === 'victoryTitle' ? palette.text : palette.ink, fading(w, w.state.stageAt, 24));
  draw.hud();
  draw.picture(title, MIDDLE.x, 80);
  drawCaption(draw, story, 154, 30, palette.text);
  drawCaption(draw, `Score ${w.state.score}`, 404, 34, palette.ammo);
  const y = 476;
  draw.button({
    ...PRIMARY,
    x: MIDDLE.x - 140,
    y,
    label: 'Play again',
    input: { commands: [{ type: 'start' }] },
  });
  draw.button({
    ...SECONDARY,
    x: MIDDLE.x + 140,
    y,
    label: 'Menu',
    text: 'Menu (M)',
    input: { commands: [{ type: 'menu' }] },
  });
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
  drawEnding(w, draw, 'victoryTitle', 'The enemy base is yours.');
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
  drawEnding(w, draw, 'defeatTitle', `Shot down on level ${w.state.level}: ${terrainIn(w).level.name}`);
}
