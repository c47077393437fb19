import type { Column, Field } from '../columns/column';
import { Table, type TableSnapshot } from '../columns/table';
import type { ValueColumn } from '../columns/value-column';
import type { ValueField } from '../columns/value-field';
import type { Hitbox } from '../hitboxes/hitbox';
import { entries } from '../values/plain';
import { drawnHeights } from './drawn-heights';
import { Sweep } from './sweep';
import type { ColumnData } from './types';
import type { SpriteView } from './view';
import { ViewCache } from './view-cache';

/** What the stores of one group share, across simulations. */
export interface StoreLayout {
  readonly name: string;
  readonly fields: readonly Field[];
  readonly valueFields: readonly ValueField[];
  /** The fields in the order of their slots: the id, the standard ones, and then the group's own. */
  readonly slotNames: readonly string[];
  readonly round: boolean;
  readonly hitbox: Hitbox | null;
  /** For each of the look's options, whether a sprite that has no height of its own is drawn as high as it is wide. */
  readonly roundLooks: readonly boolean[];
  readonly swept: boolean;
  readonly hasLifetime: boolean;
  readonly View: typeof SpriteView;
}

/** What a store needs from the simulation around it. */
export interface StoreHost {
  readonly nextId: number;
  readonly time: number;
  /** Every pass over rows is charged to it, so that a replay's budget can stop a tick. */
  readonly meter: { charge(operations: number): void };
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
  readonly angle: Column;
  readonly scale: Column;
  readonly round: boolean;
  /** Null for upright boxes and for circles. */
  readonly hitbox: Hitbox | null;
  /** Null unless the group is swept. */
  readonly sweep: Sweep | null;
  /** Null unless the group declares a lifetime. */
  readonly ticksLeft: Column | null;
  readonly views: ViewCache;
  readonly bySlot: readonly Column[];
  /** Good only for dense fields, whose cells move only when the table grows. */
  readonly cellsBySlot: Float64Array[] = [];
  private readonly roundLooks: readonly boolean[];
  private readonly byName = new Map<string, Column>();
  /** The columns of the numbers that `assign` was last given, by position. The next call mostly has the same. */
  private readonly lastAssigned: (Column | undefined)[] = [];

  constructor(
    layout: StoreLayout,
    readonly host: StoreHost,
  ) {
    super(layout.name, layout.fields, layout.valueFields);
    for (const column of this.columns) this.byName.set(column.field.name, column);
    this.bySlot = layout.slotNames.map((name) => this.column(name));
    this.views = new ViewCache(this, layout.View);
    this.ids = this.x = this.y = this.vx = this.vy = this.columns[0].data;
    this.width = this.column('width');
    this.height = this.column('height');
    this.angle = this.column('angle');
    this.scale = this.column('scale');
    this.ticksLeft = layout.hasLifetime ? this.column('ticksLeft') : null;
    this.round = layout.round;
    this.hitbox = layout.hitbox;
    this.roundLooks = layout.roundLooks;
    this.sweep = layout.swept ? new Sweep(this) : null;
  }

  view(row: number): SpriteView {
    return this.views.get(row);
  }

  column(name: string): Column {
    return this.byName.get(name) ?? this.lacks(name);
  }

  drawnHeights(): ColumnData {
    return drawnHeights(this, this.roundLooks);
  }

  lacks(name: string): never {
    throw new Error(`Sprites of ${this.name} have no field "${name}"`);
  }

  /** Sets a field by its name, to a value of exactly its type. */
  write(row: number, name: string, value: unknown): void {
    if (name === 'id') throw new Error('The engine gives each sprite its id');
    if (value !== value) throw new Error(`${this.name}#${this.ids[row]}.${name} is NaN`);
    const column = this.byName.get(name);
    if (column) column.set(row, column.field.encode(value));
    else (this.valueColumn(name) ?? this.lacks(name)).set(row, value);
  }

  /** Writes each field that is not `undefined`. */
  assign(row: number, fields: Readonly<Record<string, unknown>>): void {
    const { lastAssigned } = this;
    let at = 0;
    for (const name in fields) {
      const value = fields[name];
      const column = lastAssigned[at];
      if (column !== undefined && column.field.name === name && typeof value === 'number' && value === value)
        column.set(row, value);
      else if (value !== undefined) {
        this.write(row, name, value);
        lastAssigned[at] = typeof value === 'number' ? this.byName.get(name) : undefined;
      }
      at++;
    }
  }

  /** Sets the fields that this group shares with a sprite of any group. */
  copy(row: number, sprite: SpriteView): void {
    for (const [name, value] of entries(sprite.toJSON()))
      if (name !== 'id' && (this.byName.has(name) || this.valueColumn(name))) this.write(row, name, value);
  }

  override compact(): void {
    if (this.deadCount === 0) return;
    this.views.beforeCompaction();
    super.compact();
  }

  override restore(snapshot: TableSnapshot): void {
    this.views.beforeRestore(snapshot);
    super.restore(snapshot);
  }

  private valueColumn(name: string): ValueColumn | undefined {
    return this.valueColumns.find(({ field }) => field.name === name);
  }

  protected override grow(capacity: number): void {
    super.grow(capacity);
    this.views.grow(capacity);
    this.bySlot.forEach(({ data }, slot) => (this.cellsBySlot[slot] = data));
    this.ids = this.columns[0].data;
    this.x = this.column('x').data;
    this.y = this.column('y').data;
    this.vx = this.column('vx').data;
    this.vy = this.column('vy').data;
  }
}
