import type { AnyInput } from '@tickwork/core';
import { clone } from '@tickwork/core/internal';
import type { DatedSim } from './dated-sim';

/** What a player has done since the last save, to be done again in any game that someone else saves meanwhile. */
export class UnsavedActions {
  private readonly actions = new Set<{ readonly input: AnyInput; readonly at: number }>();

  constructor(private readonly realTime = false) {}

  add(input: AnyInput, at: number): void {
    this.actions.add({ input: clone(input), at });
  }

  clear(): void {
    this.actions.clear();
  }

  /** Returns the function that forgets the actions so far, and none that come later. */
  mark(): () => void {
    const marked = [...this.actions];
    return () => marked.forEach((action) => this.actions.delete(action));
  }

  repeatIn(dated: DatedSim): void {
    for (const { input, at } of this.actions) {
      if (this.realTime) dated.sim.skip(dated.ticksUntil(at));
      dated.act(input, this.realTime);
    }
  }
}
