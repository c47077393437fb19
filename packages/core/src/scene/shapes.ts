/** A CSS colour, or a gradient in the shape's own coordinates. Stops are `[offset from 0 to 1, colour]`. */
export type Paint =
  | string
  | {
      readonly linear: readonly [x0: number, y0: number, x1: number, y1: number];
      readonly stops: readonly (readonly [number, string])[];
    }
  | {
      readonly radial: readonly [x: number, y: number, radius: number];
      readonly stops: readonly (readonly [number, string])[];
    };

/** How a shape is painted. With neither a fill nor a stroke it is filled white. */
export interface Style {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** 1 by default. */
  readonly lineWidth?: number;
  /** The lengths of dashes and gaps in turn. */
  readonly dash?: readonly number[];
  readonly opacity?: number;
  /** Radians clockwise about the shape's `(x, y)`. */
  readonly angle?: number;
  /** The radius of a halo in the shape's colour. Free in art, which is baked, but slow in a view. */
  readonly glow?: number;
}

/** A shape's own coordinates have their origin at its `(x, y)`, which is `(0, 0)` if left out. */
interface Placed extends Style {
  readonly x?: number;
  readonly y?: number;
}

/** A rectangle about its centre, with corners rounded by `radius`. */
export interface RectShape extends Placed {
  readonly type: 'rect';
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
}

/** A circle; an ellipse with `radiusY`; an arc with `from` and `to`, which `wedge` joins to the centre. */
export interface CircleShape extends Placed {
  readonly type: 'circle';
  readonly radius: number;
  readonly radiusY?: number;
  readonly from?: number;
  readonly to?: number;
  readonly wedge?: boolean;
}

/** A polygon through `points`, given as x and y in turn; a line if `open`. */
export interface PathShape extends Placed {
  readonly type: 'path';
  readonly points: readonly number[];
  readonly open?: boolean;
  /** Curves through the middles of the edges, pulled toward the points. Repeat a point to keep it sharp. */
  readonly smooth?: boolean;
}

/** Plain text, in which `\n` starts a new line. With both a `fill` and a `stroke`, it is outlined. */
export interface TextShape extends Placed {
  readonly type: 'text';
  readonly text: string;
  /** 16 by default. */
  readonly size?: number;
  /** `center` by default. */
  readonly align?: 'left' | 'center' | 'right';
  /** Which part of all its lines is at `y`; `middle` by default. */
  readonly verticalAlign?: 'top' | 'middle' | 'bottom';
  /** Lines are broken between words to fit this width. */
  readonly wrap?: number;
  /** From one line to the next, as a multiple of the size; 1.25 by default. */
  readonly lineHeight?: number;
  readonly bold?: boolean;
  /** One of the game's `fonts`, or a CSS font family. The default is the game's first, or else the system's. */
  readonly font?: string;
  /** A longer line is squeezed to fit. */
  readonly maxWidth?: number;
}

/** What both art and scenes are drawn from. */
export type Shape = RectShape | CircleShape | PathShape | TextShape;
