import type { PlainRecord } from '../values/plain';
import type { Store } from './store';

/** How Node's console asks an object what to print. */
const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** The standard's older way to add a getter, which has no descriptor to read and so takes a fifth less time. */
const { __defineGetter__: defineGetter } = Object.prototype as {
  __defineGetter__(this: object, name: string, get: () => unknown): void;
};

/** A spread reads own properties alone, so it would copy no field, in silence. Each view has one that calls this. */
const refuseSpread = (): never => {
  throw new Error(
    'A sprite cannot be spread, or compared key by key. Name its fields, or use sprite.toJSON()',
  );
};

/** A sprite as authors see it: a reference to a row. The accessors of its fields are added in view-class.ts. */
export class SpriteView {
  // Declared only: a class field would start as undefined, and V8 would no longer know its type.
  declare $store: Store;
  declare $row: number;

  constructor(store: Store, row: number) {
    this.$store = store;
    this.$row = row;
    defineGetter.call(this, '$fields', refuseSpread);
  }

  get id(): number {
    return this.$store.ids[this.$row];
  }
  get group(): string {
    return this.$store.name;
  }
  get alive(): boolean {
    return this.$store.dead[this.$row] === 0;
  }

  kill(): void {
    this.$store.kill(this.$row);
  }

  play(look: string): void {
    const store = this.$store;
    store.write(this.$row, 'look', look);
    store.write(this.$row, 'playedAt', store.host.time);
  }

  [INSPECT](): PlainRecord {
    return this.toJSON();
  }

  toJSON(): PlainRecord {
    return this.$store.describe(this.$row);
  }
}
