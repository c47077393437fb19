/** A list of small integers that keeps its memory when it is emptied. */
export class IntList {
  items: Int32Array = new Int32Array(16);
  count = 0;

  /** Makes room for so many more items, and returns the array to write them to. */
  reserve(more: number): Int32Array {
    if (this.count + more > this.items.length) this.grow(2 * (this.count + more));
    return this.items;
  }

  push(item: number): void {
    this.reserve(1)[this.count++] = item;
  }

  /** Sorts the items, and keeps each once. */
  sortDistinct(): void {
    const { items, count } = this;
    // An insertion sort, since the built-in sort costs more to call than a few insertions take.
    if (count > 48) items.subarray(0, count).sort();
    for (let index = 1; index < count; index++) {
      const item = items[index];
      let at = index;
      for (; at > 0 && items[at - 1] > item; at--) items[at] = items[at - 1];
      items[at] = item;
    }
    this.count = 0;
    for (let index = 0; index < count; index++)
      if (index === 0 || items[index] !== items[index - 1]) items[this.count++] = items[index];
  }

  private grow(capacity: number): void {
    const { items } = this;
    (this.items = new Int32Array(capacity)).set(items);
  }
}
