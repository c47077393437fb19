import type { ImageBox, Point } from '@tickwork/core';
import type { Entry } from '../entry';
import type { ImageSize } from '../png-size';

/** No canvas holds a larger image. */
const MOST_SIDE = 32_768;
/** In frames' widths or heights. */
const FURTHEST_PIVOT = 64;
/** Aseprite's own bound. */
const MOST_DURATION_MS = 65_535;

/** One frame of a sheet, all in pixels. */
export interface Frame {
  readonly name: string;
  readonly box: Omit<ImageBox, 'into'>;
  /** Its size before it was trimmed. */
  readonly width: number;
  readonly height: number;
  /** How much was trimmed from its left and its top. */
  readonly trim: Point;
  /** From the top left corner of the untrimmed frame. */
  readonly pivot: Point;
  readonly durationMs?: number;
}

function pixels(entry: Entry, key: string, fallback?: number, least = 0): number {
  return entry.number(key, fallback, least, MOST_SIDE);
}

function readBox(entry: Entry, across: number, down: number): Frame['box'] {
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => pixels(entry.child('frame'), key));
  const rotated = entry.flag('rotated');
  if (x + (rotated ? height : width) > across || y + (rotated ? width : height) > down)
    throw entry.refuse('frame', `a box inside the image, which is ${across} by ${down}`);
  return { x, y, width, height, ...(rotated && { rotated }) };
}

/** Aseprite keeps a pivot in a slice, each of whose keys holds from its frame on. The first slice with one counts. */
function readSlicePivots(meta: Entry): { readonly from: number; readonly pivot: Point }[] {
  const keys = meta
    .children('slices')
    .map((slice) => slice.children('keys').filter((key) => key.has('pivot')));
  return (keys.find(({ length }) => length > 0) ?? []).map((key) => {
    const [x, y] = ['x', 'y'].map(
      (axis) =>
        pixels(key.child('bounds'), axis, 0, -MOST_SIDE) + pixels(key.child('pivot'), axis, 0, -MOST_SIDE),
    );
    return { from: key.whole('frame'), pivot: { x, y } };
  });
}

/** Tags count frames by position, which a tool that sorts a hash's keys would change. Aseprite's names number them. */
function inPlayOrder(names: readonly string[]): readonly string[] {
  const parts = names.map((name) => name.split(/(?<!\d)(\d+)(?=\D*$)/));
  if (!parts.every(([stem, digits]) => digits && stem === parts[0][0])) return names;
  return [...names.keys()]
    .sort((one, other) => +parts[one][1] - +parts[other][1])
    .map((index) => names[index]);
}

/** Both editors write `frames` alike: as an array, or as a hash by name. */
function namedEntries(sheet: Entry): [name: string, entry: Entry][] {
  if (Array.isArray(sheet.raw('frames')))
    return sheet.children('frames').map((entry, index) => [entry.text('filename', '') || `${index}`, entry]);
  const hash = sheet.child('frames');
  return inPlayOrder(hash.names()).map((name) => [name, hash.child(name)]);
}

/** Reads a sheet's frames, of which there is at least one. The image's real size counts over the sheet's note of it. */
export function readFrames(sheet: Entry, realSize: ImageSize | undefined): Frame[] {
  const meta = sheet.child('meta');
  const entries = namedEntries(sheet);
  if (entries.length === 0) throw sheet.refuse('frames', 'at least one frame');
  const [notedWidth, notedHeight] = ['w', 'h'].map((key) => pixels(meta.child('size'), key, MOST_SIDE));
  const slicePivots = readSlicePivots(meta);
  let nextKey = 0;
  return entries.map(([name, entry], index) => {
    const box = readBox(entry, realSize?.width ?? notedWidth, realSize?.height ?? notedHeight);
    const width = pixels(entry.child('sourceSize'), 'w', box.width, 1);
    const height = pixels(entry.child('sourceSize'), 'h', box.height, 1);
    const [x, y] = ['x', 'y'].map((axis) => pixels(entry.child('spriteSourceSize'), axis, 0));

    while (nextKey < slicePivots.length && slicePivots[nextKey].from <= index) nextKey++;
    const pivotKey = ['pivot', 'anchor'].find((key) => entry.has(key));
    const share = (axis: string): number =>
      entry.child(pivotKey!).number(axis, undefined, -FURTHEST_PIVOT, FURTHEST_PIVOT);
    const pivot = pivotKey
      ? { x: share('x') * width, y: share('y') * height }
      : (slicePivots[nextKey - 1]?.pivot ?? { x: width / 2, y: height / 2 });
    const durationMs = entry.has('duration')
      ? entry.number('duration', undefined, 1, MOST_DURATION_MS)
      : undefined;
    return { name, box, width, height, trim: { x, y }, pivot, durationMs };
  });
}
