import type { Game, Point, SceneRoom, Scene, SceneOptions, Sim } from '@tickwork/core';
import {
  createRenderer,
  viewportOf,
  type DrawOptions,
  type HostArt,
  type Renderer,
  type RendererOptions,
} from '@tickwork/render-canvas';
import type { MountOptions } from './options';
import type { Frame } from './ui/frame';

function roomOf({ contentRect: inner, borderBoxSize: [outer] }: ResizeObserverEntry): SceneRoom {
  const [width, height] = [outer.inlineSize, outer.blockSize];
  const insets = {
    left: inner.left,
    top: inner.top,
    right: width - inner.right,
    bottom: height - inner.bottom,
  };
  return { width, height, insets };
}

/**
 * The styles that put the screen's element where the visible part of a scene lands. They are in shares of the room,
 * so that it follows a change of size even before the next frame, or when a game that has thrown draws no more.
 */
function placeOf(scene: Scene, room: SceneRoom): string {
  if (!scene.fit) return '';
  const { x, y, scale, visible } = scene.fit;
  const { left, top, width, height } = visible;
  const isOwnRectangle = left === 0 && top === 0 && width === scene.width && height === scene.height;
  // The style sheet does a plain letterbox by itself, with no frame's delay.
  if (isOwnRectangle && room.fit !== 'pixels' && Object.values(room.insets!).every((inset) => inset < 1))
    return '';
  const across = (pixels: number): string => `${(100 * pixels) / room.width}cqw`;
  const down = (pixels: number): string => `${(100 * pixels) / room.height}cqh`;
  return `left:${across(x + left * scale)};top:${down(y + top * scale)};width:${across(width * scale)};
    height:${down(height * scale)};--tickwork-unit:${across(scale)};--left:${left};--top:${top}`;
}

/** Keeps a canvas sharp at its size on the page, and draws a simulation on it when there is something to see. */
export class Display {
  private renderer!: Renderer;
  private readonly createRenderer: (options: RendererOptions) => Renderer;
  private readonly canvas: HTMLCanvasElement;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly screen: HTMLElement;
  /** Undefined for a moving picture, which is only scaled. */
  private readonly fit: SceneRoom['fit'];
  private place = '';
  private room: SceneRoom = { width: 0, height: 0 };
  private art: HostArt = {};
  private sceneOptions: SceneOptions;
  private inView = true;
  private described: { sim: Sim; tick: number; scene: Scene } | undefined;
  private drawn: { scene: Scene; fraction: number } | undefined;

  constructor(
    { cell, screen, canvas }: Frame,
    { hud, fit, renderer, interactive = true }: MountOptions,
    signal: AbortSignal,
  ) {
    this.canvas = canvas;
    this.createRenderer =
      renderer?.(canvas, signal) ?? ((options) => createRenderer(canvas.getContext('2d')!, options));
    this.screen = screen;
    this.fit = fit ?? (interactive ? 'expand' : undefined);
    this.sceneOptions = { hud };
    this.setArt({});
    // A browser short of memory may drop what a canvas holds.
    canvas.addEventListener('contextrestored', () => this.setArt(this.art));
    for (const observer of [
      new ResizeObserver((entries) => this.setRoom(roomOf(entries.at(-1)!))),
      new IntersectionObserver((entries) => (this.inView = entries.at(-1)!.isIntersecting)),
    ]) {
      observer.observe(cell);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  /** Draws with these images from now on, and bakes the rest anew. */
  setArt(art: HostArt): void {
    this.art = art;
    this.renderer = this.createRenderer({ art, letterbox: 'transparent' });
    this.invalidate();
  }

  /** Changes what the view is told: the names of keys, the profile, its room or its seat. */
  tellView(options: SceneOptions): void {
    this.sceneOptions = { ...this.sceneOptions, ...options };
    this.described = undefined;
  }

  /** The view runs once a tick, however many frames that tick lasts. */
  scene(sim: Sim): Scene {
    if (this.described?.sim !== sim || this.described.tick !== sim.tick)
      this.described = {
        sim,
        tick: sim.tick,
        scene: sim.scene(this.sceneOptions),
      };
    return this.described.scene;
  }

  /** The point of the game's screen that is under a pointer event, however CSS has scaled the box that shows it. */
  pointAt(game: Game, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = this.drawn?.scene.fit?.visible ?? { ...game, left: 0, top: 0 };
    const box = this.screen.getBoundingClientRect();
    return {
      x: left + ((clientX - box.left) / (box.width || 1)) * width,
      y: top + ((clientY - box.top) / (box.height || 1)) * height,
    };
  }

  /** Call before a frame's last step. */
  remember(sim: Sim): void {
    if (this.inView) this.renderer.remember(this.scene(sim));
    else this.renderer.forget();
  }

  /** Call when state has changed other than by a step. */
  invalidate(): void {
    this.described = undefined;
    this.renderer.forget();
  }

  /** Returns the scene if it drew one. */
  draw(sim: Sim, fraction: number, offsets?: DrawOptions['offsets']): Scene | undefined {
    const { canvas, room, drawn } = this;
    if (!this.inView || room.width === 0 || room.height === 0) return;
    // No event tells of every change of pixel ratio, and reading it is free.
    if (room.pixelRatio !== devicePixelRatio) this.setRoom(room);
    const scene = this.scene(sim);
    const { fit } = scene;
    const scale = (fit ?? viewportOf(scene, room)).scale * devicePixelRatio;
    const width = Math.round((fit?.visible ?? scene).width * scale);
    const height = Math.round((fit?.visible ?? scene).height * scale);
    if (this.place !== (this.place = placeOf(scene, room))) this.screen.style.cssText = this.place;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else if (drawn?.scene === scene && (drawn.fraction === fraction || !this.renderer.moving)) return;
    this.drawn = { scene, fraction };
    this.renderer.draw(scene, { fraction, offsets, reducedMotion: this.reducedMotion.matches });
    return scene;
  }

  private setRoom(room: SceneRoom): void {
    this.room = { ...room, fit: this.fit, pixelRatio: devicePixelRatio };
    if (this.fit && room.width > 0 && room.height > 0) this.tellView({ room: this.room });
  }
}
