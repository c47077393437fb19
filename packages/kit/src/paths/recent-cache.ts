/** A cache that drops what was least recently used. */
export class RecentCache<Value> {
  /** Oldest first. */
  private readonly values = new Map<string, Value>();
  private newest: string | undefined;

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    return value === undefined || key === this.newest ? value : this.set(key, value, Infinity);
  }

  /** Adds or replaces a value, and then keeps at most `limit` of them. */
  set(key: string, value: Value, limit: number): Value {
    this.values.delete(key);
    this.values.set((this.newest = key), value);
    for (const oldest of this.values.keys()) {
      if (this.values.size <= limit) break;
      this.values.delete(oldest);
    }
    return value;
  }
}
