import type { Column, Field } from '../columns/column';
import { Table } from '../columns/table';
import { STORE, type Lease, type trap } from './lease';
import { Sweep } from './sweep';
import { SpriteView } from './view';

/** What the stores of one group share, across simulations. */
export interface StoreLayout {
  readonly name: string;
  readonly fields: readonly Field[];
  /** For each field, the slot under which views look for it. The id's is the store's own. */
  readonly slots: readonly number[];
  readonly round: boolean;
  readonly swept: boolean;
  /** Whether the group declares a lifetime. */
  readonly mortal: boolean;
  /** What a lease holds for a field that this group lacks, and for everything once it has expired. */
  readonly missing: ReturnType<typeof trap>;
  readonly stale: ReturnType<typeof trap>;
}

/** What a store needs from the simulation around it. */
export interface StoreHost {
  readonly nextId: number;
  readonly time: number;
  /** Counts one more sprite against the limit, and gives its id. */
  admitSprite(): number;
}

/** The stores behind a group or a union. */
export interface StoreSet {
  readonly name: string;
  readonly count: number;
  readonly stores: readonly Store[];
}

/** The sprites of one group. Every group of every game is this one class, which keeps all access monomorphic. */
export class Store extends Table {
  // The dense columns that kernels read, a step closer at hand.
  ids: Float64Array;
  x: Float64Array;
  y: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  readonly width: Column;
  readonly height: Column;
  readonly round: boolean;
  /** Null unless the group is swept. */
  readonly sweep: Sweep | null;
  /** Null unless the group declares a lifetime. */
  readonly ticksLeft: Column | null;
  lease: Lease;
  readonly bySlot: (Column | undefined)[] = [];
  private readonly byName = new Map<string, Column>();

  constructor(
    private readonly layout: StoreLayout,
    slotCount: number,
    readonly host: StoreHost,
  ) {
    super(layout.name, layout.fields);
    this.lease = Object.assign([], { 0: this });
    while (this.bySlot.length < slotCount) this.bySlot.push(undefined);
    while (this.lease.length < slotCount) this.lease.push(layout.missing);
    this.columns.forEach((column, index) => {
      this.byName.set(column.field.name, column);
      this.bySlot[layout.slots[index]] = column;
    });
    this.ids = this.x = this.y = this.vx = this.vy = this.columns[0].data;
    this.width = this.column('width');
    this.height = this.column('height');
    this.ticksLeft = layout.mortal ? this.column('ticksLeft') : null;
    this.round = layout.round;
    this.sweep = layout.swept ? new Sweep(this) : null;
  }

  view(row: number): SpriteView {
    return new SpriteView(this.lease, row);
  }

  column(name: string): Column {
    return this.byName.get(name) ?? this.lacks(name);
  }

  lacks(name: string): never {
    if (name === '$lease')
      throw new Error('A sprite cannot be spread into an object: name the fields to copy');
    throw new Error(`Sprites of ${this.name} have no field "${name}"`);
  }

  override reset(length: number): void {
    const expired = this.lease;
    const { slots, stale } = this.layout;
    this.lease = expired.slice() as Lease;
    for (let index = 0; index < slots.length; index++) expired[slots[index]] = stale;
    super.reset(length);
  }

  protected override grow(capacity: number): void {
    super.grow(capacity);
    this.columns.forEach(({ field, data }, index) => {
      const slot = this.layout.slots[index];
      if (field.storage === 'dense' && slot !== STORE) this.lease[slot] = data;
    });
    this.ids = this.columns[0].data;
    this.x = this.column('x').data;
    this.y = this.column('y').data;
    this.vx = this.column('vx').data;
    this.vy = this.column('vy').data;
  }
}
