import { InputError, unexpected, type Scene } from '@tickwork/core';
import {
  artSources,
  createRenderer,
  loadArt,
  type ArtSources,
  type Renderer,
  type Size,
} from '@tickwork/render-canvas';
import type { CanvasRenderingContext2D } from 'canvas';
import { locateFile, readAddress } from './addresses';
import { addFont } from './fonts';

/** The bounds past which a picture is refused. */
export const pictureLimits = {
  /** Pixels each way. */
  side: 8192,
  gifFrames: 3000,
  /** The pixels of all of a GIF's frames together. */
  gifPixels: 1_000_000_000,
} as const;

/** How large a picture is, and what it is drawn with. */
export interface PictureOptions {
  /** Pixels to each unit of the scene. The default is 1. */
  readonly scale?: number;
  /** The width in pixels, in place of `scale`. */
  readonly width?: number;
  /** Images, or the paths or `file:` URLs of image files, in place of the game's looks. */
  readonly art?: ArtSources;
  /** The folder that holds the files which the game names by a relative path. The default is `public`. */
  readonly publicDir?: string;
}

/** Loads the optional package `canvas`, which nothing but a picture needs. */
export async function loadCanvas(): Promise<typeof import('canvas')> {
  try {
    return await import('canvas');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const missing = code?.endsWith('MODULE_NOT_FOUND') && message.includes("'canvas'");
    throw new InputError(
      missing
        ? 'Pictures need the package "canvas", which is not installed. Run: npm install canvas'
        : `Pictures need the package "canvas", which does not load (${message.split('\n')[0]}). Run: npm rebuild canvas`,
    );
  }
}

/** The size in pixels of a picture of a scene or a game. */
export function pictureSize(screen: Size, { scale, width }: PictureOptions): Size {
  if (scale !== undefined && width !== undefined)
    throw new InputError('found both scale and width, expected one');
  const factor = width === undefined ? (scale ?? 1) : width / screen.width;
  const size = { width: Math.round(screen.width * factor), height: Math.round(screen.height * factor) };
  if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= pictureLimits.side)
    return size;
  throw unexpected(width ?? factor, `one that gives from 1 to ${pictureLimits.side} pixels each way`, {
    path: width === undefined ? 'scale' : 'width',
  });
}

/** A canvas in memory, and a renderer for it that has the images and fonts of a game or a scene. */
export async function createPictureCanvas(
  { width, height }: Size,
  subject: Partial<Pick<Scene, 'art' | 'fonts'>>,
  { art: hostArt, publicDir = 'public' }: PictureOptions,
): Promise<{ context: CanvasRenderingContext2D; renderer: Renderer }> {
  const { Canvas, loadImage, registerFont } = await loadCanvas();
  // Imported late, so that a server which only stores saves does not load a CSS parser.
  const { withCssColours } = await import('./colours');
  const locate = (src: string): string => locateFile(src, publicDir);
  // Given a string, `canvas` would also fetch addresses.
  const art = await loadArt(artSources(subject, hostArt, locate), async (address) =>
    loadImage(await readAddress(address)),
  );
  // A canvas knows only the fonts that were registered before it was made.
  for (const [family, src] of Object.entries(subject.fonts ?? {}))
    await addFont(family, locate(src), registerFont);
  const context = new (withCssColours(Canvas))(width, height).getContext('2d');
  return { context, renderer: createRenderer(context, { art }) };
}
