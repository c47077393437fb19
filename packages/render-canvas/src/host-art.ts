import { floor, formatPath, lookTicks, unexpected, type Look, type Scene } from '@tickwork/core';
import type { Size } from './surface';

/** An image cut into equal frames, which are numbered from 0, row by row. */
export interface SpriteSheet<Image = Size> {
  readonly image: Image;
  /** In the image's pixels. The default is the whole image's. */
  readonly frameWidth?: number;
  readonly frameHeight?: number;
  /** Pixels round the sheet's edge, and between its frames. */
  readonly margin?: number;
  readonly spacing?: number;
  /** Which frames to play, in order. The default is all. */
  readonly frames?: readonly number[];
  /** By default, one pass takes as long as one of the look that is replaced, or 6 ticks a frame for a still one. */
  readonly ticksPerFrame?: number;
  readonly once?: boolean;
  /** Scale it with no smoothing. */
  readonly pixelated?: boolean;
  /** The size to draw it at, in the scene's units. The default is that of the look that is replaced. */
  readonly width?: number;
  readonly height?: number;
}

/**
 * Loaded images, sheets or other looks, by the names of the looks that they replace; and loaded images by the `src`
 * that a look gives. An image is anything `drawImage` takes.
 */
export type HostArt = Readonly<Record<string, Size | SpriteSheet | Look | undefined>>;

/** A look as it is to be drawn, with the image of each frame if that has loaded. */
export interface ResolvedLook {
  readonly look: Look;
  readonly images?: readonly (Size | undefined)[];
}

/** Host art may go by a file's name, which a look or a picture can ask for. Any other unknown name is a slip. */
export const FILE_NAME = /[./\\]/;

export function isLook(art: unknown): art is Look {
  return Array.isArray((art as Partial<Look> | undefined)?.frames?.[0]);
}

export function asSheet<Image extends Size | string>(art: Image | SpriteSheet<Image>): SpriteSheet<Image> {
  return typeof art === 'object' && 'image' in art ? (art as SpriteSheet<Image>) : { image: art as Image };
}

/** Turns a host's sheet into a look like any other, whose image goes by the sheet's own name. */
function lookOfSheet(name: string, sheet: SpriteSheet, replaced: Look): Look {
  const { image, pixelated, margin = 0, spacing = 0 } = sheet;
  const place = (...keys: unknown[]): { path: string } => ({ path: formatPath([name, ...keys], 'art') });
  if (!(image?.width > 0 && image.height > 0)) throw unexpected(image, 'an image that has loaded', place());
  const cut = (side: 'width' | 'height', key: 'frameWidth' | 'frameHeight'): number[] => {
    const size = sheet[key] ?? image[side] - 2 * margin;
    if (!(size >= 1 && size <= image[side] - margin))
      throw unexpected(size, `1 to the image's ${side}, ${image[side] - margin}`, place(key));
    return [size, floor((image[side] - margin + spacing) / (size + spacing))];
  };
  const [width, columns] = cut('width', 'frameWidth');
  const [height, rows] = cut('height', 'frameHeight');
  const count = columns * rows;
  const { frames = Array.from({ length: count }, (_, frame) => frame) } = sheet;
  if (frames.length === 0) throw unexpected(frames, 'at least one frame', place('frames'));
  const boxes = frames.map((frame, index) => {
    if (!Number.isInteger(frame) || frame < 0 || frame >= count)
      throw unexpected(frame, `a frame from 0 to ${count - 1}`, place('frames', index));
    const [column, row] = [frame % columns, floor(frame / columns)];
    return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
  });
  const { length } = replaced.frames;
  return {
    width: sheet.width ?? replaced.width,
    height: sheet.height ?? replaced.height,
    stretch: replaced.stretch && sheet.width === undefined && sheet.height === undefined,
    anchor: replaced.anchor,
    frames: boxes.map(() => []),
    image: { src: name, boxes, pixelated: pixelated ?? replaced.image?.pixelated },
    ticksPerFrame: sheet.ticksPerFrame ?? (length > 1 ? lookTicks(replaced) / boxes.length : undefined),
    durations: sheet.ticksPerFrame || length !== boxes.length ? undefined : replaced.durations,
    once: sheet.once ?? replaced.once,
  };
}

/** The game's look of this name, or what the host has under `source` to replace it. */
export function resolveLook(art: Scene['art'], hostArt: HostArt, name: string, source = name): ResolvedLook {
  if (!Object.hasOwn(art, name))
    throw unexpected(name, `one of the game's looks: ${Object.keys(art).join(', ')}`, { path: 'art' });
  // A look may be named after its own image, which does not then replace it.
  const given = source === art[name].image?.src ? undefined : hostArtFor(hostArt, source);
  const look = !given ? art[name] : isLook(given) ? given : lookOfSheet(source, asSheet(given), art[name]);
  const files = look.image?.boxes.map(({ src = look.image?.src }) => hostArtFor(hostArt, src));
  return { look, images: files?.map((file) => file && asSheet<Size>(file).image) };
}

export function hostArtFor(hostArt: HostArt, name: string | undefined): HostArt[string] {
  return name !== undefined && Object.hasOwn(hostArt, name) ? hostArt[name] : undefined;
}
