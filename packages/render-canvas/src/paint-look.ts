import { max, round, type ImageBox, type Look, type Scene, type Shape } from '@tickwork/core';
import type { ResolvedLook } from './host-art';
import { paintShape } from './shapes';
import { createLike, type Context2D, type Size } from './surface';

/** All that decides a look's pixels. */
export interface LookRecipe extends ResolvedLook {
  readonly fonts: Scene['fonts'];
  readonly tint?: string;
  readonly flash?: string;
}

/** Where a look's box lies on a page, with the margins around it that hold its glow. */
export interface Bounds extends Size {
  readonly x: number;
  readonly y: number;
  readonly marginX: number;
  readonly marginY: number;
}

/** Each copy of a picture onto itself squares its transparency, and this many leave none that shows. */
const DOUBLINGS = 6;

function copy(page: Context2D, image: Size, x = 0, y = 0, { width, height } = image): void {
  page.drawImage(image, 0, 0, image.width, image.height, x, y, width, height);
}

function clearColour(page: Context2D, hex: string): void {
  const key = parseInt(hex.slice(1), 16);
  const pixels = page.getImageData(0, 0, page.canvas.width, page.canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4)
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
  page.putImageData(pixels, 0, 0);
}

/** One frame, upright and untrimmed, on a canvas of its own, where smoothing cannot reach the frames beside it. */
function cutOut(like: Context2D, look: Look, image: Size, box: ImageBox): Size {
  const { x, y, width, height, rotated, into } = box;
  const key = look.image?.transparent;
  // A whole image is left as it is, so that a vector one stays sharp.
  if (width === image.width && height === image.height && !into && !rotated && !key) return image;
  const [left, top, wide, high] = into ?? [0, 0, look.width, look.height];
  const across = (units: number): number => round((units * width) / wide);
  const down = (units: number): number => round((units * height) / high);
  const cut = createLike(like, max(1, across(look.width)), max(1, down(look.height)));
  if (rotated) cut.setTransform(0, -1, 1, 0, across(left), down(top) + height);
  else cut.setTransform(1, 0, 0, 1, across(left), down(top));
  const stored = rotated ? ([height, width] as const) : ([width, height] as const);
  cut.drawImage(image, x, y, ...stored, 0, 0, ...stored);
  if (key) clearColour(cut, key);
  return cut.canvas;
}

function paintPlain(
  page: Context2D,
  { look, images, fonts }: LookRecipe,
  frame: number,
  bounds: Bounds,
): void {
  const { x, y, width, height } = bounds;
  const box = look.image?.boxes[frame];
  const image = images?.[frame];
  if (box?.width === 0 || box?.height === 0) return;
  if (box && image && box.x < image.width && box.y < image.height) {
    page.imageSmoothingEnabled = !look.image.pixelated;
    page.imageSmoothingQuality = 'high';
    return copy(page, cutOut(page, look, image, box), x, y, bounds);
  }
  let shapes: readonly Shape[] = look.frames[frame] ?? [];
  // A frame whose image is missing must not leave its sprite unseen.
  if (box && shapes.length === 0)
    shapes = [{ type: 'rect', width: look.width, height: look.height, fill: '#f0f8' }];
  const centre = { x: x + width / 2, y: y + height / 2, scale: width / look.width };
  for (const shape of shapes) paintShape(page, shape, centre, fonts, height / look.height);
}

/** Fills all that the context's clip lets through. */
function flood(page: Context2D, operation: string, color: string): void {
  page.setTransform(1, 0, 0, 1, 0, 0);
  page.globalAlpha = 1;
  page.globalCompositeOperation = operation;
  page.fillStyle = color;
  page.fillRect(0, 0, page.canvas.width, page.canvas.height);
}

/**
 * The blend mode "multiply" leaves the bare tint where a picture is clear, which would fringe its soft edges. So the
 * picture is made opaque, multiplied, and then given its transparency back.
 */
function tinted(plain: Context2D, tint: string): Size {
  const page = createLike(plain, plain.canvas.width, plain.canvas.height);
  copy(page, plain.canvas);
  for (let doubled = 0; doubled < DOUBLINGS; doubled++) copy(page, page.canvas);
  flood(page, 'multiply', tint);
  page.globalCompositeOperation = 'destination-in';
  copy(page, plain.canvas);
  return page.canvas;
}

/** Paints one frame of a look on a clear part of a page, and leaves the context as it was. */
export function paintLook(page: Context2D, recipe: LookRecipe, frame: number, bounds: Bounds): void {
  const { x, y, marginX, marginY } = bounds;
  const outer = [bounds.width + 2 * marginX, bounds.height + 2 * marginY] as const;
  page.save();
  page.beginPath();
  page.rect(x - marginX, y - marginY, ...outer);
  page.clip();
  if (recipe.tint) {
    const plain = createLike(page, ...outer);
    paintPlain(plain, recipe, frame, { ...bounds, x: marginX, y: marginY });
    copy(page, tinted(plain, recipe.tint), x - marginX, y - marginY);
  } else paintPlain(page, recipe, frame, bounds);
  // Porter-Duff "atop": the colour lands only where the look has already painted.
  if (recipe.flash) flood(page, 'source-atop', recipe.flash);
  page.restore();
}
