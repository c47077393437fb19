import { inBattle } from '../battle';
import { cameraOf, mapArea, SCREEN } from '../layout';
import type { TowerDefenseDraw, TowerDefenseView } from '../schema';
import { fitScreen } from './arrangement';
import { drawBattle, drawRoute } from './battlefield';
import { contextOf } from './context';
import { drawPlacement } from './placement';
import { drawLand, drawWeather } from './scenery';

/** The map and all that is on it, which lies under every screen. */
export function drawWorld(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  const context = contextOf(w, draw);
  const { x, y, zoom } = cameraOf(w);
  const { width, height } = inBattle(w) ? mapArea(w) : { ...SCREEN, height: SCREEN.height * 1.2 };
  fitScreen(w, draw);
  draw.camera(x, y, zoom);
  drawLand(draw, context.board, { width: width / zoom, height: height / zoom });
  drawRoute(context);
  drawBattle(context);
  if (inBattle(w) && w.config.interface) drawPlacement(context);
  drawWeather(draw, context.board, w.time);
}
