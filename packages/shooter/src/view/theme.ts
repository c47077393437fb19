import { floor } from '@tickwork/core';
import type { MenuTheme } from '@tickwork/kit';
import { palette } from '../art/palette';
import { TICKS_PER_SECOND } from '../config';
import { WIDTH } from '../field';

export const CENTRE = WIDTH / 2;

export const theme: MenuTheme = {
  button: { radius: 14, size: 19, fill: palette.raised, stroke: palette.edge, color: palette.white },
  selected: { fill: palette.cyan, stroke: palette.white, color: palette.abyss },
  hint: { y: 620, fill: palette.muted },
};

/** Ticks as minutes, seconds and hundredths, which is fine enough to tell any two times apart. */
export function formatTime(ticks: number): string {
  const hundredths = floor((ticks * 100) / TICKS_PER_SECOND);
  const pair = (value: number): string => String(floor(value)).padStart(2, '0');
  return `${floor(hundredths / 6000)}:${pair((hundredths / 100) % 60)}.${pair(hundredths % 100)}`;
}
