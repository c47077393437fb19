import type { Cell, Column } from '../columns/column';
import type { Lease } from './lease';

/** How Node's console asks an object what to print. */
const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/**
 * A sprite as authors see it: a short-lived pointer to a row, which V8 usually optimises away.
 *
 * There is one class for all games, with an accessor for every field name in use. A helper that is handed views
 * of many classes runs tens of times slower, and core's helpers serve every game in a process.
 */
export class SpriteView {
  constructor(
    readonly $lease: Lease,
    readonly $row: number,
  ) {}

  get id(): number {
    return this.$lease[0].ids[this.$row];
  }
  get group(): string {
    return this.$lease[0].name;
  }
  get alive(): boolean {
    return this.$lease[0].dead[this.$row] === 0;
  }

  kill(): void {
    this.$lease[0].kill(this.$row);
  }

  play(look: string): void {
    const store = this.$lease[0];
    const looks = store.column('look');
    looks.set(this.$row, looks.field.encode(look));
    store.column('playedAt').set(this.$row, store.host.time);
  }

  [INSPECT](): Record<string, Cell> {
    return this.toJSON();
  }

  toJSON(): Record<string, Cell> {
    return this.$lease[0].describe(this.$row);
  }
}

/** Dense numbers and flags are read straight from their cells. Anything else goes through its column. */
export type Access = 'number' | 'flag' | 'sparse' | 'any';

// V8 inlines a function of up to 27 bytes of bytecode at every site, and larger ones only until a small budget is
// spent. One more lookup or call in the first two pairs makes a loop of a dozen accesses ten times slower.
const ACCESSORS: Record<Access, (slot: number, name: string) => PropertyDescriptor & ThisType<SpriteView>> = {
  number: (slot) => ({
    get(): number {
      return this.$lease[slot][this.$row];
    },
    set(value: number): void {
      this.$lease[slot][this.$row] = value;
    },
  }),
  flag: (slot) => ({
    get(): boolean {
      return !!this.$lease[slot][this.$row];
    },
    set(value: boolean): void {
      this.$lease[slot][this.$row] = +value;
    },
  }),
  // Apart from the next pair, because an accessor that may also return a name has to box every number.
  sparse: (slot) => ({
    get(): number {
      return this.$lease[0].bySlot[slot]!.get(this.$row);
    },
    set(value: number): void {
      this.$lease[0].bySlot[slot]!.set(this.$row, value);
    },
  }),
  any: (slot, name) => {
    const columnOf = ({ $lease }: SpriteView): Column => $lease[0].bySlot[slot] ?? $lease[0].lacks(name);
    return {
      get(): Cell {
        const column = columnOf(this);
        return column.field.decode(column.get(this.$row));
      },
      set(value: Cell): void {
        const column = columnOf(this);
        column.set(this.$row, column.field.encode(value));
      },
    };
  },
};

const exposed = /* @__PURE__ */ new Map<string, { readonly slot: number; readonly access: Access }>();

/** Whether views already use this name for something other than a declared field. */
export function isViewMember(name: string): boolean {
  return name.startsWith('$') || (name in SpriteView.prototype && !exposed.has(name));
}

/** Gives views an accessor for a field name, and returns its slot. Slots never reach state, a hash or a save. */
export function exposeField(name: string, wanted: Access): number {
  const known = exposed.get(name);
  const slot = known?.slot ?? exposed.size + 1;
  // Two groups may give one name to fields of different types.
  const access = known && known.access !== wanted ? 'any' : wanted;
  if (access !== known?.access) {
    exposed.set(name, { slot, access });
    Object.defineProperty(SpriteView.prototype, name, {
      configurable: true,
      ...ACCESSORS[access](slot, name),
    });
  }
  return slot;
}
