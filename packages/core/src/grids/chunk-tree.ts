// A grid's cells at one moment are a persistent Merkle tree. Nodes never change, so snapshots share them, and each
// keeps its hash. A changed cell costs a new leaf and a new path to the root. The shape follows from the number of
// cells alone, so the hash says nothing of history. Both sizes below are part of the hash.
import { min } from '../math/exact';
import { Hasher } from '../values/hasher';
import { allocateCodes, type CellType, type Codes } from './cell-type';
import type { Runs } from './runs';

export const LEAF_CELLS = 64;
const BRANCHES = 16;

const NO_CHILDREN: readonly Chunk[] = [];
const keysOfLeaf = /* @__PURE__ */ new Float64Array(LEAF_CELLS);

/** A leaf has codes, and any other node has children. */
export class Chunk {
  isHashed = false;
  left = 0;
  right = 0;

  constructor(
    /** How many cells it has room for. The last of a level may hold fewer. */
    readonly span: number,
    readonly codes: Codes | null,
    readonly children = NO_CHILDREN,
  ) {}
}

/** Nodes that lie within a run are shared, so the cost goes by the number of runs and not of cells. */
export function buildTree(type: CellType, { codes, ends }: Runs): Chunk {
  const count = ends.at(-1) ?? 0;
  const uniform = new Map<string, Chunk>();
  let run = 0;

  function buildLeaf(start: number): Chunk {
    const leaf = allocateCodes(type, min(LEAF_CELLS, count - start));
    for (let at = 0; at < leaf.length; at++) {
      if (ends[run] <= start + at) run++;
      leaf[at] = codes[run];
    }
    return new Chunk(LEAF_CELLS, leaf);
  }

  function buildBranch(start: number, span: number): Chunk {
    const children: Chunk[] = [];
    for (let at = start; at < min(start + span, count); at += span / BRANCHES)
      children.push(build(at, span / BRANCHES));
    return new Chunk(span, null, children);
  }

  function build(start: number, span: number): Chunk {
    while (ends[run] <= start) run++;
    const key = ends[run] >= start + span ? `${span} ${codes[run]}` : '';
    const chunk = uniform.get(key) ?? (span === LEAF_CELLS ? buildLeaf(start) : buildBranch(start, span));
    if (key) uniform.set(key, chunk);
    return chunk;
  }

  let span = LEAF_CELLS;
  while (span < count) span *= BRANCHES;
  return build(0, span);
}

/** A tree in which the leaves that start at these cells, given in rising order, are taken anew from `codes`. */
export function updateTree(root: Chunk, codes: Codes, starts: ArrayLike<number>): Chunk {
  let next = 0;
  function update({ span, children }: Chunk, start: number): Chunk {
    if (span === LEAF_CELLS) return new Chunk(span, codes.slice(starts[next++], start + span));
    const updated = children.slice();
    const step = span / BRANCHES;
    while (next < starts.length && starts[next] < start + span) {
      const branch = ((starts[next] - start) / step) | 0;
      updated[branch] = update(children[branch], start + branch * step);
    }
    return new Chunk(span, null, updated);
  }
  return update(root, 0);
}

/** Visits leaves in order, but for those that are shared with `known`, a tree of the same size. */
export function visitLeaves(
  chunk: Chunk,
  known: Chunk | undefined,
  visit: (codes: Codes, start: number) => void,
  start = 0,
): void {
  if (chunk === known) return;
  if (chunk.codes !== null) return visit(chunk.codes, start);
  const { children, span } = chunk;
  for (let branch = 0; branch < children.length; branch++)
    visitLeaves(children[branch], known?.children[branch], visit, start + (branch * span) / BRANCHES);
}

/** Gives a node its `left` and `right`. */
export function hashChunk(chunk: Chunk, hashKeys: CellType['hashKeys']): void {
  const { codes, children } = chunk;
  const hasher = new Hasher();
  if (codes !== null) {
    for (let at = 0; at < codes.length; at++) keysOfLeaf[at] = hashKeys ? hashKeys[codes[at]] : codes[at];
    hasher.numbers(keysOfLeaf, codes.length);
  }
  for (const child of children) {
    if (!child.isHashed) hashChunk(child, hashKeys);
    hasher.pair(child.left, child.right);
  }
  chunk.left = hasher.left;
  chunk.right = hasher.right;
  chunk.isHashed = true;
}
