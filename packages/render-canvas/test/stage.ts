import { block, createSim, defineGame, disc } from '@tickwork/core';
import { createRenderer } from '@tickwork/render-canvas';
import { createCanvas } from 'canvas';

export const [RED, GREEN, BLUE, BLACK, WHITE] = ['#ff0000', '#00ff00', '#0000ff', '#000000', '#ffffff'];

const square = (fill) => [{ type: 'rect', width: 10, height: 10, fill }];

const art = {
  red: block(RED),
  green: block(GREEN),
  ball: disc(GREEN),
  blink: { width: 10, height: 10, ticksPerFrame: 2, frames: [square(RED), square(GREEN)] },
  flag: { width: 20, height: 4, frames: [[{ type: 'rect', x: 5, width: 10, height: 4, fill: RED }]] },
  corner: { width: 20, height: 20, frames: [[{ ...square(RED)[0], x: 5, y: -5 }]] },
  lamp: { width: 10, height: 10, frames: [[{ ...square(RED)[0], glow: 8 }]] },
};

/** An image with a pixel for each letter: red, green, blue or white. Any other is clear. */
export function pixelArt(rows) {
  const colors = { r: RED, g: GREEN, b: BLUE, w: WHITE };
  return imageOf(rows.map((row) => [...row].map((letter) => colors[letter] ?? 'transparent')));
}

export const strip = (...colors) => imageOf([colors]);

function imageOf(rows) {
  const canvas = createCanvas(rows[0].length, rows.length);
  const context = canvas.getContext('2d');
  rows.forEach((row, y) =>
    row.forEach((fillStyle, x) => Object.assign(context, { fillStyle }).fillRect(x, y, 1, 1)),
  );
  return canvas;
}

export function colorAt(context, x, y) {
  const [red, green, blue, alpha] = context.getImageData(x, y, 1, 1).data;
  return alpha === 0 ? 'clear' : `#${(2 ** 24 + (red << 16) + (green << 8) + blue).toString(16).slice(1)}`;
}

/** The box, as left, top, width and height, of the pixels that have exactly this colour. */
export function boxOf(context, color) {
  const { width, height } = context.canvas;
  const pixels = Buffer.from(context.getImageData(0, 0, width, height).data.buffer);
  const wanted = parseInt(`${color.slice(1)}ff`, 16);
  const box = { left: width, top: height, right: -1, bottom: -1 };
  for (let at = 0; at < width * height; at++) {
    if (pixels.readUInt32BE(at * 4) !== wanted) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(box, { left: Math.min(box.left, x), top: Math.min(box.top, y) });
    Object.assign(box, { right: Math.max(box.right, x), bottom: y });
  }
  return box.right < 0 ? null : [box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1];
}

/** A game of 120 by 120 whose sprites move by their velocities, on a canvas of its own. */
export function stage({
  sprites = [],
  view = (w, draw) => draw.sprites(w.things),
  size = [120, 120],
  make = createCanvas,
  looks = {},
  update = (w) => {
    w.things.move();
    w.things.wrap(120, 120);
  },
  ...options
} = {}) {
  const game = defineGame({
    id: 'stage',
    width: 120,
    height: 120,
    art: { ...art, ...looks },
    groups: { things: { look: 'red', width: 10 } },
    start: (w) => sprites.forEach((fields) => w.things.spawn(fields)),
    update,
    view,
  });
  const sim = createSim(game);
  const context = make(...size).getContext('2d');
  const renderer = createRenderer(context, options);
  return {
    sim,
    context,
    renderer,
    draw: (how?) => renderer.draw(sim.scene(), how),
    step() {
      renderer.remember(sim.scene());
      sim.step();
    },
    at: (x, y) => colorAt(context, x, y),
    box: (color) => boxOf(context, color),
  };
}

export function drawn(options) {
  const made = stage(options);
  made.draw();
  return made;
}
