/** A size in pixels or in a scene's units. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Gradient {
  addColorStop(offset: number, color: string): void;
}

/** The part of a 2D context that the renderer uses, which browsers, `canvas` and `@napi-rs/canvas` all have. */
export interface Context2D {
  readonly canvas: Size;
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  globalCompositeOperation: string;
  imageSmoothingEnabled: boolean;
  imageSmoothingQuality?: string;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  shadowBlur: number;
  shadowColor: string;
  font: string;
  textAlign: string;
  textBaseline: string;
  save(): void;
  restore(): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  setLineDash(lengths: number[]): void;
  createLinearGradient(x0: number, y0: number, x1: number, y1: number): Gradient;
  createRadialGradient(x0: number, y0: number, r0: number, x1: number, y1: number, r1: number): Gradient;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(towardX: number, towardY: number, x: number, y: number): void;
  ellipse(x: number, y: number, rx: number, ry: number, angle: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  getImageData(x: number, y: number, width: number, height: number): { readonly data: Uint8ClampedArray };
  putImageData(pixels: object, x: number, y: number): void;
  measureText(text: string): { readonly width: number };
  strokeText(text: string, x: number, y: number, maxWidth?: number): void;
  drawImage(
    image: object,
    sourceX: number,
    sourceY: number,
    sourceWidth: number,
    sourceHeight: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
}

interface Surface {
  width: number;
  height: number;
  getContext(kind: '2d', settings?: object): Context2D;
}

/** Makes a blank canvas of the same make as a context's own, so that one can be drawn on the other. */
export function createLike(
  { canvas }: { readonly canvas: Size },
  width: number,
  height: number,
  settings?: object,
): Context2D {
  // Of all canvases, only a page's own cannot be made by its constructor.
  const page = (canvas as { ownerDocument?: { createElement(tag: 'canvas'): Surface } }).ownerDocument;
  const surface = page
    ? Object.assign(page.createElement('canvas'), { width, height })
    : new (canvas.constructor as new (width: number, height: number) => Surface)(width, height);
  return surface.getContext('2d', settings);
}
