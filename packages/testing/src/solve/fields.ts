import { hashValue, type ReadonlyGrid, type Sim } from '@tickwork/core';
import { specOf, untyped, type PlainRecord, type Spec } from '@tickwork/core/internal';

// Bound once, since a global is slow to reach under Jest.
const { min } = Math;

/** One declared field as numbers: a value for each sprite, item or cell that has it. */
export class Field {
  readonly values: number[] = [];
  /** How many of `values` were just read. The rest count as 0. */
  count = 0;
  /** Rows past this are not worth reading. */
  mostRows = Infinity;
  /** The default of a column, which its values are differences from. */
  offset = 0;
  /** `sprite` is a column of a group, `group` is its count, and `length` is that of a list, a dictionary or a text. */
  kind: 'value' | 'sprite' | 'group' | 'grid' | 'length' = 'value';
  /** For a length, how many fields each item has. */
  fieldsWithin = 0;
  /** Whether it is a number, a flag or a choice that state always has at its path. */
  isScalarOfState = false;

  constructor(
    /** The path of the group or record that holds it. */
    readonly owner: string,
    readonly name: string,
    /** False for names and flags, where a difference has no size. */
    readonly isAmount: boolean,
    /** The length of the outermost list or group that it is in. */
    readonly length: Field | undefined,
  ) {}

  get path(): string {
    return `${this.owner}.${this.name}`;
  }

  at(row: number): number {
    return row < this.count ? this.values[row] : 0;
  }

  add(value: number): void {
    if (this.count < this.mostRows) this.values[this.count++] = value;
  }
}

type Read<Value = never> = (value: Value) => void;

/** A larger grid is read as its digest, which costs only what has changed. */
const MOST_CELLS = 1024;
/** These say when a sprite was made or animated, and not how it stands. */
const STAMPS = ['id', 'playedAt'];

export function digestOf(value: unknown): number {
  return parseInt(hashValue(value).slice(0, 7), 16);
}

/** Reads any game's state, sprites and timers into one flat list of fields, by its declarations. */
export class FieldReader {
  readonly fields: Field[] = [];
  private readonly readers: (() => void)[] = [];

  constructor(sim: Sim) {
    const { engine } = untyped(sim);
    const paused = this.declare('w', 'paused', false);
    const readState = this.compile(specOf(sim.game.state ?? {}), '', 'state') as Read<unknown>;
    this.readers.push(() => {
      paused.add(Number(engine.paused));
      readState(engine.state);
    });
    for (const store of engine.stores) {
      const length = this.declare(store.name, 'count', true);
      length.kind = 'group';
      this.readers.push(() => length.add(store.length));
      for (const column of store.columns) {
        const { name, options, initial } = column.field;
        if (STAMPS.includes(name)) continue;
        const field = this.declare(store.name, name, options === null, length);
        field.kind = 'sprite';
        field.offset = initial[0];
        this.readers.push(() => {
          // As differences from the default, so that a column that has not spread needs no reading.
          field.count = min(store.length & column.mask, field.mostRows);
          for (let row = 0; row < field.count; row++) field.values[row] = column.data[row] - initial[0];
        });
      }
      for (const column of store.valueColumns) {
        const field = this.declare(store.name, column.field.name, false, length);
        this.readers.push(() => {
          for (let row = 0; row < store.length && row < field.mostRows; row++)
            field.add(digestOf(column.describe(row)));
        });
      }
    }
    const { timers, layout } = engine;
    const [due, kind] = ['due', 'kind'].map((name) =>
      timers.table.columns.find(({ field }) => field.name === name)!,
    );
    layout.timerKinds.forEach((name, code) => {
      const length = this.declare(`timers.${name}`, 'count', true);
      const remaining = this.declare(`timers.${name}`, 'remaining', true, length);
      this.readers.push(() => {
        timers.settle();
        let count = 0;
        for (let row = 0; row < timers.table.length; row++) {
          if (kind.get(row) !== code) continue;
          remaining.add(due.get(row) - engine.time);
          count++;
        }
        length.add(count);
      });
    });
  }

  limitRows(mostRows: number): void {
    for (const field of this.fields) field.mostRows = mostRows;
  }

  read(): void {
    for (const field of this.fields) field.count = 0;
    for (const read of this.readers) read();
  }

  private declare(owner: string, name: string, isAmount: boolean, length?: Field): Field {
    const field = new Field(owner, name, isAmount, length);
    this.fields.push(field);
    if (length) length.fieldsWithin++;
    return field;
  }

  private compile(spec: Spec, owner: string, name: string, length?: Field): Read {
    const path = owner ? `${owner}.${name}` : name;
    if (spec.kind === 'record') {
      const names = Object.keys(spec.fields);
      const readers = names.map((key) => this.compile(spec.fields[key], path, key, length));
      return (record: PlainRecord) => {
        for (let index = 0; index < names.length; index++) readers[index](record[names[index]] as never);
      };
    }
    if (spec.kind === 'list' || spec.kind === 'dictionary' || spec.kind === 'text') {
      const size = this.declare(path, 'length', true, length);
      size.kind = 'length';
      const within = length ?? size;
      const keys = this.declare(path, 'keys', false, within);
      if (spec.kind === 'text')
        return (text: string) => {
          size.add(text.length);
          for (let at = 0; at < text.length && keys.count < keys.mostRows; at++)
            keys.add(text.charCodeAt(at));
        };
      const readItem = this.compile(spec.item, owner, `${name}[]`, within);
      return (collection: never[] | Record<string, never>) => {
        const items = spec.kind === 'list' ? (collection as never[]) : Object.values(collection);
        if (items !== collection && keys.mostRows > 0) keys.add(digestOf(Object.keys(collection).join()));
        size.add(items.length);
        for (const item of items) readItem(item);
      };
    }
    const field = this.declare(owner, name, spec.kind === 'number', length);
    field.isScalarOfState = !length && ['number', 'boolean', 'choice'].includes(spec.kind);
    switch (spec.kind) {
      case 'number':
      case 'boolean':
        return (value: number | boolean) => field.add(+value);
      case 'choice':
        return (value: string) => field.add(spec.options.indexOf(value));
      case 'nullable': {
        const first = this.fields.length;
        const readItem = this.compile(spec.item, owner, name, length);
        for (const within of this.fields.slice(first)) within.isScalarOfState = false;
        return (value) => {
          field.add(value === null ? 0 : 1);
          if (value !== null) readItem(value);
        };
      }
      case 'grid':
        field.kind = 'grid';
        return (grid: ReadonlyGrid) => {
          const { codes } = grid;
          if (codes.length > MOST_CELLS) field.add(digestOf(grid.$digest()));
          else for (let cell = 0; cell < codes.length; cell++) field.add(codes[cell]);
        };
      default:
        return (value: unknown) => field.add(digestOf(value));
    }
  }
}
