import { unexpected } from '../errors';
import { floor } from '../math/exact';
import type { ImageBox, Look } from './art';

/** How a plain sheet is cut into equal frames, which are numbered from 0, row by row. */
interface SheetGrid {
  /** The size of a frame, in the image's pixels. */
  readonly width: number;
  readonly height: number;
  /** How many frames a row of the sheet has. By default they are all in one row. */
  readonly columns?: number;
  /** Pixels round the sheet's edge, and between its frames. */
  readonly margin?: number;
  readonly spacing?: number;
}

/** What `imageLook` takes: how the image is cut, and how it plays. */
export interface ImageLookOptions
  extends SheetGrid, Pick<Look, 'ticksPerFrame' | 'durations' | 'once' | 'anchor' | 'stretch'> {
  /** Which frames to play, in order, or how many from the first. The default is 1. */
  readonly frames?: number | readonly number[];
  /** Units of the scene to a pixel of the image. The default is 1. */
  readonly scale?: number;
  /** Scale it with no smoothing. */
  readonly pixelated?: boolean;
}

/** Where a frame is in a plain sheet. */
function sheetBox({ width, height, columns, margin = 0, spacing = 0 }: SheetGrid, frame: number): ImageBox {
  const row = columns ? floor(frame / columns) : 0;
  const column = frame - row * (columns ?? 0);
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

/** A look made of an image, or of equal frames of a sheet. The image is named here, and loaded by whatever draws it. */
export function imageLook(src: string, options: ImageLookOptions): Look {
  const { width, height, columns, margin, spacing, frames = 1, scale = 1, pixelated, ...playing } = options;
  const need = (holds: boolean, key: keyof ImageLookOptions, expected: string): void => {
    if (!holds) throw unexpected(options[key], expected, { file: src.slice(0, 80), path: key });
  };
  const played = typeof frames === 'number' ? Array.from({ length: frames }, (_, frame) => frame) : frames;
  const { durations } = playing;
  need(width > 0, 'width', "a frame's width in pixels");
  need(height > 0, 'height', "a frame's height in pixels");
  need(scale > 0, 'scale', 'a number above 0');
  need(columns === undefined || (Number.isInteger(columns) && columns > 0), 'columns', 'a count from 1');
  need(
    played.length > 0 && played.every((frame) => Number.isInteger(frame) && frame >= 0),
    'frames',
    'a count from 1, or a list of frames numbered from 0',
  );
  need(
    !durations || (durations.length === played.length && durations.every((ticks) => ticks > 0)),
    'durations',
    `a number of ticks above 0 for each of ${played.length} frames`,
  );
  const boxes = played.map((frame) => sheetBox({ width, height, columns, margin, spacing }, frame));
  return {
    width: width * scale,
    height: height * scale,
    frames: boxes.map(() => []),
    image: { src, boxes, pixelated },
    ...playing,
  };
}
