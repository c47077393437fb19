import { inChromium } from '../probes/chromium';
import { count, type Row } from './row';

/** The page's own thread, from moving the sprites to the end of the draw call, and the same with the wait for the GPU. */
export const WEBGL: Row[] = [10_000, 100_000].flatMap((sprites) => {
  const row = (label: string, theirs: string, ours: string, atLeast?: number): Row => ({
    label: `WebGL ${count(sprites)}, ${label} / Tickwork`,
    of: inChromium(theirs, sprites),
    over: inChromium(ours, sprites),
    atLeast,
  });
  return [
    row("the page's thread: PixiJS particles", 'pixi.particles.thread', 'webgl.plain.thread', 2),
    row("the page's thread: PixiJS sprites", 'pixi.sprites.thread', 'webgl.plain.thread', 10),
    row("the page's thread: Phaser", 'phaser.images.thread', 'webgl.plain.thread'),
    row('turned, tinted and sorted: PixiJS sprites', 'pixi.busy.thread', 'webgl.busy.thread', 5),
    row('with a software GPU: PixiJS sprites', 'pixi.sprites.whole', 'webgl.plain.whole', 1),
  ];
});
