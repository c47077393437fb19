import { inBattle } from '../battle';
import { cameraOf, mapArea, SCREEN } from '../layout';
import type { TowerDefenseView } from '../schema';
import { fitScreen } from './arrangement';
import { drawBattle, drawRoute, stageOf } from './battlefield';
import { drawPlacement } from './placement';
import { drawLand, drawWeather } from './scenery';
import type { Pen } from './widgets';

/** The map and all that is on it, which lies under every screen. */
export function drawWorld(w: TowerDefenseView, draw: Pen): void {
  const stage = stageOf(w, draw);
  const { x, y, zoom } = cameraOf(w);
  const { width, height } = inBattle(w) ? mapArea(w) : { ...SCREEN, height: SCREEN.height * 1.2 };
  fitScreen(w, draw);
  draw.camera(x, y, zoom);
  drawLand(draw, stage.board, { width: width / zoom, height: height / zoom });
  drawRoute(stage);
  drawBattle(stage);
  if (inBattle(w) && w.config.interface) drawPlacement(stage);
  drawWeather(draw, stage.board, w.time);
}
