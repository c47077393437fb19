import type { Scene, SceneOptions, Sim } from '@tickwork/core';
import { createRenderer, type HostArt, type Renderer } from '@tickwork/render-canvas';
import type { MountOptions } from './options';
import type { Frame } from './ui/frame';

/** Keeps a canvas sharp at its size on the page, and draws a simulation on it when there is something to see. */
export class Display {
  private renderer!: Renderer;
  private readonly canvas: HTMLCanvasElement;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private cssSize = { width: 0, height: 0 };
  private art: HostArt = {};
  private sceneOptions: SceneOptions;
  private inView = true;
  private described: { sim: Sim; tick: number; scene: Scene } | undefined;
  private drawn: { scene: Scene; fraction: number } | undefined;

  constructor({ canvas }: Frame, { hud }: MountOptions, signal: AbortSignal) {
    this.canvas = canvas;
    this.sceneOptions = { hud };
    this.setArt({});
    // A browser short of memory may drop what a canvas holds.
    canvas.addEventListener('contextrestored', () => this.setArt(this.art));
    for (const observer of [
      new ResizeObserver((entries) => (this.cssSize = entries.at(-1)!.contentRect)),
      new IntersectionObserver((entries) => (this.inView = entries.at(-1)!.isIntersecting)),
    ]) {
      observer.observe(canvas);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  /** Draws with these images from now on, and bakes the rest anew. */
  setArt(art: HostArt): void {
    this.art = art;
    this.renderer = createRenderer(this.canvas.getContext('2d')!, { art, letterbox: 'transparent' });
    this.invalidate();
  }

  /** Changes what the view is told: the names of keys, or the profile. */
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
  draw(sim: Sim, fraction: number): Scene | undefined {
    const { canvas, cssSize, drawn } = this;
    // No event tells of every change of pixel ratio, and reading it is free.
    const width = Math.round(cssSize.width * devicePixelRatio);
    const height = Math.round(cssSize.height * devicePixelRatio);
    if (!this.inView || width === 0 || height === 0) return;
    const scene = this.scene(sim);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    else if (drawn?.scene === scene && (drawn.fraction === fraction || !this.renderer.moving)) return;
    this.drawn = { scene, fraction };
    this.renderer.draw(scene, { fraction, reducedMotion: this.reducedMotion.matches });
    return scene;
  }
}
