// The palette, and what the sheets and the tileset are painted with.
import { createCanvas } from 'canvas';

// prettier-ignore
export const PALETTE = {
  k: '#0e0b1e', w: '#fff6e0', b: '#d9d0b8', B: '#9a8f86', s: '#ffcfa3', y: '#ffd75e', o: '#f5933a',
  r: '#ec4a55', R: '#9c2748', g: '#9bd45f', G: '#569a4f', c: '#8af0f0', C: '#3aa3d9', u: '#2a559e',
  v: '#c084f5', V: '#7a48bf', x: '#432a73', n: '#a8683f', N: '#66402f', i: '#a9b1d1', I: '#6f769e',
  j: '#4b4f75', J: '#31324f', e: '#1b2f36', E: '#213a3d', f: '#2d4f47', d: '#332f3d', D: '#3f3947',
};

/** Completes rows that hold the left half of a figure. */
export const mirrored = (rows) => rows.replace(/\S+/g, (row) => row + [...row].reverse().join(''));

/** Swaps palette letters, as in `{ r: 'C' }`. */
export const recoloured = (rows, swaps) => rows.replace(/\w/g, (letter) => swaps[letter] ?? letter);

/** Paints parts, each `[left, top, rows]`, where spaces separate rows of palette letters. */
export function picture(width, height, parts) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  for (const [left, top, rows] of parts)
    for (const [y, row] of rows.trim().split(/\s+/).entries())
      for (const [x, letter] of [...row].entries()) {
        if (letter === '.') continue;
        context.fillStyle = PALETTE[letter];
        context.fillRect(left + x, top + y, 1, 1);
      }
  return canvas;
}

/** Rows of letters from a function of the offset from the centre. */
export function plotted(size, letterAt) {
  const offsets = Array.from({ length: size }, (_, index) => index - (size - 1) / 2);
  return offsets.map((y) => offsets.map((x) => letterAt(x, y) || '.').join('')).join(' ');
}

/** A dark line round a figure keeps it readable in a crowd. */
export function outlined(figure) {
  const canvas = createCanvas(figure.width, figure.height);
  const context = canvas.getContext('2d');
  for (const step of [-1, 1]) {
    context.drawImage(figure, step, 0);
    context.drawImage(figure, 0, step);
  }
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = PALETTE.k;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = 'source-over';
  context.drawImage(figure, 0, 0);
  return canvas;
}

/** Lays pictures of one size in rows, and gives the PNG. */
export function sheetPng(pictures, columns) {
  const [{ width, height }] = pictures;
  const canvas = createCanvas(columns * width, Math.ceil(pictures.length / columns) * height);
  for (const [index, each] of pictures.entries())
    canvas.getContext('2d').drawImage(each, (index % columns) * width, Math.floor(index / columns) * height);
  return canvas.toBuffer('image/png', { compressionLevel: 9 });
}
