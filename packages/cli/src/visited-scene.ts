import { createSim, defineGame, type Scene, type SceneItem } from '@tickwork/core';
import type { SolveResult } from '@tickwork/testing';

type Visited = NonNullable<SolveResult['visited']>;

const LONGEST_SIDE = 1600;
const TALLEST = 900;
const MARGIN = 48;
const DOT = { fill: '#ff2d95', stroke: '#ffffff' };

/** The least and the greatest of some numbers, and the smallest gap between two. */
function extentOf(values: readonly number[]): { low: number; high: number; gap: number } {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  const gap = sorted.slice(1).reduce((least, value, at) => Math.min(least, value - sorted[at]), Infinity);
  return { low: sorted[0], high: sorted[sorted.length - 1], gap };
}

/**
 * A dot for each place that a search has reached. Where a place is a position in the world that `backdrop` shows,
 * the dots lie over that. Cells and other numbers are charted alone, since only the view knows where it draws them.
 */
export function visitedScene({ fields, points }: Visited, backdrop: Scene): Scene {
  let [across, down] = [0, 1].map((axis) => extentOf(points.map((point) => point[axis] ?? 0)));
  const isDrawn = (item: SceneItem): boolean =>
    item.type === 'sprites' ? `${item.group.name}.x` === fields[0] : false;
  const inCells = across.gap >= 1 && across.high - across.low < backdrop.width / 4;
  const isWorld =
    backdrop.layers.some(({ items }) => items.some(isDrawn)) || (!inCells && /x$/i.test(fields[0]));
  if (isWorld) {
    // What was not reached is the point of the picture, so it takes in the screen's worth around what was.
    const { camera, width, height } = backdrop;
    const widen = ({ low, high }: typeof across, middle: number, size: number): typeof across =>
      extentOf([low, high, middle - size / camera.zoom / 2, middle + size / camera.zoom / 2]);
    [across, down] = [widen(across, camera.x, width), widen(down, camera.y, height)];
  }
  const [spanX, spanY] = [across, down].map(({ low, high }) => high - low || 1);
  const zoom = Math.min(
    (LONGEST_SIDE - 2 * MARGIN) / spanX,
    (TALLEST - 2 * MARGIN) / spanY,
    isWorld ? 3 : 40,
  );
  const size = {
    width: Math.max(480, Math.ceil(spanX * zoom) + 2 * MARGIN),
    height: Math.ceil(spanY * zoom) + 2 * MARGIN,
  };
  const chart = defineGame({
    id: 'visited',
    ...size,
    view(_, draw) {
      draw.background('#0f172a');
      draw.camera((across.low + across.high) / 2, (down.low + down.high) / 2, zoom);
      const radius = Math.max(2, Math.min(zoom / 3, 10)) / zoom;
      for (const [x, y = 0] of points) draw.circle(x, y, radius, { ...DOT, lineWidth: 0.5 / zoom });
      draw.hud();
      draw.rect(size.width / 2, 13, size.width, 26, { fill: '#0f172a' });
      draw.text(`Places reached, by ${fields.join(' and ')}`, size.width / 2, 13, {
        size: 14,
        fill: '#fff',
      });
    },
  });
  const dots = createSim(chart).scene();
  if (!isWorld) return dots;
  const world = backdrop.layers.filter(({ parallax, hud }) => parallax === 1 && !hud);
  return { ...dots, art: backdrop.art, fonts: backdrop.fonts, layers: [...world, ...dots.layers] };
}
