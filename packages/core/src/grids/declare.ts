import * as v from 'valibot';
import { isInputError, unexpected } from '../errors';
import type { Adopter } from '../values/adopt';
import { specOf, type Declaration, type ValueOf } from '../values/declare';
import { isArray } from '../values/plain';
import { cellTypeOf, type CellType } from './cell-type';
import { LiveGrid } from './live-grid';
import { Revision, revisionOf } from './revision';
import { runsOfRows, runsOfSize } from './runs';
import { isStoredGrid, runsOfStored } from './stored';
import type { Grid, GridRows, GridSize } from './types';

/** What `gridOf` gives. */
export interface GridDeclaration<Cell> extends Declaration<Grid<Cell>, GridRows<Cell>> {
  /** A new grid as it is declared, such as to add to a list of grids. */
  create(): Grid<Cell>;
}

/** State that is at rest, in a snapshot or as declared, holds a revision where live state holds a grid. */
function gridAdopter(type: CellType): Adopter {
  return (value, ownership) => {
    if (ownership === null) {
      if (value instanceof LiveGrid) return value.revision;
      return value instanceof Revision ? new LiveGrid(type, value, null) : value;
    }
    const { owned, meter } = ownership;
    if (value === owned) return value;
    if (value instanceof Revision) {
      if (!(owned instanceof LiveGrid)) return (ownership.owned = new LiveGrid(type, value, meter));
      // In place, so that a rewind costs only what has changed, and maps of the grid follow.
      owned.restore(value);
      return owned;
    }
    if (!(value instanceof LiveGrid)) return value;
    // Nobody has counted the work on a grid that was made outside state.
    if (value.meter === null) meter.charge(value.columns * value.rows);
    // Never in place, since the grid that was here may have moved to a part of state that is yet to be adopted.
    return (ownership.owned = new LiveGrid(type, value.revision.convertTo(type), meter));
  };
}

function readRevision(type: CellType, given: unknown): Revision {
  if (given instanceof Revision) return given;
  if (isArray(given)) return revisionOf(type, runsOfRows(type, given, ''));
  if (isStoredGrid(given)) return revisionOf(type, runsOfStored(type, given, ''));
  throw unexpected(given, 'a grid, or its rows', {});
}

function storedGridSchema(type: CellType): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return readRevision(type, dataset.value);
      } catch (error) {
        if (!isInputError(error)) throw error;
        addIssue({ input: error });
        return NEVER;
      }
    }),
  );
}

/**
 * Declares a grid in state, whose cells are each a `cell`: `oneOf(...)`, a boolean or a number. It starts from rows,
 * or at a size with every cell at its default.
 */
export function gridOf<Cell extends number | boolean | Declaration<string | number>>(
  cell: Cell,
  start: GridSize | NoInfer<GridRows<ValueOf<Cell>>> = { columns: 0, rows: 0 },
): GridDeclaration<ValueOf<Cell>> {
  const type = cellTypeOf(specOf(cell));
  if (type.encode(type.initial) === undefined)
    throw unexpected(type.initial, type.expected, { path: 'gridOf' });
  const runs = isArray(start)
    ? runsOfRows(type, start, 'gridOf')
    : runsOfSize(type, start as GridSize, 'gridOf');
  const initial = revisionOf(type, runs);
  const hasType = (value: unknown): boolean => value instanceof LiveGrid;
  return {
    $spec: {
      kind: 'grid',
      initial,
      adopt: gridAdopter(type),
      hasType,
      liveSchema: v.custom(hasType, 'a grid'),
      storedSchema: storedGridSchema(type),
    },
    create: () => new LiveGrid(type, initial, null) as Grid as Grid<ValueOf<Cell>>,
  };
}
