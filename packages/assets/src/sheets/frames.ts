import type { ImageBox, Point } from '@tickwork/core';
import type { Entry } from './entry';

/** No canvas holds a larger image. */
const MOST_SIDE = 32_768;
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

function pixels(entry: Entry, absent?: number, least = 0): number {
  return entry.present || absent === undefined ? entry.number(least, MOST_SIDE) : absent;
}

function readBox(entry: Entry, imageSize: Entry): Frame['box'] {
  const frame = entry.get('frame');
  const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => pixels(frame.get(key)));
  const rotated = entry.get('rotated').flag();
  const [across, down] = ['w', 'h'].map((key) => pixels(imageSize.get(key), MOST_SIDE));
  if (x + (rotated ? height : width) > across || y + (rotated ? width : height) > down)
    throw frame.refuse(`a box inside the image, which is ${across} by ${down}`);
  return { x, y, width, height, ...(rotated && { rotated }) };
}

/** Aseprite keeps a pivot in a slice, each of whose keys holds from its frame on. The first slice with one counts. */
function readSlicePivots(slices: Entry): { readonly from: number; readonly pivot: Point }[] {
  const hasPivot = (key: Entry): boolean => key.get('pivot').present;
  const keys = slices.children().map((slice) => slice.get('keys').children().filter(hasPivot));
  return (keys.find(({ length }) => length > 0) ?? []).map((key) => {
    const [x, y] = ['x', 'y'].map(
      (axis) =>
        pixels(key.get('bounds').get(axis), 0, -MOST_SIDE) +
        pixels(key.get('pivot').get(axis), 0, -MOST_SIDE),
    );
    return { from: key.get('frame').number(0, Infinity, true), pivot: { x, y } };
  });
}

/** Tags count frames by position, which a tool that sorts a hash's keys would change. Aseprite's names number them. */
function inPlayOrder(entries: Entry[]): Entry[] {
  const names = entries.map(({ keys }) => String(keys.at(-1)).split(/(?<!\d)(\d+)(?=\D*$)/));
  const numbered = names.every(([stem, digits]) => digits && stem === names[0][0]);
  if (!numbered || !entries[0]?.get('duration').present) return entries;
  return [...entries.keys()]
    .sort((one, other) => +names[one][1] - +names[other][1])
    .map((index) => entries[index]);
}

/** Reads `frames`, which both editors write alike: as a hash by name, or as an array. */
export function readFrames(sheet: Entry): Frame[] {
  const meta = sheet.get('meta');
  const entries = inPlayOrder(sheet.get('frames').children());
  if (entries.length === 0) throw sheet.get('frames').refuse('at least one frame');
  const slicePivots = readSlicePivots(meta.get('slices'));
  let nextKey = 0;
  return entries.map((entry, index) => {
    const key = entry.keys.at(-1);
    const box = readBox(entry, meta.get('size'));
    const width = pixels(entry.get('sourceSize').get('w'), box.width, 1);
    const height = pixels(entry.get('sourceSize').get('h'), box.height, 1);
    const [x, y] = ['x', 'y'].map((axis) => pixels(entry.get('spriteSourceSize').get(axis), 0));
    if (x + box.width > MOST_SIDE || y + box.height > MOST_SIDE || width * height === 0)
      throw entry.refuse(`a frame of 1 to ${MOST_SIDE} pixels each way`);

    while (nextKey < slicePivots.length && slicePivots[nextKey].from <= index) nextKey++;
    const share = [entry.get('pivot'), entry.get('anchor')].find(({ present }) => present);
    const pivot = share
      ? { x: share.get('x').number(-64, 64) * width, y: share.get('y').number(-64, 64) * height }
      : (slicePivots[nextKey - 1]?.pivot ?? { x: width / 2, y: height / 2 });
    const duration = entry.get('duration');
    const filename = entry.get('filename');
    return {
      name: typeof key === 'string' ? key : filename.value ? filename.text() : String(index),
      box,
      width,
      height,
      trim: { x, y },
      pivot,
      durationMs: duration.present ? duration.number(1, MOST_DURATION_MS) : undefined,
    };
  });
}
