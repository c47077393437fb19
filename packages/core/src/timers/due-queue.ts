import type { IntList } from '../columns/int-list';

/**
 * Rows by due time, and by row among equals, which is the order of creation. Timers share few times, so a binary
 * min-heap holds each time once, with a bucket of its rows that is sorted when the time comes.
 */
export class DueQueue {
  private readonly heap: number[] = [];
  private readonly rowsByDue = new Map<number, number[]>();

  get firstDue(): number {
    return this.heap.length === 0 ? Infinity : this.heap[0];
  }

  clear(): void {
    while (this.heap.length > 0) this.rowsByDue.delete(this.heap.pop()!);
  }

  push(due: number, row: number): void {
    const { heap, rowsByDue } = this;
    const rows = rowsByDue.get(due);
    if (rows) return void rows.push(row);
    rowsByDue.set(due, [row]);
    let at = heap.length;
    for (let parent = (at - 1) >> 1; at > 0 && heap[parent] > due; parent = (at - 1) >> 1) {
      heap[at] = heap[parent];
      at = parent;
    }
    heap[at] = due;
  }

  /** Removes the rows of the first time, and puts them in `taken` in order. */
  takeFirst(taken: IntList): void {
    const { heap, rowsByDue } = this;
    taken.count = 0;
    for (const row of rowsByDue.get(heap[0])!) taken.push(row);
    taken.sortDistinct();
    rowsByDue.delete(heap[0]);

    const last = heap.pop()!;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (last < heap[child]) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
  }
}
