import { floor, max, min, round } from './math/exact';
import type { Rectangle } from './sprites/types';

type Size = Readonly<Pick<Rectangle, 'width' | 'height'>>;
type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** A rectangle, with its four edges worked out. */
export interface Area extends Readonly<Rectangle>, Edges {}

/** The space that a host has for a game, in CSS pixels. */
export interface SceneRoom extends Size {
  /**
   * `expand`, the default, shows more than the game's own screen, up to its `expandsTo`. `letterbox` shows just that
   * screen. `pixels` does too, with a whole number of device pixels to a unit.
   */
  readonly fit?: 'expand' | 'letterbox' | 'pixels';
  /** How much of each side a notch or a rounded corner may hide. */
  readonly insets?: Edges;
  /** Device pixels to a CSS pixel; 1 by default. */
  readonly pixelRatio?: number;
}

/** How a scene lies in its room. A point `p` of the screen lands at `p * scale + (x, y)`. */
export interface Fit {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** What shows, in the screen's units. */
  readonly visible: Area;
  /** The part of that which is clear of the room's insets. */
  readonly safeArea: Area;
}

/** The sizes that a game declares. */
export interface ScreenSizes extends Size {
  readonly expandsTo?: Size;
}

const NO_INSETS: Edges = { left: 0, top: 0, right: 0, bottom: 0 };
/** A room whose shorter side is under this many CSS pixels is that of a phone. */
const COMPACT_BELOW = 500;

export function areaOf({ x, y, width, height }: Rectangle): Area {
  const [left, top] = [x - width / 2, y - height / 2];
  return { x, y, width, height, left, top, right: left + width, bottom: top + height };
}

/** The most of a game that can ever show, which is also where its pointer can be. */
export function boundsOf(game: ScreenSizes, { width, height }: Size = game.expandsTo ?? game): Area {
  return areaOf({ x: game.width / 2, y: game.height / 2, width, height });
}

/** Which way a phone is held, if this room is as small and as long as one. */
export function compactShape({ width, height }: SceneRoom): 'portrait' | 'landscape' | false {
  if (min(width, height) >= COMPACT_BELOW) return false;
  return height >= 1.3 * width ? 'portrait' : width >= 1.6 * height && 'landscape';
}

/**
 * Makes a part of a game's screen as large as fits between a room's insets, and centres it there. What lies around
 * it shows as far as `most`.
 */
export function fitInRoom(room: SceneRoom, part: Rectangle, most: Area): Fit {
  const { insets = NO_INSETS, pixelRatio = 1 } = room;
  const width = max(1, room.width - insets.left - insets.right);
  const height = max(1, room.height - insets.top - insets.bottom);
  const largest = min(width / part.width, height / part.height);
  const scale = (room.fit === 'pixels' && floor(largest * pixelRatio) / pixelRatio) || largest;
  const onPixel = (place: number): number => round(place * pixelRatio) / pixelRatio;
  const x = onPixel(insets.left + width / 2 - part.x * scale);
  const y = onPixel(insets.top + height / 2 - part.y * scale);

  function within(margins: Edges): Area {
    const left = max(most.left, (margins.left - x) / scale);
    const top = max(most.top, (margins.top - y) / scale);
    const right = min(most.right, (room.width - margins.right - x) / scale);
    const bottom = min(most.bottom, (room.height - margins.bottom - y) / scale);
    return areaOf({
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    });
  }
  // Rounding the place must not shave a sliver off a part that shows whole and alone.
  if (most.width <= part.width && most.height <= part.height)
    return { x, y, scale, visible: most, safeArea: most };
  return { x, y, scale, visible: within(NO_INSETS), safeArea: within(insets) };
}
