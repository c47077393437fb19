import type { Scene } from '@tickwork/core';
import { createPictureCanvas, loadCanvas, pictureSize, type PictureOptions } from './picture-canvas';
import { holdStill } from './still';

const GAP = 8;
const CAPTION_HEIGHT = 32;

/** How to draw two scenes side by side. The size is that of each. */
export interface ComparisonOptions extends PictureOptions {
  /** What is written above the left scene and the right. */
  readonly labels?: readonly [string, string];
}

async function paint(scene: Scene, options: PictureOptions): Promise<import('canvas').Canvas> {
  const size = pictureSize(scene, options);
  const still = holdStill(scene);
  const { context, renderer } = await createPictureCanvas(size, scene, options);
  renderer.draw(still);
  return context.canvas;
}

/** Draws a scene, as it is at the call, and gives the bytes of a PNG. It needs the package `canvas`. */
export async function renderPng(scene: Scene, options: PictureOptions = {}): Promise<Buffer> {
  return (await paint(scene, options)).toBuffer('image/png');
}

/** Draws two scenes side by side, and gives the bytes of a PNG. It needs the package `canvas`. */
export async function renderComparison(
  left: Scene,
  right: Scene,
  options: ComparisonOptions = {},
): Promise<Buffer> {
  const { labels } = options;
  const halves = await Promise.all([paint(left, options), paint(right, options)]);
  const top = labels ? CAPTION_HEIGHT : 0;
  const { createCanvas } = await loadCanvas();
  const canvas = createCanvas(
    halves[0].width + GAP + halves[1].width,
    top + Math.max(halves[0].height, halves[1].height),
  );
  const context = canvas.getContext('2d');
  context.fillStyle = '#e2e8f0';
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, {
    fillStyle: '#0f172a',
    font: 'bold 16px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  halves.forEach((half, side) => {
    const x = side * (halves[0].width + GAP);
    context.drawImage(half, x, top);
    if (labels) context.fillText(labels[side], x + half.width / 2, top / 2, half.width);
  });
  return canvas.toBuffer('image/png');
}
