import { floor } from '@tickwork/core';
import type { MenuTheme } from '@tickwork/kit';
import { palette } from '../art/palette';
import { TICKS_PER_SECOND } from '../config';
import { WIDTH } from '../field';
import type { ShooterDraw } from '../schema';

export const CENTRE = WIDTH / 2;

export const theme: MenuTheme = {
  button: { radius: 14, size: 19, fill: palette.raised, stroke: palette.edge, color: palette.white },
  selected: { fill: palette.cyan, stroke: palette.white, color: palette.abyss },
  hint: { y: 620, fill: palette.muted },
};

/** On a phone held sideways, a screen's upper part goes in the left half, and its lower part in the right. */
export function inHalf(draw: ShooterDraw, side: 'left' | 'right', top: number, bottom: number): void {
  if (draw.compact !== 'landscape') return;
  const { x, y, width, height } = draw.safeArea;
  draw.hud(
    { x: CENTRE, y: (top + bottom) / 2, width: WIDTH, height: bottom - top },
    { x: x + (side === 'left' ? -width : width) / 4, y, width: width / 2, height },
  );
}

/** Ticks as minutes, seconds and hundredths, which is fine enough to tell any two times apart. */
export function formatTime(ticks: number): string {
  const hundredths = floor((ticks * 100) / TICKS_PER_SECOND);
  const pair = (value: number): string => String(floor(value)).padStart(2, '0');
  return `${floor(hundredths / 6000)}:${pair((hundredths / 100) % 60)}.${pair(hundredths % 100)}`;
}
