import { loadSim, type Point, type Scene, type Sim } from '@tickwork/core';
import { findSprite, transformOf } from '../inspector/sprites';
import { playOn, type Recorded } from './recorded-input';

/** More of the future than this would be a tangle. */
const SECONDS_AHEAD = 5;

/** Where a sprite goes under recorded input, from the tick at which `sim` stands. */
export class PathAhead {
  private readonly save: string;
  private traced: { readonly id: number; readonly points: Point[] } | undefined;

  constructor(
    private readonly sim: Pick<Sim, 'game' | 'save'>,
    private readonly future: readonly Recorded[],
  ) {
    this.save = sim.save();
  }

  of(id: number): readonly Point[] {
    if (this.traced?.id !== id) this.traced = { id, points: this.trace(id) };
    return this.traced.points;
  }

  private trace(id: number): Point[] {
    const sim = loadSim(this.sim.game, this.save);
    const lastTick = sim.tick + SECONDS_AHEAD * sim.game.ticksPerSecond;
    const steps = playOn(sim, this.future);
    const points: Point[] = [];
    try {
      do {
        const sprite = findSprite(sim, id);
        if (sprite) points.push({ x: sprite.x, y: sprite.y });
        else if (points.length > 0) break;
      } while (sim.tick < lastTick && !steps.next().done);
    } catch {
      // The old path of a run that crashed ends at the crash.
    }
    return points;
  }
}

/** Draws a sprite's path before an edit as a dashed white line, and after it as a solid green one. */
export function drawPaths(
  canvas: HTMLCanvasElement,
  scene: Scene,
  group: string,
  paths: { readonly before: readonly Point[]; readonly after: readonly Point[] },
): void {
  const context = canvas.getContext('2d')!;
  const at = transformOf(scene, group, canvas);
  const pixel = devicePixelRatio;
  context.save();
  context.lineJoin = 'round';
  for (const [points, color, dashes] of [
    [paths.after, '#4ade80', []],
    [paths.before, '#fff', [5 * pixel, 5 * pixel]],
  ] as const) {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(at.x + x * at.scale, at.y + y * at.scale);
    context.setLineDash(dashes);
    // A dark edge shows against any backdrop.
    Object.assign(context, { strokeStyle: '#000', lineWidth: 4 * pixel }).stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: 2 * pixel }).stroke();
  }
  context.restore();
}
