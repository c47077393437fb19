import type { Random, Snapshot } from '@tickwork/core';
import type { Archive } from './archive';
import type { Field } from './fields';
import type { Visit } from './playhead';

/** As measured in V8, besides the cells of sprites: a visit with its path, its entry in one archive, and its parts. */
const BYTES = { visit: 1400, situation: 160, value: 16, sprite: 0, group: 550, grid: 1500, length: 24 };

/** Keeps what the archives hold within a bound. It goes by counts and not by the heap, so it is the same everywhere. */
export class MemoryBound {
  /** Of the visits that were held at the last count, and of all that have been made since. */
  private bytes = 0;

  private readonly lengths: readonly Field[];
  private readonly fixedBytes: number;

  constructor(
    private readonly mostBytes: number,
    fields: readonly Field[],
    private readonly random: Random,
  ) {
    this.lengths = fields.filter(({ kind, length }) => kind === 'length' && !length);
    this.fixedBytes = fields.reduce((sum, { kind }) => sum + BYTES[kind], BYTES.visit);
  }

  /** Counts a snapshot of the state that was last read, and gives its size. */
  charge(snapshot: Snapshot): number {
    let bytes = this.fixedBytes + snapshot.byteLength;
    for (const length of this.lengths) bytes += length.at(0) * BYTES.length * length.fieldsWithin;
    this.bytes += bytes;
    return bytes;
  }

  /** Thins the archives that are largest for their share, if need be. Says whether the bound was reached. */
  enforce(archives: readonly Archive[]): boolean {
    const fullness = (): number =>
      archives.reduce((sum, { size }) => sum + size * BYTES.situation, this.bytes) / this.mostBytes;
    if (fullness() <= 1) return false;
    for (let round = 0; ; round++) {
      // Archives share visits, so only a count tells what is still held.
      const visits = archives.map((archive) => archive.visits());
      this.bytes = bytesOf(new Set(visits.flat()));
      if (fullness() <= 0.7 || round === archives.length) return true;
      const excesses = archives.map(({ rules }, index) => bytesOf(visits[index]) / (1 + rules.share));
      const most = Math.max(...excesses);
      archives.forEach((archive, index) => excesses[index] > most / 2 && archive.thin(this.random));
    }
  }
}

function bytesOf(visits: Iterable<Visit>): number {
  let sum = 0;
  for (const { bytes } of visits) sum += bytes;
  return sum;
}
