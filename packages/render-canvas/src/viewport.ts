import { cameraAt, max, min, round, type Layer, type Point, type Scene } from '@tickwork/core';
import type { Size } from './surface';

/** A point `p` lands on the canvas at `p * scale + (x, y)`. */
export interface Transform {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** The part of a canvas that shows the scene, with `(x, y)` at its top left. The rest is the letterbox. */
export interface Viewport extends Transform, Size {}

type Screen = Size & Pick<Scene, 'fit'>;

/** The part of a scene's screen that shows. */
export function visiblePart({ width, height, fit }: Screen): Size & { left: number; top: number } {
  return fit?.visible ?? { left: 0, top: 0, width, height };
}

/** Fits a scene or a game in the middle of a canvas. The result is in the units that `canvas` is measured in. */
export function viewportOf(scene: Screen, canvas: Size): Viewport {
  const screen = visiblePart(scene);
  const scale = max(0, min(canvas.width / screen.width, canvas.height / screen.height));
  const width = round(screen.width * scale);
  const height = round(screen.height * scale);
  return { x: (canvas.width - width) >> 1, y: (canvas.height - height) >> 1, width, height, scale };
}

/** The point of the scene's screen under a point of the canvas. Given a layer's transform, the point of that layer. */
export function canvasToScreen({ x, y, scale }: Transform, point: Point): { x: number; y: number } {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

/** Where on the canvas the points of a layer land, seen through the scene's camera. */
export function layerTransform(
  scene: Pick<Scene, 'camera' | 'width' | 'height' | 'fit'>,
  layer: number | Layer,
  viewport: Viewport,
): Transform {
  const { x, y, zoom } = cameraAt(scene, layer);
  const { left, top } = visiblePart(scene);
  return {
    x: viewport.x + (scene.width / 2 - left - x * zoom) * viewport.scale,
    y: viewport.y + (scene.height / 2 - top - y * zoom) * viewport.scale,
    scale: zoom * viewport.scale,
  };
}
