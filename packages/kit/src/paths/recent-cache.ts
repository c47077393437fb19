type Key = string | number;

/** A cache that drops what was least recently used. A hit only notes the time, since a crowd asks in every tick. */
export class RecentCache<Value> {
  private readonly entries = new Map<Key, { readonly value: Value; usedAt: number }>();
  private uses = 0;

  get(key: Key): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.usedAt = ++this.uses;
    return entry?.value;
  }

  /** Adds or replaces a value, and then keeps at most `limit` of them. */
  set(key: Key, value: Value, limit: number): Value {
    this.entries.set(key, { value, usedAt: ++this.uses });
    while (this.entries.size > limit) this.dropOldest();
    return value;
  }

  private dropOldest(): void {
    const [oldest] = [...this.entries].reduce((one, other) =>
      one[1].usedAt < other[1].usedAt ? one : other,
    );
    this.entries.delete(oldest);
  }
}
