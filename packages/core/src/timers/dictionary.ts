import { quote } from '../errors';
import { limits } from '../limits';
import { isInteger, max } from '../math/exact';
import type { SpriteGroup } from '../groups/group';
import { STORE } from '../sprites/lease';
import type { SpriteView } from '../sprites/view';
import { Field, type Column } from '../columns/column';
import { IntList } from '../columns/int-list';
import { ID, Table } from '../columns/table';
import { DueQueue } from './due-queue';

/** What the dictionary needs from the simulation around it. */
export interface TimerHost {
  readonly time: number;
  takeId(): number;
  fireTimer(kind: number, owner: SpriteView | undefined): void;
}

export function timerFields(kinds: readonly string[]): Field[] {
  const number = (name: string): Field => new Field(name, 0, null, true);
  // A game without timers still needs a default kind.
  return [
    ID,
    number('due'),
    new Field('kind', kinds[0] ?? null, kinds.length ? kinds : [null], true),
    number('owner'),
    number('period'),
  ];
}

/**
 * The event dictionary. Its public face is `Timers` in game/world.ts.
 *
 * A kill does not look for the sprite's timers. An entry whose owner is gone counts as absent wherever it is met,
 * and `settle` removes it before anyone reads the table.
 */
export class EventDictionary {
  readonly table: Table;
  private readonly due: Column;
  private readonly kind: Column;
  private readonly owner: Column;
  private readonly period: Column;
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
    [, this.due, this.kind, this.owner, this.period] = this.table.columns;
  }

  after(ticks: number, kind: string, owner?: SpriteView): number {
    return this.add(ticks, 0, kind, owner);
  }

  every(ticks: number, kind: string, owner?: SpriteView, firstAfter = ticks): number {
    return this.add(firstAfter, wholeTicks(ticks), kind, owner);
  }

  cancel(timer: number): void {
    const row = this.table.find(timer);
    if (row >= 0) this.table.kill(row);
  }

  cancelAll(kind?: string, ...owner: [SpriteView?]): void {
    const code = kind === undefined ? -1 : this.kind.field.encode(kind);
    // An owner that was looked up and not found must match nothing, not everything.
    const ownerId = owner.length === 0 ? -1 : (owner[0]?.id ?? Infinity);
    for (let row = 0; row < this.table.length; row++) {
      if ((code < 0 || this.kind.data[row] === code) && (ownerId < 0 || this.owner.data[row] === ownerId))
        this.table.kill(row);
    }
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
        if (live) host.fireTimer(kind, owner);
      }
    }
  }

  /** Settles once the table has doubled, which bounds its memory at a constant cost an entry. */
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

  private add(delay: number, period: number, kind: string, owner: SpriteView | undefined): number {
    const { table, host } = this;
    const due = host.time + wholeTicks(delay);
    const code = this.kind.field.encode(kind);
    const group = this.ownerGroups[code];
    if (group === null ? owner !== undefined : !owner || !group.stores.includes(owner.$lease[STORE])) {
      throw new Error(
        `The timer "${kind}" takes ${group ? `a sprite of ${group.name}` : 'no sprite'} as its owner`,
      );
    }
    if (table.length >= limits.timers) this.settle();
    if (table.length >= limits.timers) throw new Error(`A simulation holds at most ${limits.timers} timers`);
    const id = host.takeId();
    const row = table.add(id);
    this.due.data[row] = due;
    this.kind.data[row] = code;
    this.owner.data[row] = owner?.id ?? 0;
    this.period.data[row] = period;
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

function wholeTicks(ticks: number): number {
  if (isInteger(ticks) && ticks >= 1) return ticks;
  throw new Error(`A timer takes a whole number of ticks from 1 up, but got ${quote(ticks)}`);
}
