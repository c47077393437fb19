import type { AnyInput, Point, Replay, Scene } from '@tickwork/core';
import type { Start } from './options';
import type { PluginHooks } from './plugin';

/** The plugins of one game, called as if they were one. The latest is asked first. */
export class PluginList {
  /** Replaced and never changed, so that a hook may add or remove a plugin. */
  private all: readonly PluginHooks[] = [];
  private readonly loading = new Set<PluginHooks>();

  /** `onFailure` hears of a `ready` that rejects while its plugin is still there. */
  add(hooks: PluginHooks, onFailure: (error: unknown) => void): void {
    this.all = [hooks, ...this.all];
    if (!hooks.ready) return;
    this.loading.add(hooks);
    void hooks.ready
      .catch((error) => this.loading.has(hooks) && onFailure(error))
      .then(() => this.loading.delete(hooks));
  }

  remove(hooks: PluginHooks): void {
    this.all = this.all.filter((other) => other !== hooks);
    this.loading.delete(hooks);
  }

  get ready(): boolean {
    return this.loading.size === 0;
  }

  get realTime(): boolean {
    return this.all.some(({ realTime }) => realTime);
  }

  get hidesPauseCover(): boolean {
    return this.all.some(({ hidesPauseCover }) => hidesPauseCover);
  }

  /** The replay of a plugin that records the game itself, if one does. */
  get replay(): (() => Replay) | undefined {
    const recorder = this.all.find(({ replay }) => replay);
    return recorder?.replay?.bind(recorder);
  }

  ticksDue(byClock: number, inputWaiting: boolean): number {
    return this.all.reduce((due, hooks) => hooks.ticksDue?.(due, inputWaiting) ?? due, byClock);
  }

  /** Returns whether a plugin took the step over. */
  step(input: AnyInput): boolean {
    return this.all.some((hooks) => hooks.step?.(input));
  }

  afterStep(): void {
    for (const hooks of this.all) hooks.afterStep?.();
  }

  afterDraw(scene: Scene, fraction: number): void {
    for (const hooks of this.all) hooks.afterDraw?.(scene, fraction);
  }

  /** Returns whether a plugin keeps the press from the game. */
  press(point: Point): boolean {
    return this.all.some((hooks) => hooks.press?.(point));
  }

  beforeRestart(asked: Start): Start {
    return this.all.reduce((start, hooks) => hooks.beforeRestart?.(start) ?? start, asked);
  }

  simReplaced(cause: 'restart' | 'plugin'): void {
    for (const hooks of this.all) hooks.simReplaced?.(cause);
  }
}
