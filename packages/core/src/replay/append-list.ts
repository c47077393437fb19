/**
 * A list that only grows, and is copied in constant time. Copies share one array, as slices do in Go, until one
 * of them appends where another already has.
 */
export class AppendList<T> {
  constructor(
    private items: T[] = [],
    public length = items.length,
  ) {}

  at(index: number): T {
    return this.items[index];
  }

  get last(): T | undefined {
    return this.length > 0 ? this.items[this.length - 1] : undefined;
  }

  push(item: T): void {
    if (this.items.length > this.length) this.items = this.slice();
    this.length = this.items.push(item);
  }

  /** A copy of the first `length` items. */
  copy(length = this.length): AppendList<T> {
    return new AppendList(this.items, length);
  }

  slice(from = 0): T[] {
    return this.items.slice(from, this.length);
  }

  /** How many items pass a test that is true up to some point and false after it. A binary search. */
  countWhile(test: (item: T, index: number) => boolean): number {
    let low = 0;
    for (let high = this.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (test(this.items[middle], middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
