import { max, type ImageBox, type Look } from '@tickwork/core';
import { Entry } from '../entry';
import { pngSize } from '../png-size';
import { readNamedFrames, readTags, type Animation } from './animations';
import { readFrames, type Frame } from './frames';

/** How a sheet's looks are to be made. */
export interface SheetOptions {
  /** Turns the image's path, as the sheet gives it, into a look's `src`. By default it stays as it is. */
  readonly src?: (imagePath: string) => string;
  /** Gives the image's bytes, so that a frame which lies outside a PNG is refused. */
  readonly read?: (imagePath: string) => Uint8Array;
  /** What to call the one look of an Aseprite sheet that has no tag. The default is its image's name. */
  readonly name?: string;
  /** The game's rate, which turns milliseconds into ticks. The default is 60. */
  readonly ticksPerSecond?: number;
  /** Scale with no smoothing. The default is true for Aseprite, and false for TexturePacker. */
  readonly pixelated?: boolean;
}

interface Settings {
  readonly src: string;
  readonly pixelated: boolean;
  /** Pixels of the image to a unit of the scene. */
  readonly density: number;
  readonly ticksPerSecond: number;
}

/** Aseprite's own default, for a frame that gives none. */
const USUAL_DURATION_MS = 100;

function paceOf(frames: readonly Frame[], ticksPerSecond: number): Pick<Look, 'ticksPerFrame' | 'durations'> {
  if (frames.length === 1 && frames[0].durationMs === undefined) return {};
  const durations = frames.map(({ durationMs = USUAL_DURATION_MS }) => (durationMs * ticksPerSecond) / 1000);
  const even = Number.isInteger(durations[0]) && durations.every((ticks) => ticks === durations[0]);
  return even ? { ticksPerFrame: durations[0] } : { durations };
}

/** Lays the frames pivot on pivot, in the smallest box that holds them all untrimmed. */
function lookOf({ frames, once }: Animation, { src, pixelated, density, ticksPerSecond }: Settings): Look {
  const furthest = (reach: (frame: Frame) => number): number =>
    frames.reduce((most, frame) => max(most, reach(frame)), -Infinity);
  const left = furthest(({ pivot }) => pivot.x);
  const top = furthest(({ pivot }) => pivot.y);
  const width = furthest((frame) => left - frame.pivot.x + frame.width);
  const height = furthest((frame) => top - frame.pivot.y + frame.height);
  const boxes = frames.map(({ box, trim, pivot }): ImageBox => {
    const [x, y] = [left - pivot.x + trim.x, top - pivot.y + trim.y];
    if (x === 0 && y === 0 && box.width === width && box.height === height) return box;
    return { ...box, into: [x / density, y / density, box.width / density, box.height / density] };
  });
  const anchor = { x: left / width, y: top / height };
  return {
    width: width / density,
    height: height / density,
    ...((anchor.x !== 0.5 || anchor.y !== 0.5) && { anchor }),
    ...paceOf(frames, ticksPerSecond),
    ...(once && { once }),
    frames: frames.map(() => []),
    image: { src, boxes, ...(pixelated && { pixelated }) },
  };
}

/** Whether parsed JSON is meant as a sheet, and not as a map. */
export function isSheet(json: unknown): boolean {
  return (
    typeof json === 'object' && json !== null && 'meta' in json && ('frames' in json || 'textures' in json)
  );
}

/**
 * Reads the parsed JSON that Aseprite or TexturePacker exports, as hash or array. It gives a look for each tag or
 * animation, and for each of TexturePacker's frames. A bad value throws an `InputError` with its path.
 *
 * An Aseprite sheet with no tag is one look. A tag with a repeat count stays on its last frame. Trimmed and rotated
 * frames are drawn whole and upright, and a sheet at scale 2 is drawn at half its size in pixels. To change a look's
 * pace, copy it: `{ ...art.walk, ticksPerFrame: 4, durations: undefined }`. A sheet may be 32,768 pixels each way,
 * and its tags may play 100,000 frames in all.
 */
export function readSheet(json: unknown, options: SheetOptions = {}): Record<string, Look> {
  const sheet = new Entry(json, '');
  const meta = sheet.child('meta');
  if (sheet.has('textures'))
    throw sheet.refuse('textures', 'a sheet exported as "JSON (Hash)" or "JSON (Array)"');
  const frames = readFrames(sheet, options.read && pngSize(options.read(meta.text('image'))));
  const imagePath = meta.text('image');
  const isAseprite = frames[0].durationMs !== undefined && !sheet.has('animations');
  const {
    name = imagePath.replace(/^.*[/\\]|\.\w+$/g, ''),
    pixelated = isAseprite,
    ticksPerSecond = 60,
  } = options;
  const animations = isAseprite ? readTags(meta, frames) : readNamedFrames(sheet, frames);
  if (animations.size === 0) animations.set(name, { frames });
  const density = meta.number('scale', 1, 1 / 64, 64);
  const settings = { src: options.src?.(imagePath) ?? imagePath, pixelated, density, ticksPerSecond };
  return Object.fromEntries([...animations].map(([key, animation]) => [key, lookOf(animation, settings)]));
}
