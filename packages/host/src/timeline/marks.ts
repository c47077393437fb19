const MOST_MARKS = 2048;

/** The ticks at which each event came. Those of a frequent event are thinned evenly, to stay within a bound. */
export class Marks {
  readonly ticks = new Map<string, number[]>();
  private readonly leastGaps = new Map<string, number>();

  add(name: string, tick: number): void {
    const ticks = this.ticks.get(name) ?? [];
    if (tick - ticks[ticks.length - 1] < (this.leastGaps.get(name) ?? 1)) return;
    this.ticks.set(name, ticks);
    if (ticks.push(tick) <= MOST_MARKS) return;
    this.leastGaps.set(name, (2 * (tick - ticks[0])) / MOST_MARKS);
    this.ticks.set(name, []);
    for (const kept of ticks) this.add(name, kept);
  }

  keepUpTo(last: number): void {
    for (const [name, ticks] of this.ticks) {
      const kept = ticks.filter((tick) => tick <= last);
      this.ticks.set(name, kept);
    }
  }
}
