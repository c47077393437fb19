import { floor, max, type Point } from '@tickwork/core';
import { SOLID, type TileMap } from '../tiles/tile-map';

// Whole costs in nearly the ratio of 1 to the root of 2, so that a frontier is a ring of buckets and not a heap.
export const STRAIGHT = 5;
export const DIAGONAL = 7;

/** The order of these settles ties, so it is part of every replay. The straight steps come first. */
export const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

/** Sets of steps, a bit for each. */
export const STRAIGHT_STEPS = 0b1111;
export const ALL_STEPS = 0b1111_1111;

/**
 * One revision of a map, as a body of one size sees it. A node is a square of `span` by `span` cells, numbered as its
 * top left cell is. A node's steps are worked out when it is first met, so a short search of a huge map is cheap.
 */
export class Graph {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /** For each step, what it adds to a node's number. */
  readonly offsets: Int32Array;
  /** The most that one step can cost. */
  readonly dearestStep: number;
  private readonly steps: Uint8Array;

  constructor(
    readonly map: TileMap,
    readonly span: number,
    /** The cost of each of the map's tiles, or `null` if all cost 1. */
    private readonly tileCosts: Uint8Array | null,
  ) {
    this.columns = map.columns;
    this.rows = map.rows;
    this.size = map.blocking.length;
    this.offsets = Int32Array.from(STEP_X, (x, step) => STEP_Y[step] * map.columns + x);
    this.dearestStep = DIAGONAL * (tileCosts?.reduce((most, cost) => max(most, cost), 1) ?? 1);
    this.steps = new Uint8Array(this.size);
  }

  /** Whether the body has room at the node in this column and row. */
  fits(column: number, row: number): boolean {
    return this.isOpen(column, row, this.span, this.span);
  }

  /** The steps that can be taken from a node that fits. None cuts a corner. */
  stepsFrom(node: number): number {
    return this.steps[node] || this.findSteps(node);
  }

  /** What a step onto a node is multiplied by: the cost of its dearest cell. */
  costOf(node: number): number {
    return this.tileCosts === null ? 1 : this.dearestCell(node, this.tileCosts);
  }

  /** The column of the nodes whose centres are nearest to an x, or the row for a y. It may be outside the map. */
  lineAt(coordinate: number): number {
    return floor(coordinate / this.map.cellSize - (this.span - 1) / 2);
  }

  /** The x of the centres of a column's nodes, or the y of a row's. */
  centreOfLine(line: number): number {
    return (line + this.span / 2) * this.map.cellSize;
  }

  centreOf(node: number): Point {
    const column = node % this.columns;
    return { x: this.centreOfLine(column), y: this.centreOfLine((node - column) / this.columns) };
  }

  private dearestCell(node: number, tileCosts: Uint8Array): number {
    let cost = 1;
    for (let down = 0; down < this.span; down++)
      for (let across = 0; across < this.span; across++)
        cost = max(cost, tileCosts[this.map.cells[node + down * this.columns + across]]);
    return cost;
  }

  private isOpen(left: number, top: number, columns: number, rows: number): boolean {
    if (!(left >= 0 && top >= 0 && left + columns <= this.columns && top + rows <= this.rows)) return false;
    const { blocking } = this.map;
    if (this.span === 1) return blocking[top * this.columns + left] !== SOLID;
    for (let row = top; row < top + rows; row++)
      for (let column = left; column < left + columns; column++)
        if (blocking[row * this.columns + column] === SOLID) return false;
    return true;
  }

  private findSteps(node: number): number {
    const { span } = this;
    const column = node % this.columns;
    const row = (node - column) / this.columns;
    const right = this.isOpen(column + span, row, 1, span);
    const down = this.isOpen(column, row + span, span, 1);
    const left = this.isOpen(column - 1, row, 1, span);
    const up = this.isOpen(column, row - 1, span, 1);
    let steps = (right ? 1 : 0) | (down ? 2 : 0) | (left ? 4 : 0) | (up ? 8 : 0);
    if (right && down && this.isOpen(column + span, row + span, 1, 1)) steps |= 16;
    if (left && down && this.isOpen(column - 1, row + span, 1, 1)) steps |= 32;
    if (left && up && this.isOpen(column - 1, row - 1, 1, 1)) steps |= 64;
    if (right && up && this.isOpen(column + span, row - 1, 1, 1)) steps |= 128;
    return (this.steps[node] = steps);
  }
}
