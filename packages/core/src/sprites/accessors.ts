import type { Cell, Field } from '../columns/column';
import { quote } from '../errors';
import type { SpriteView } from './view';

/** A getter and a setter for one field. */
type Accessors = PropertyDescriptor & ThisType<SpriteView>;

type Convert = (sprite: SpriteView, value: unknown) => number;

/** `null`, a boolean and a numeral mean what they do in arithmetic. Anything else would be stored as NaN. */
function converterFor(name: string): Convert {
  return (sprite, value) => {
    const number = typeof value === 'object' && value !== null ? NaN : Number(value);
    if (number === number) return number;
    throw new Error(`${sprite.group}#${sprite.id}.${name} cannot be ${quote(value)}: expected a number`);
  };
}

// V8 inlines a function of up to 27 bytes of bytecode at every site, and larger ones only until a small budget is
// spent. So each kind of field has accessors of its own, which do as little as they can. Position and velocity
// have a pair each, since a property that is written by name is read in half the steps of an indexed one.
const ACCESSORS = {
  x: (_: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.x[this.$row];
    },
    set(value: unknown): void {
      this.$store.x[this.$row] = typeof value === 'number' ? value : convert(this, value);
    },
  }),
  y: (_: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.y[this.$row];
    },
    set(value: unknown): void {
      this.$store.y[this.$row] = typeof value === 'number' ? value : convert(this, value);
    },
  }),
  vx: (_: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.vx[this.$row];
    },
    set(value: unknown): void {
      this.$store.vx[this.$row] = typeof value === 'number' ? value : convert(this, value);
    },
  }),
  vy: (_: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.vy[this.$row];
    },
    set(value: unknown): void {
      this.$store.vy[this.$row] = typeof value === 'number' ? value : convert(this, value);
    },
  }),
  denseNumber: (slot: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.cellsBySlot[slot][this.$row];
    },
    set(value: unknown): void {
      this.$store.cellsBySlot[slot][this.$row] = typeof value === 'number' ? value : convert(this, value);
    },
  }),
  flag: (slot: number): Accessors => ({
    get(): boolean {
      return !!this.$store.cellsBySlot[slot][this.$row];
    },
    set(value: unknown): void {
      this.$store.cellsBySlot[slot][this.$row] = +!!value;
    },
  }),
  sparseNumber: (slot: number, convert: Convert): Accessors => ({
    get(): number {
      return this.$store.bySlot[slot].get(this.$row);
    },
    set(value: unknown): void {
      this.$store.bySlot[slot].set(this.$row, typeof value === 'number' ? value : convert(this, value));
    },
  }),
  choice: (slot: number): Accessors => ({
    get(): Cell {
      const column = this.$store.bySlot[slot];
      return column.field.decode(column.get(this.$row));
    },
    set(value: unknown): void {
      const column = this.$store.bySlot[slot];
      column.set(this.$row, column.field.encode(value));
    },
  }),
  value: (slot: number): Accessors => ({
    get(): unknown {
      return this.$store.valueColumns[slot].get(this.$row);
    },
    set(value: unknown): void {
      this.$store.valueColumns[slot].set(this.$row, value);
    },
  }),
};

/** How a view reads and writes a field. */
export type Access = keyof typeof ACCESSORS;

export function accessTo({ name, storage, options }: Field): Access {
  if (name === 'x' || name === 'y' || name === 'vx' || name === 'vy') return name;
  if (options === null) return storage === 'dense' ? 'denseNumber' : 'sparseNumber';
  return storage === 'dense' ? 'flag' : 'choice';
}

export function accessorsFor(access: Access, slot: number, name: string): Accessors {
  return ACCESSORS[access](slot, converterFor(name));
}
