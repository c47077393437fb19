import type { Config, Game, Sim } from '@tickwork/core';
import {
  decodeNumbers,
  isArray,
  keys,
  resumeSave,
  type PlainRecord,
  type SaveDocument,
} from '@tickwork/core/internal';
import { recordOf } from './merge';

/** A sprite or a timer. */
export type Row = PlainRecord & { id: number };

/** A save whose tables are lists of rows, which are easier to add to and take from than columns. */
export interface SavedRun extends Omit<SaveDocument, 'groups' | 'timers'> {
  groups: Record<string, Row[]>;
  timers: Row[];
}

function rowsOf(table: PlainRecord): Row[] {
  const cell = (column: unknown, row: number): unknown => (isArray(column) ? column[row] : column);
  return (table.id as number[]).map((_, row) => recordOf(keys(table), (key) => cell(table[key], row)) as Row);
}

/** `defaults` are for the fields that some rows have and others lack. */
function tableOf(rows: readonly Row[], defaults: PlainRecord): PlainRecord {
  const names = new Set(['id']);
  for (const row of rows) for (const name in row) names.add(name);
  return recordOf([...names], (name) => rows.map((row) => (name in row ? row[name] : defaults[name])));
}

export function documentOf(sim: Sim): SaveDocument {
  return decodeNumbers(JSON.parse(sim.save())) as SaveDocument;
}

export function toRows(save: SaveDocument): SavedRun {
  const groups = Object.entries(save.groups).map(([name, table]) => [name, rowsOf(table)]);
  return { ...save, groups: Object.fromEntries(groups), timers: rowsOf(save.timers) };
}

/** `defaultsOf` gives the declared values of a group's fields. */
export function openRun(
  game: Game,
  run: SavedRun,
  config: Config,
  defaultsOf: (group: string) => PlainRecord,
): Sim {
  const groups = Object.entries(run.groups).map(([name, rows]) => [name, tableOf(rows, defaultsOf(name))]);
  const timers = tableOf(run.timers, { value: 0 });
  return resumeSave(game, { ...run, groups: Object.fromEntries(groups), timers }, config);
}
