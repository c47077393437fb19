import { median, type Reading } from '../job';
import { Rules } from '../swarm/rules';

/** The WebGL workload: sprites of 4 by 4 that drift across this screen, and wrap at its edges. */
export const FIELD = { width: 960, height: 540 };
export const SIDE = 4;
export const COLOR = '#7dd3fc';
/** In the busy variant, every sprite is also tinted, turns this much a frame, and is sorted by y. */
export const TINT = '#ffa060';
export const SPIN = 0.05;

const WARM_UP_MS = 2000;
const UNTIMED_FRAMES = 2;
const LEAST_FRAMES = 15;
const LEAST_MS = 1000;

export interface Drifter {
  x: number;
  y: number;
  vx: number;
  vy: number;
  angle: number;
}

/** An entrant that is set up. A frame moves every sprite, and draws them. */
export interface Entrant {
  readonly gl: WebGLRenderingContext | WebGL2RenderingContext;
  frame(): void;
}

/** The same start for every entrant. */
export function drifters(sprites: number): Drifter[] {
  const rules = new Rules(10_000);
  return Array.from({ length: sprites }, (_, index) => ({
    x: (rules.position() / rules.side) * FIELD.width,
    y: (rules.position() / rules.side) * FIELD.height,
    vx: rules.velocity(),
    vy: rules.velocity(),
    angle: 1 + (index % 6),
  }));
}

export function blockImage(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  Object.assign(canvas.getContext('2d')!, { fillStyle: COLOR }).fillRect(0, 0, SIDE, SIDE);
  return canvas;
}

/** Reads the middle row of pixels, which waits for all that was queued. */
function readRow(gl: Entrant['gl']): Uint8Array {
  const row = new Uint8Array(4 * FIELD.width);
  gl.readPixels(0, FIELD.height / 2, FIELD.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
  return row;
}

/** Runs frames with their draw calls left out, since a software GPU allows too few for the compiler to settle. */
function warmUp({ gl, frame }: Entrant): void {
  const { drawElements } = gl;
  gl.drawElements = () => {};
  for (const began = performance.now(); performance.now() - began < WARM_UP_MS;) frame();
  gl.drawElements = drawElements;
}

/** The median milliseconds of a frame: the page's own thread alone, or with the wait for the GPU. */
function timeFrames(entrant: Entrant, withGpu: boolean): Reading {
  const times: number[] = [];
  warmUp(entrant);
  readRow(entrant.gl);
  const began = performance.now();
  while (times.length < UNTIMED_FRAMES + LEAST_FRAMES || performance.now() - began < LEAST_MS) {
    const start = performance.now();
    entrant.frame();
    const drawn = performance.now();
    const row = readRow(entrant.gl);
    times.push((withGpu ? performance.now() : drawn) - start);
    if (!row.some((byte, index) => index % 4 === 1 && byte > 100))
      throw new Error('The entrant drew no sprite');
  }
  return { value: median(times.slice(UNTIMED_FRAMES)) };
}

/** The two measurements of an entrant, by the names that rows ask for. */
export function measures(
  create: (sprites: number) => Entrant | Promise<Entrant>,
): Record<'thread' | 'whole', (sprites: number) => Promise<Reading>> {
  return {
    thread: async (sprites) => timeFrames(await create(sprites), false),
    whole: async (sprites) => timeFrames(await create(sprites), true),
  };
}
