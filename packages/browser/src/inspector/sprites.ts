import type { Point, ReadonlyGroup, ReadonlySprite, Scene, Sim } from '@tickwork/core';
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
function transformOf(scene: Scene, group: string, canvas: Size): Transform {
  const layer = scene.layers.find(({ items }) =>
    items.some((item) => item.type === 'sprites' && item.group.stores.some(({ name }) => name === group)),
  );
  return layerTransform(scene, layer ?? 1, viewportOf(scene, canvas));
}

function sizeOf({ game }: Sim, { group, width, height }: ReadonlySprite): Size & { round: boolean } {
  const round = game.groups?.[group].shape === 'circle';
  return { width, height: round ? width : height, round };
}

/** The id of the sprite at a point of the screen, or 0. Of several, it is the one whose centre is nearest. */
export function spriteAt(sim: Sim, scene: Scene, point: Point): number {
  let best = { id: 0, outside: PICK_REACH, away: Infinity };
  for (const name of groupNames(sim)) {
    const transform = transformOf({ ...scene, fit: undefined }, name, scene);
    const { x, y } = canvasToScreen(transform, point);
    for (const sprite of groupOf(sim, name)) {
      const { width, height } = sizeOf(sim, sprite);
      const [across, down] = [Math.abs(x - sprite.x), Math.abs(y - sprite.y)];
      const outside = Math.max(0, across - width / 2, down - height / 2) * transform.scale;
      const away = Math.hypot(across, down);
      if (outside < best.outside || (outside === best.outside && away < best.away))
        best = { id: sprite.id, outside, away };
    }
  }
  return best.id;
}

function outline(
  context: CanvasRenderingContext2D,
  sim: Sim,
  sprite: ReadonlySprite,
  at: Transform,
  margin = 0,
): void {
  const { width, height, round } = sizeOf(sim, sprite);
  const [x, y] = [at.x + sprite.x * at.scale, at.y + sprite.y * at.scale];
  // A sprite with no size shows as a dot.
  const [reachX, reachY] = [width, height].map((side) => Math.max(1, (side * at.scale) / 2) + margin);
  if (
    x + reachX < 0 ||
    y + reachY < 0 ||
    x - reachX > context.canvas.width ||
    y - reachY > context.canvas.height
  )
    return;
  context.beginPath();
  if (round) context.arc(x, y, reachX, 0, 2 * Math.PI);
  else context.rect(x - reachX, y - reachY, 2 * reachX, 2 * reachY);
  context.stroke();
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
  // Dimmed, so that an outline shows on art of its own colour.
  context.fillStyle = '#0007';
  if (hitboxes) context.fillRect(0, 0, canvas.width, canvas.height);
  context.lineWidth = 1.5 * devicePixelRatio;
  for (const [index, name] of hitboxes ? groupNames(sim).entries() : []) {
    const at = transformOf(scene, name, canvas);
    context.strokeStyle = colorOf(index);
    for (const sprite of groupOf(sim, name)) outline(context, sim, sprite, at);
  }
  const chosen = findSprite(sim, chosenId);
  // White on black shows against any backdrop.
  for (const [strokeStyle, width] of chosen
    ? ([
        ['#000', 4],
        ['#fff', 2],
      ] as const)
    : []) {
    Object.assign(context, { strokeStyle, lineWidth: width * devicePixelRatio });
    outline(context, sim, chosen!, transformOf(scene, chosen!.group, canvas), 5 * devicePixelRatio);
  }
  context.restore();
}
