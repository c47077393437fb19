import type { ShooterView, ShooterDraw } from '../schema';
import { drawBackdrop } from './backdrop';
import { drawBattle } from './battle';

/** Draws what lies beneath every screen, and starts the layer that the screen draws on. */
export function view(w: ShooterView, draw: ShooterDraw): void {
  drawBackdrop(w, draw);
  drawBattle(w, draw);
  draw.hud();
  draw.effects('hud');
}
