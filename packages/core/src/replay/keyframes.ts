import type { Work } from '../engine/work';
import type { Simulation } from '../sim/simulation';
import type { Snapshot, SnapshotData } from '../engine/snapshot';
import { isPacked } from '../values/packed';

const MOST_KEYFRAMES = 2048;
const MOST_BYTES = 64_000_000;
/** About what the game's own values take in memory for each character of their JSON. */
const BYTES_A_CHARACTER = 4;

/** A state to seek from, and what it cost to get there. */
export interface Keyframe {
  readonly snapshot: Snapshot;
  readonly work: Work;
  readonly bytes: number;
}

function bytesOf({ byteLength, state }: SnapshotData): number {
  let gridBytes = 0;
  const { length } = JSON.stringify(state, (_, value) =>
    isPacked(value) && 'byteLength' in value ? (gridBytes += value.byteLength as number) : value,
  );
  return byteLength + gridBytes + length * BYTES_A_CHARACTER;
}

/** Snapshots of one run at even steps. At their bound, every other one goes and the spacing doubles. */
export class Keyframes {
  bytes = 0;
  private kept: Keyframe[] = [];
  private stepsApart = 120;

  constructor(sim: Simulation) {
    this.take(sim);
  }

  /** Takes a keyframe, if one is due. */
  update(sim: Simulation): void {
    if (sim.work.steps < this.kept[this.kept.length - 1].work.steps + this.stepsApart) return;
    this.take(sim);
    while (this.kept.length > MOST_KEYFRAMES || (this.bytes > MOST_BYTES && this.kept.length > 1)) {
      this.keep((_, index) => index % 2 === 0);
      this.stepsApart *= 2;
    }
  }

  /** The last keyframe that is not after `tick`. */
  before(tick: number): Keyframe {
    return this.kept.reduce((best, next) => (next.snapshot.tick <= tick ? next : best));
  }

  keep(wanted: (keyframe: Keyframe, index: number) => boolean): void {
    this.kept = this.kept.filter(wanted);
    this.bytes = this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  private take(sim: Simulation): void {
    const snapshot = sim.snapshot();
    const bytes = bytesOf(snapshot as SnapshotData);
    this.kept.push({ snapshot, work: { ...sim.work }, bytes });
    this.bytes += bytes;
  }
}
