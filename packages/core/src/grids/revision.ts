import { Hasher } from '../values/hasher';
import type { StoredGrid } from '../values/packed';
import type { CellType } from './cell-type';
import { buildTree, hashChunk, visitLeaves, type Chunk } from './chunk-tree';
import { Runs } from './runs';
import { runsOfStored, storeRuns } from './stored';
import type { GridSize } from './types';

/** What a leaf's own objects take in memory, shared out among its cells, and a byte for the code. */
const BYTES_A_CELL = 5;

/** A grid's cells at one moment, which is what a snapshot holds of it. It never changes. */
export class Revision implements GridSize {
  readonly $packed = true;

  constructor(
    readonly type: CellType,
    readonly columns: number,
    readonly rows: number,
    readonly root: Chunk,
  ) {}

  /** About the most that it keeps in memory, which is when it shares nothing. */
  get byteLength(): number {
    return this.columns * this.rows * (BYTES_A_CELL + (this.type.values === null ? 7 : 0));
  }

  $digest(): string {
    const { root } = this;
    if (!root.isHashed) hashChunk(root, this.type.hashKeys);
    const hasher = new Hasher();
    hasher.pair(this.columns, this.rows);
    hasher.pair(root.left, root.right);
    return hasher.digest();
  }

  store(): StoredGrid {
    const runs = new Runs(this, 'grid');
    visitLeaves(this.root, undefined, (codes) => {
      for (let at = 0; at < codes.length; at++) runs.add(codes[at]);
    });
    return storeRuns(this.type, runs);
  }

  /** The same cells in the codes of another declaration. */
  convertTo(type: CellType): Revision {
    if (type.signature === this.type.signature) return this;
    return revisionOf(type, runsOfStored(type, this.store(), 'grid'));
  }
}

export function revisionOf(type: CellType, runs: Runs): Revision {
  return new Revision(type, runs.columns, runs.rows, buildTree(type, runs));
}
