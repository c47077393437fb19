import type { AnyInput, Scene } from '@tickwork/core';
import type { Display } from './display';
import type { InputCollector } from './input/collector';
import type { Playback } from './playback';

/** A frame stops stepping after this long, so that a game too heavy for the machine slows down and the page does not hang. */
const MOST_STEPPING_MS = 50;

/** A fixed-step loop: each frame runs the ticks that are due, and draws between the last two. */
export class FrameLoop {
  constructor(
    private readonly playback: Playback,
    private readonly input: InputCollector,
    private readonly display: Pick<Display, 'remember' | 'draw'>,
  ) {}

  /** Returns the scene if it drew one. Whatever throws stops the game, and not the page. */
  frame(elapsedMs: number): Scene | undefined {
    const { playback } = this;
    try {
      if (playback.halted) return;
      if (playback.run.match) playback.run.match.advance();
      else this.runTicks(elapsedMs);
      return playback.halted ? undefined : this.draw();
    } catch (error) {
      playback.fail(error);
    }
  }

  private runTicks(elapsedMs: number): void {
    const { playback, input } = this;
    const { clock, plugins, run } = playback;
    const wasPaused = clock.paused;
    let due = plugins.ticksDue(clock.advance(elapsedMs), input.waiting);
    const deadline = performance.now() + MOST_STEPPING_MS;
    for (; due > 0 && !playback.halted; due--) {
      if (performance.now() > deadline && !plugins.realTime) due = 1;
      if (due === 1) this.display.remember(run.sim);
      this.step(input.take(playback.state.bot ? run.botInput(input.seating?.seat) : undefined));
      // A listener or a plugin may have paused the game at this very tick.
      if (clock.paused && !wasPaused) break;
    }
  }

  private step(input: AnyInput): void {
    const { plugins, run } = this.playback;
    run.stepping = true;
    try {
      if (!plugins.step(input)) run.sim.step(input);
    } finally {
      run.stepping = false;
    }
    plugins.afterStep();
  }

  private draw(): Scene | undefined {
    const { playback } = this;
    const { clock, plugins, run } = playback;
    if (run.sim.tick !== playback.state.tick) playback.publish();
    const { fraction } = run.match ?? clock;
    const scene = this.display.draw(run.sim, fraction, run.match?.offsets);
    if (scene) plugins.afterDraw(scene, fraction);
    return scene;
  }
}
