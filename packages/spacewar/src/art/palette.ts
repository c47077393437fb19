import { cos, TAU, type Shape } from '@tickwork/core';
import { sketch } from '@tickwork/kit';

/** Cyan is the player's, warm colours are the enemy's, and green and gold are for the taking. */
export const palette = {
  ink: '#070a1a',
  panel: '#0a1028d0',
  text: '#eaf4ff',
  dim: '#9db0d6',
  faint: '#2a3560',
  hero: '#4de1ff',
  hunter: '#ff4d6d',
  patroller: '#c58bff',
  sentry: '#ff9a3d',
  health: '#5cf2a0',
  ammo: '#ffd45c',
  calm: '#cfe0ff',
  wary: '#ffc93d',
  danger: '#ff4057',
} as const;

/** A six-digit colour with an opacity from 0 to 255. */
export function faded(color: string, alpha: number): string {
  return color + alpha.toString(16).padStart(2, '0');
}

/** The light of engines, lamps and fire, which has a tighter core and a longer tail than a plain halo. */
export function shine(x: number, y: number, radius: number, color: string, opacity = 1): Shape {
  const stops = [
    [0, faded(color, 230)],
    [0.35, faded(color, 110)],
    [0.7, faded(color, 26)],
    [1, faded(color, 0)],
  ] as const;
  return sketch.dot(x, y, radius, { fill: { radial: [0, 0, radius], stops }, opacity });
}

/** From 0 to 1 and back, once in a loop. */
export function pulse(phase: number): number {
  return 0.5 - cos(phase * TAU) / 2;
}
