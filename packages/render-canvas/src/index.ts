export { createRenderer, type DrawOptions, type Renderer, type RendererOptions } from './renderer';
export type { HostArt, SpriteSheet } from './host-art';
export { artSources, fileNameOf, loadArt, type ArtSources } from './load-art';
export type { Context2D, Size } from './surface';
export { canvasToScreen, layerTransform, viewportOf, type Transform, type Viewport } from './viewport';
