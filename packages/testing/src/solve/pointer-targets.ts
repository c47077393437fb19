import { cameraAt, type Point, type Random, type Scene, type SceneItem } from '@tickwork/core';

/** A point of an item, in its layer's coordinates. */
function pointOf(item: SceneItem, random: Random): Point | undefined {
  if (item.type === 'sprites') return item.group.count > 0 ? random.pick([...item.group]) : undefined;
  const { x = 0, y = 0 } = item;
  if (item.type !== 'tiles') return { x, y };
  const cell = random.int(0, item.cells.length - 1);
  return {
    x: x + ((cell % item.columns) + 0.5) * item.cellSize,
    y: y + (Math.floor(cell / item.columns) + 0.5) * (item.cellHeight ?? item.cellSize),
  };
}

/** A point of the screen worth pointing at: most often on something that is drawn. */
export function pointerTarget(
  size: { readonly width: number; readonly height: number },
  scene: Scene | undefined,
  random: Random,
): Point {
  const { width, height } = size;
  const layers = scene?.layers.filter(({ items }) => items.length > 0) ?? [];
  if (scene && layers.length > 0 && random.chance(0.7)) {
    const layer = random.pickWeighted(layers, ({ items }) => items.length);
    const point = pointOf(random.pick(layer.items), random);
    const camera = cameraAt(scene, layer);
    const x = Math.round(((point?.x ?? NaN) - camera.x) * camera.zoom + width / 2);
    const y = Math.round(((point?.y ?? NaN) - camera.y) * camera.zoom + height / 2);
    if (x >= 0 && x < width && y >= 0 && y < height) return { x, y };
  }
  return { x: Math.floor(random.range(0, width)), y: Math.floor(random.range(0, height)) };
}
