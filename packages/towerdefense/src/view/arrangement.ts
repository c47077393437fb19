import type { Rectangle } from '@tickwork/core';
import { inBattle } from '../battle';
import { DOCK_TOP, SCREEN, TOP_BAR_HEIGHT } from '../layout';
import type { TowerDefenseDraw, TowerDefenseView } from '../schema';

function box(left: number, top: number, width: number, height: number): Rectangle {
  return { x: left + width / 2, y: top + height / 2, width, height };
}

const DOCK_HEIGHT = SCREEN.height - DOCK_TOP;
/** The width of the dock where it stands beside the map. */
const SIDE = 324;
const UPRIGHT = { gauges: 104, shop: 200, below: 226 };

/** The parts of a battle's interface, each in the coordinates that it is drawn in. */
export const PARTS = {
  gauges: box(0, 0, 416, TOP_BAR_HEIGHT),
  buttons: box(416, 0, 304, TOP_BAR_HEIGHT),
  shop: box(0, DOCK_TOP, 536, DOCK_HEIGHT),
  narrowShop: box(2, DOCK_TOP, SIDE, 274),
  wave: box(533, DOCK_TOP, 184, DOCK_HEIGHT),
};

/** Where each part goes on the screen, with the panels behind them and the opening that they leave for the map. */
export type Arrangement = Record<'gauges' | 'buttons' | 'shop' | 'wave' | 'bar' | 'dock' | 'map', Rectangle>;

/** The map stays where the rules have it, since the pointer finds its cells there. The rest moves around it. */
export function arrange({ compact, safeArea, visible }: TowerDefenseDraw): Arrangement {
  const sideways = compact === 'landscape';
  const { left, top, right, bottom, width } = safeArea;
  const barBottom = compact === 'portrait' ? top + UPRIGHT.gauges : TOP_BAR_HEIGHT;
  const dockTop = compact === 'portrait' ? bottom - UPRIGHT.shop - UPRIGHT.below : DOCK_TOP;
  const dockLeft = right - SIDE;
  // A little wider than what shows, so that no sliver of the map is seen beside a panel.
  const [outerLeft, outerTop] = [visible.left - 4, visible.top - 4];
  const [outerRight, outerBottom] = [visible.right + 4, visible.bottom + 4];
  const dock = sideways
    ? box(dockLeft, outerTop, outerRight - dockLeft, outerBottom - outerTop)
    : box(outerLeft, dockTop, outerRight - outerLeft, outerBottom - dockTop);
  const panels = {
    bar: box(outerLeft, outerTop, outerRight - outerLeft, barBottom - outerTop),
    map: box(0, barBottom, SCREEN.width, dockTop - barBottom),
    dock,
  };
  if (!compact) return { ...PARTS, ...panels };
  if (sideways)
    return {
      ...panels,
      gauges: PARTS.gauges,
      buttons: box(dockLeft, 6, SIDE, 64),
      shop: box(dockLeft, 72, SIDE, 274),
      wave: box(dockLeft, 344, SIDE, DOCK_HEIGHT),
    };
  const below = bottom - UPRIGHT.below;
  return {
    ...panels,
    gauges: box(left, top, width, UPRIGHT.gauges),
    shop: box(left, dockTop, width, UPRIGHT.shop),
    buttons: box(left, below, width * 0.6, UPRIGHT.below),
    wave: box(left + width * 0.6, below, width * 0.39, UPRIGHT.below),
  };
}

/** On a phone, makes room for the screen that is showing. */
export function fitScreen(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  if (!draw.compact || !w.config.interface) return;
  const { screen } = w.state;
  const isMenu = screen === 'menu' || screen === 'suspended';
  if (draw.compact === 'portrait') {
    const { gauges, shop, below } = UPRIGHT;
    const height = gauges + DOCK_TOP - TOP_BAR_HEIGHT + shop + below;
    if (isMenu) draw.fit(box(0, -180, SCREEN.width, 1000));
    else if (inBattle(w)) draw.fit(box(0, TOP_BAR_HEIGHT - gauges, SCREEN.width, height));
  } else if (inBattle(w)) draw.fit(box(0, 0, SCREEN.width + SIDE, DOCK_TOP));
  else if (!isMenu) draw.fit(box(0, 96, SCREEN.width, 448));
}
