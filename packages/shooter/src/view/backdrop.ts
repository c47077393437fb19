import { clamp, createRandom, floor, min, sin, wrap } from '@tickwork/core';
import { sketch } from '@tickwork/kit';
import { LOOKS } from '../art';
import { palette } from '../art/palette';
import { HEIGHT, WIDTH } from '../field';
import type { ShooterView, ShooterDraw } from '../schema';

const { linear } = sketch;

/** The sky at the bottom of the screen, for each nebula. It darkens toward the last levels. */
const HORIZONS = ['#0b2450', '#171552', '#260f3e'];
const STREAK_LENGTH = 46;

const scatter = createRandom('stars');
/** Depth runs from 0, far and slow, to 1. Most stars are far. */
const STARS = Array.from({ length: 72 }, () => {
  const depth = scatter.next() * scatter.next();
  return { x: scatter.range(0, WIDTH), y: scatter.range(0, HEIGHT), depth, speed: 0.15 + depth * 1.5 };
});

/** A place on a loop that is `margin` longer at each end than what shows, so that nothing is seen to jump. */
function drift(start: number, from: number, to: number, margin: number): number {
  return from + wrap(start - from + margin, to - from + 2 * margin) - margin;
}

/** The sky, a nebula, a planet, a whale and stars, each passing at the speed of its distance. */
export function drawBackdrop(w: ShooterView, draw: ShooterDraw): void {
  const { time, state } = w;
  const { left, top, right, bottom, width, height } = draw.visible;
  const inMenus = state.screen === 'title' || state.screen === 'levels';
  const zone = inMenus ? 1 : min(2, floor((3 * (state.level - 1)) / w.config.levels.length));
  draw.background(linear([0, 0, 0, HEIGHT], palette.abyss, palette.night, HORIZONS[zone]));
  draw.picture(LOOKS.nebula[zone], 220, 270 + 40 * sin(time / 900), { scale: 1.25 });
  draw.picture('planet', 392, drift(470 + time * 0.03, top, bottom, 100), {
    vy: 0.03,
    opacity: inMenus ? 0.8 : 0.5,
  });
  const whaleX = drift(150 - time * 0.12, left, right, 200);
  draw.picture('whale', whaleX, 385 + 10 * sin(time / 130), { vx: -0.12, opacity: 0.34 });

  const warp = state.outcome === 'cleared' ? clamp((time - state.endedAt) / 40, 0, 1) : 0;
  STARS.forEach(({ depth, speed, ...start }, index) => {
    const x = left + start.x * (width / WIDTH);
    const y = drift(start.y * (height / HEIGHT) + time * speed, top, bottom, STREAK_LENGTH / 2);
    const size = 1 + depth * 1.3;
    const opacity = 0.3 + depth * 0.45 + 0.15 * sin(time / 17 + index);
    if (index % 12 === 0) draw.picture('star', x, y, { vy: speed, opacity });
    else draw.rect(x, y, size, size + warp * depth * STREAK_LENGTH, { fill: '#c4d4ff', vy: speed, opacity });
  });
}
