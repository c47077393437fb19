import {
  outlineOf,
  type Point,
  type ReadonlyGroup,
  type ReadonlySprite,
  type Scene,
  type Sim,
} from '@tickwork/core';
import {
  canvasToScreen,
  layerTransform,
  viewportOf,
  type Size,
  type Transform,
} from '@tickwork/render-canvas';
import { colorOf } from './widgets';

/** How far from a sprite a press may land and still choose it, in the screen's units. A bullet is hard to hit. */
const PICK_REACH = 14;

export function groupNames({ game }: Sim): string[] {
  return Object.keys(game.groups ?? {});
}

export function groupOf({ world }: Sim, name: string): ReadonlyGroup {
  return (world as object as Record<string, ReadonlyGroup>)[name];
}

export function findSprite(sim: Sim, id: number): ReadonlySprite | undefined {
  return groupNames(sim)
    .map((name) => groupOf(sim, name).get(id))
    .find(Boolean);
}

/** Where a group lands on a canvas. One that the view draws in its own way is taken to be in the world. */
export function transformOf(scene: Scene, group: string, canvas: Size): Transform {
  const layer = scene.layers.find(({ items }) =>
    items.some((item) => item.type === 'sprites' && item.group.stores.some(({ name }) => name === group)),
  );
  return layerTransform(scene, layer ?? 1, viewportOf(scene, canvas));
}

function cornersOf(points: readonly number[]): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => ({
    x: points[2 * index],
    y: points[2 * index + 1],
  }));
}

/** How far a point is outside the upright box around a sprite's shape. */
function distanceOutside(sprite: ReadonlySprite, { x, y }: Point): number {
  const { points, radius } = outlineOf(sprite);
  const corners = cornersOf(points);
  const beyond = (offsets: number[]): number =>
    Math.max(Math.min(...offsets), -Math.max(...offsets)) - radius;
  return Math.max(
    0,
    beyond(corners.map((corner) => corner.x - x)),
    beyond(corners.map((corner) => corner.y - y)),
  );
}

/** The id of the sprite at a point of the screen, or 0. Of several, it is the one whose centre is nearest. */
export function spriteAt(sim: Sim, scene: Scene, point: Point): number {
  let best = { id: 0, outside: PICK_REACH, away: Infinity };
  for (const name of groupNames(sim)) {
    const transform = transformOf({ ...scene, fit: undefined }, name, scene);
    const { x, y } = canvasToScreen(transform, point);
    for (const sprite of groupOf(sim, name)) {
      const outside = distanceOutside(sprite, { x, y }) * transform.scale;
      const away = Math.hypot(x - sprite.x, y - sprite.y);
      if (outside < best.outside || (outside === best.outside && away < best.away))
        best = { id: sprite.id, outside, away };
    }
  }
  return best.id;
}

function outline(context: CanvasRenderingContext2D, sprite: ReadonlySprite, at: Transform, margin = 0): void {
  const { points, radius } = outlineOf(sprite);
  const corners = cornersOf(points).map(({ x, y }) => ({ x: at.x + x * at.scale, y: at.y + y * at.scale }));
  // A sprite with no size shows as a dot.
  const reach = Math.max(radius * at.scale, corners.length === 1 ? 1 : 0) + margin;
  const { width, height } = context.canvas;
  const hidden = [
    ({ x }: Point): boolean => x < -reach,
    ({ y }: Point): boolean => y < -reach,
    ({ x }: Point): boolean => x > width + reach,
    ({ y }: Point): boolean => y > height + reach,
  ];
  if (hidden.some((isBeyond) => corners.every(isBeyond))) return;
  const outward = (from: Point, to: Point): number => Math.atan2(from.x - to.x, to.y - from.y);
  context.beginPath();
  corners.forEach((corner, index) => {
    const start = outward(corners[(index || corners.length) - 1], corner);
    const end = outward(corner, corners[(index + 1) % corners.length]);
    // Rounding must not send the arc at a straight corner the whole way round.
    const turn = corners.length === 1 ? 2 * Math.PI : (end - start + 2 * Math.PI + 1e-6) % (2 * Math.PI);
    context.arc(corner.x, corner.y, reach, start, start + turn);
  });
  context.closePath();
  context.stroke();
}

function outlineAll(context: CanvasRenderingContext2D, sim: Sim, scene: Scene): void {
  const { canvas } = context;
  // Dimmed, so that an outline shows on art of its own colour.
  context.fillStyle = '#0007';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.lineWidth = 1.5 * devicePixelRatio;
  groupNames(sim).forEach((name, index) => {
    const at = transformOf(scene, name, canvas);
    context.strokeStyle = colorOf(index);
    for (const sprite of groupOf(sim, name)) outline(context, sprite, at);
  });
}

/** White on black shows against any backdrop. */
function drawRing(context: CanvasRenderingContext2D, sprite: ReadonlySprite, at: Transform): void {
  for (const [strokeStyle, width] of Object.entries({ black: 4, white: 2 })) {
    Object.assign(context, { strokeStyle, lineWidth: width * devicePixelRatio });
    outline(context, sprite, at, 5 * devicePixelRatio);
  }
}

/** Draws over a frame the shapes that sprites collide with, if asked, and a ring round the chosen one. */
export function drawOverlay(
  canvas: HTMLCanvasElement,
  sim: Sim,
  scene: Scene,
  hitboxes: boolean,
  chosenId: number,
): void {
  const context = canvas.getContext('2d')!;
  context.save();
  if (hitboxes) outlineAll(context, sim, scene);
  const chosen = findSprite(sim, chosenId);
  if (chosen) drawRing(context, chosen, transformOf(scene, chosen.group, canvas));
  context.restore();
}
