import { min, type Effect, type Point } from '@tickwork/core';
import { ease } from '../easing/ease';
import type { EffectOptions } from './options';

/** How floating text looks and moves. */
export interface FloatingTextOptions extends EffectOptions {
  /** White by default. */
  readonly color?: string;
  /** The colour around the letters; black by default. */
  readonly outline?: string;
  /** 16 by default. */
  readonly size?: number;
  readonly font?: string;
  /** How far it climbs; twice its size by default. */
  readonly rise?: number;
  /** How far to either side it may start, so that many at one place can be read. 0 by default. */
  readonly scatter?: number;
}

/** Text, such as points or damage, that rises from a point and fades. By default it lasts 45 ticks. */
export function floatingText(text: string | number, at: Point, options: FloatingTextOptions = {}): Effect {
  const { ticks = 45, depth, whilePaused, color = '#fff', outline = '#000', size = 16, font } = options;
  const { rise = 2 * size, scatter = 0 } = options;
  const heightAt = (age: number): number => at.y - rise * ease.outCubic(age / ticks);
  return {
    ticks,
    depth,
    whilePaused,
    draw: (draw, { age, progress, noise }) =>
      draw.shape({
        type: 'text',
        text: String(text),
        x: at.x + scatter * (2 * noise(0) - 1),
        y: heightAt(age),
        vy: heightAt(age) - heightAt(age - 1),
        size,
        font,
        bold: true,
        fill: color,
        stroke: outline,
        lineWidth: size / 6,
        opacity: min(1, 3 - 3 * progress),
      }),
  };
}
