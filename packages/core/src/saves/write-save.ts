import { writeInput } from '../input/frame';
import { limits } from '../limits';
import type { Engine } from '../engine/engine';
import type { Cell } from '../columns/column';
import type { Table } from '../columns/table';
import { isOmitted, isUniform, notANumber } from '../columns/table-hash';
import { hashValue } from '../values/hasher';
import { fromEntries, type PlainRecord } from '../values/plain';
import { writeHeader } from './header';
import { checkJsonSize } from '../json/size';
import { encodeNumbers } from '../json/special-numbers';

/** By field name: a list with a value a row, or one value where all rows of a numeric column agree. */
function writeTable(table: Table): PlainRecord {
  const { length, columns } = table;
  if (length === 0) return { id: [] };
  const fields = columns
    .filter((column) => !isOmitted(column, length))
    .map((column, index) => {
      const listed = index === 0 || !isUniform(column, length);
      const cells: Cell[] = [];
      for (let row = 0; row < (listed ? length : 1); row++) {
        const code = column.data[row];
        if (code !== code) throw notANumber(table, column, row);
        cells.push(column.field.decode(code));
      }
      return [column.field.name, listed ? cells : cells[0]] as const;
    });
  const valueFields = table.valueColumns.map((column) => {
    const { field, values } = column;
    values.forEach((value, row) => field.check(value, column.pathOf(row)));
    return [field.name, values] as const;
  });
  return fromEntries<unknown>([...fields, ...valueFields]);
}

export function writeSave(engine: Engine, seed: string): string {
  const { game, config, tick, time, paused, nextId, state } = engine;
  engine.timers.settle();
  const content = {
    ...writeHeader('save', game, seed, config),
    tick,
    time,
    paused,
    nextId,
    input: engine.seats?.write() ?? writeInput(engine.held),
    rng: engine.random.getState(),
    state,
    groups: fromEntries(engine.stores.map((store) => [store.name, writeTable(store)])),
    timers: writeTable(engine.timers.table),
  };
  // Hashing comes first, since it names a NaN or what is not plain data.
  const checksum = hashValue(content);
  // A save that could not be loaded would be a loss found too late.
  engine.checkState();
  const text = JSON.stringify(encodeNumbers({ ...content, checksum }));
  checkJsonSize(text, limits.saveBytes);
  return text;
}
