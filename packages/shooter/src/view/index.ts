import { max } from '@tickwork/core';
import { palette } from '../art/palette';
import { HEIGHT, WIDTH } from '../field';
import type { ShooterView, ShooterDraw } from '../schema';
import { drawBackdrop } from './backdrop';
import { drawBattle } from './battle';

/** A window of another shape shows sky where nothing can fly. */
function shadeOutsideField(draw: ShooterDraw): void {
  const { width, height } = draw.visible;
  const outside = max(width - WIDTH, height - HEIGHT);
  if (outside < 2) return;
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  draw.rect(x, y, WIDTH + outside, HEIGHT + outside, { stroke: `${palette.abyss}b0`, lineWidth: outside });
  draw.rect(x, y, WIDTH + 2, HEIGHT + 2, { stroke: `${palette.edge}80`, lineWidth: 2 });
}

/** Draws what lies beneath every screen, and starts the layer that the screen draws on. */
export function view(w: ShooterView, draw: ShooterDraw): void {
  drawBackdrop(w, draw);
  drawBattle(w, draw);
  if (w.state.screen === 'play') shadeOutsideField(draw);
  draw.hud();
  draw.effects('hud');
}
