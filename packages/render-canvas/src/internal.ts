// What the WebGL renderer shares with this one. None of it is a promise to users.
export { ShelfPacker } from './atlas';
export type { AtlasRegion, BakedLook } from './baked-look';
export { sortKeys } from './draw-order';
export { rowOf, type Poses } from './interpolator';
export { markPainted, takePaintedRows } from './painted-rows';
export type { Painter } from './painter';
export { coveringSize, snap, SNAP_BIAS } from './pixel-grid';
export { SceneRenderer } from './scene-renderer';
export { paintShape } from './shapes';
export type { QuadSink, SpriteBatch } from './sprite-batch';
export { createLike } from './surface';
export { fontOf, layOutText } from './text-layout';
