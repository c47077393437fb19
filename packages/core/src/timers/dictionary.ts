import { quote } from '../errors';
import { limits } from '../limits';
import { isInteger, max } from '../math/exact';
import type { SpriteGroup } from '../groups/group';
import { SpriteView } from '../sprites/view';
import { Field, type Column } from '../columns/column';
import { IntList } from '../columns/int-list';
import { RowIndex } from '../columns/row-index';
import { ID, Table } from '../columns/table';
import { DueQueue } from './due-queue';

/** What the dictionary needs from the simulation around it. */
export interface TimerHost {
  readonly time: number;
  takeId(): number;
  fireTimer(kind: number, owner: SpriteView | undefined, value: number): void;
}

/** What a timer may be given besides its owner. */
export interface TimerOptions {
  /** A number for the handler, which gets 0 if this is left out. */
  readonly value?: number;
}

/** What a repeating timer may be given besides its owner. */
export interface RepeatOptions extends TimerOptions {
  /** The ticks until it first fires. One period, if left out. */
  readonly firstAfter?: number;
}

/** The argument after the kind, since a kind that has no owner takes its options there. */
type OwnerOrOptions = SpriteView | RepeatOptions | number;

function ownerIn(argument: OwnerOrOptions | undefined): SpriteView | undefined {
  return argument instanceof SpriteView ? argument : undefined;
}

export function timerFields(kinds: readonly string[]): Field[] {
  const number = (name: string): Field => new Field(name, 0, null, 'dense');
  // A game without timers still needs a default kind.
  return [
    ID,
    number('due'),
    new Field('kind', kinds[0] ?? null, kinds.length ? kinds : [null], 'dense'),
    number('owner'),
    number('period'),
    new Field('value', 0, null, 'optional'),
  ];
}

/**
 * The event dictionary. Its public face is `Timers` in game/timers.ts.
 *
 * It uses lazy deletion: a kill does not look for the sprite's timers. An entry whose owner is gone counts as absent
 * wherever it is met, and `settle` removes it before anyone reads the table.
 */
export class EventDictionary {
  readonly table: Table;
  private readonly due: Column;
  private readonly kind: Column;
  private readonly owner: Column;
  private readonly period: Column;
  private readonly value: Column;
  private readonly byOwner: RowIndex;
  private readonly byKind: RowIndex;
  private readonly queue = new DueQueue();
  private readonly ready = new IntList();
  /** The table's epoch when the queue was built, which is stale once rows have moved. */
  private queueEpoch = 0;
  private settledLength = 0;

  constructor(
    fields: readonly Field[],
    /** For each kind, the group whose sprites own its entries. */
    readonly ownerGroups: readonly (SpriteGroup | null)[],
    private readonly host: TimerHost,
  ) {
    this.table = new Table('timers', fields);
    [, this.due, this.kind, this.owner, this.period, this.value] = this.table.columns;
    this.byOwner = new RowIndex(this.table, this.owner);
    this.byKind = new RowIndex(this.table, this.kind);
  }

  after(ticks: number, kind: string, first?: OwnerOrOptions, last?: TimerOptions): number {
    const owner = ownerIn(first);
    const options = owner || first === undefined ? last : (first as TimerOptions);
    return this.add(ticks, 0, kind, owner, options);
  }

  every(ticks: number, kind: string, first?: OwnerOrOptions, last?: RepeatOptions | number): number {
    const owner = ownerIn(first);
    const given = owner || first === undefined ? last : (first as RepeatOptions | number);
    const options = typeof given === 'number' ? { firstAfter: given } : given;
    return this.add(options?.firstAfter ?? ticks, wholeTicks(ticks), kind, owner, options);
  }

  cancel(timer: number): void {
    const row = this.table.find(timer);
    if (row >= 0) this.table.kill(row);
  }

  cancelAll(kind?: string, ...owner: [SpriteView?]): void {
    const { table } = this;
    const code = kind === undefined ? undefined : this.kind.field.encode(kind);
    if (owner.length > 0) {
      // An owner that was looked up and not found must match nothing, not everything.
      for (const row of this.byOwner.rowsWith(owner[0]?.id ?? -1))
        if (code === undefined || this.kind.data[row] === code) table.kill(row);
    } else if (code !== undefined) for (const row of this.byKind.rowsWith(code)) table.kill(row);
    else for (let row = 0; row < table.length; row++) table.kill(row);
  }

  remaining(timer: number): number | undefined {
    const row = this.table.find(timer);
    return row >= 0 && this.isLive(row) ? this.due.data[row] - this.host.time : undefined;
  }

  /** A time before which nothing fires. */
  nextDue(): number {
    if (this.queueEpoch !== this.table.epoch) this.rebuildQueue();
    return this.queue.firstDue;
  }

  fireDue(): void {
    const { queue, table, host, ready } = this;
    while (this.nextDue() <= host.time) {
      queue.takeFirst(ready);
      // If a handler makes rows move, those that are left come back with the rebuilt queue.
      for (let index = 0; index < ready.count && this.queueEpoch === table.epoch; index++) {
        const row = ready.items[index];
        const kind = this.kind.data[row];
        const period = this.period.data[row];
        const group = this.ownerGroups[kind];
        const owner = group?.get(this.owner.data[row]);
        const live = table.dead[row] === 0 && (group === null || owner !== undefined);
        if (live && period > 0) queue.push((this.due.data[row] += period), row);
        else table.kill(row);
        if (live) host.fireTimer(kind, owner, this.value.get(row));
      }
    }
  }

  /** Settles once the table has doubled, which bounds its memory at a constant amortised cost. */
  tidy(): void {
    if (this.table.length > max(32, 2 * this.settledLength)) this.settle();
  }

  /** Leaves exactly the live entries in the table. */
  settle(): void {
    const { table } = this;
    for (let row = 0; row < table.length; row++) if (!this.isLive(row)) table.kill(row);
    table.compact();
    this.settledLength = table.length;
  }

  private isLive(row: number): boolean {
    const group = this.ownerGroups[this.kind.data[row]];
    return this.table.dead[row] === 0 && (group === null || group.get(this.owner.data[row]) !== undefined);
  }

  private add(
    delay: number,
    period: number,
    kind: string,
    owner: SpriteView | undefined,
    options?: TimerOptions,
  ): number {
    const { table, host } = this;
    // A due time past the safe integers is rounded, which does no harm, since time never gets there.
    const due = host.time + wholeTicks(delay);
    const code = this.kind.field.encode(kind);
    const group = this.ownerGroups[code];
    if (group === null ? owner !== undefined : !owner || !group.stores.includes(owner.$store)) {
      throw new Error(
        `The timer "${kind}" takes ${group ? `a sprite of ${group.name}` : 'no sprite'} as its owner`,
      );
    }
    const value = options === undefined ? 0 : valueIn(options, kind);
    if (table.length >= limits.timers) this.settle();
    if (table.length >= limits.timers) throw new Error(`A simulation holds at most ${limits.timers} timers`);
    const id = host.takeId();
    const row = table.add(id);
    this.due.data[row] = due;
    this.kind.data[row] = code;
    this.owner.data[row] = owner?.id ?? 0;
    this.period.data[row] = period;
    this.value.set(row, value);
    if (this.queueEpoch === table.epoch) this.queue.push(due, row);
    return id;
  }

  private rebuildQueue(): void {
    const { table, queue } = this;
    queue.clear();
    for (let row = 0; row < table.length; row++)
      if (table.dead[row] === 0) queue.push(this.due.data[row], row);
    this.queueEpoch = table.epoch;
  }
}

function valueIn(options: TimerOptions, kind: string): number {
  if (typeof options !== 'object') throw new Error(`The timer "${kind}" takes its number as { value }`);
  const { value = 0 } = options;
  if (typeof value === 'number' && value === value) return value;
  throw new Error(`The value of the timer "${kind}" cannot be ${quote(value)}: expected a number`);
}

function wholeTicks(ticks: number): number {
  if (isInteger(ticks) && ticks >= 1) return ticks;
  throw new Error(`A timer takes a whole number of ticks from 1 up, but got ${quote(ticks)}`);
}
