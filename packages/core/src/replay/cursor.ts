import { chargeForHash } from '../engine/hash';
import { unexpected } from '../errors';
import { isInteger, min } from '../math/exact';
import type { Simulation } from '../sim/simulation';
import type { AppendList } from './append-list';
import type { BudgetGuard } from './budget';
import type { InputLog, PackedStretches, Stretch } from './input-log';
import type { Keyframe, Keyframes } from './keyframes';

/** Unpacking a block takes far longer than the rest of a seek, so a cursor that seeks keeps this many: some 15 MB. */
const BLOCKS_KEPT_FOR_SEEKS = 64;

/** The first checkpoint that differs, and the last that agreed, if any did. */
export interface Desync {
  readonly tick: number;
  readonly lastGoodTick: number | null;
  readonly expected: string;
  readonly actual: string;
}

export function describeDesync({ tick, lastGoodTick, expected, actual }: Desync): string {
  const since = lastGoodTick === null ? '' : `; the last to agree was at tick ${lastGoodTick}`;
  return `tick ${tick}: the hash is ${actual}, expected ${expected}${since}`;
}

/** What to do on the way, besides playing. */
export interface AdvanceOptions {
  readonly keyframes?: Keyframes;
  /** Asked before each step. Playing stops where it is true. */
  readonly until?: () => boolean;
}

/** Feeds a log to a simulation, from whichever tick that stands at. All playing of replays is done here. */
export class ReplayCursor {
  /** The tick of the last checkpoint that was compared. */
  private comparedTick = -1;
  /** The blocks that were unpacked last, oldest first. */
  private readonly unpacked = new Map<PackedStretches, AppendList<Stretch>>();
  private mostUnpacked = 1;

  constructor(
    readonly sim: Simulation,
    public log: InputLog,
    public guard: BudgetGuard | null = null,
  ) {}

  /** Plays forward to `tick`. */
  advance(tick: number, options: AdvanceOptions = {}): void {
    const play = (): void => this.play(tick, options);
    if (this.guard) this.guard.run(play);
    else play();
  }

  /** As `advance`, but it compares each checkpoint on the way, and stops at one that differs. */
  compare(tick: number, options?: AdvanceOptions): Desync | null {
    const { sim } = this;
    const { checkpoints } = this.log;
    let next = checkpoints.countWhile(([at]) => at < sim.tick || at <= this.comparedTick);
    for (; next < checkpoints.length; next++) {
      const [at, expected] = checkpoints.at(next);
      this.advance(min(tick, at), options);
      if (sim.tick < at) return null;
      const actual = sim.hash();
      if (actual !== expected)
        return { tick: at, lastGoodTick: next > 0 ? checkpoints.at(next - 1)[0] : null, expected, actual };
      this.comparedTick = at;
      chargeForHash(sim.engine);
    }
    this.advance(tick, options);
    return null;
  }

  /** The first checkpoint's tick that is not before `tick`, or Infinity. */
  checkpointFrom(tick: number): number {
    const { checkpoints } = this.log;
    const index = checkpoints.countWhile(([at]) => at < tick);
    return index < checkpoints.length ? checkpoints.at(index)[0] : Infinity;
  }

  /** Goes to a tick of the log, forward or back, with no events. */
  seek(tick: number, keyframes: Keyframes): void {
    const { sim } = this;
    this.checkTick(tick);
    this.mostUnpacked = BLOCKS_KEPT_FOR_SEEKS;
    const keyframe = keyframes.before(tick);
    if (tick < sim.tick || keyframe.snapshot.tick > sim.tick || sim.failure) this.restore(keyframe);
    sim.muted = true;
    try {
      this.advance(tick, { keyframes });
    } finally {
      sim.muted = false;
    }
  }

  /** Also gives back the work of ticks that will be played again, since the budget is for one pass. */
  restore({ snapshot, work }: Keyframe): void {
    this.sim.restore(snapshot);
    Object.assign(this.sim.work, work);
    this.guard?.passCheckpoint();
    this.comparedTick = -1;
  }

  checkTick(tick: number): void {
    const { firstTick, lastTick } = this.log;
    if (!isInteger(tick) || tick < firstTick || tick > lastTick)
      throw unexpected(tick, `a tick of the replay, from ${firstTick} to ${lastTick}`, { path: 'tick' });
  }

  private play(tick: number, { keyframes, until }: AdvanceOptions): void {
    const { sim, guard } = this;
    let checkpoint = this.checkpointFrom(sim.tick + 1);
    while (sim.tick < tick) {
      const { stretches, end } = this.stretchesAt(sim.tick);
      let index = stretches.countWhile(({ firstTick }) => firstTick <= sim.tick) - 1;
      for (; index < stretches.length && sim.tick < tick; index++) {
        const { frame } = stretches.at(index);
        const last = min(tick, index + 1 < stretches.length ? stretches.at(index + 1).firstTick : end);
        while (sim.tick < last) {
          if (until?.()) return;
          sim.assisted = true;
          if (frame !== null) sim.play(frame);
          else sim.skip(sim.engine.quietTicks(last - sim.tick) || 1);
          guard?.check();
          keyframes?.update(sim);
          if (sim.tick < checkpoint) continue;
          guard?.passCheckpoint();
          checkpoint = this.checkpointFrom(sim.tick + 1);
        }
      }
    }
  }

  /** The stretches among which is the step from `tick` to the next, and the tick at which they end. */
  private stretchesAt(tick: number): { readonly stretches: AppendList<Stretch>; readonly end: number } {
    const { log } = this;
    const index = log.blocks.countWhile(({ firstTick }) => firstTick <= tick) - 1;
    if (index < 0 || tick >= log.endOfBlock(index))
      return { stretches: log.recent.copy(), end: log.lastTick };
    return { stretches: this.unpack(log.blocks.at(index)), end: log.endOfBlock(index) };
  }

  private unpack(block: PackedStretches): AppendList<Stretch> {
    const { unpacked } = this;
    let stretches = unpacked.get(block);
    if (stretches === undefined) {
      if (unpacked.size >= this.mostUnpacked) unpacked.delete(unpacked.keys().next().value!);
      unpacked.set(block, (stretches = this.log.unpack(block)));
    }
    return stretches;
  }
}
