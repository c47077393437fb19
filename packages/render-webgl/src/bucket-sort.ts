/** Insertion sort is the fastest up to about this many. */
const SMALL_BUCKET = 32;

/** A stable sort of indexes by their keys. It takes linear time when keys are spread evenly, as places on a screen are. */
export class BucketSort {
  private order = new Uint32Array(0);
  private ends = new Uint32Array(0);

  /** The result is good until the next call. No key may be NaN. */
  sort(keys: Float64Array, count: number): Uint32Array {
    if (this.order.length < count) [this.order, this.ends] = [0, 0].map(() => new Uint32Array(keys.length));
    const order = this.order.subarray(0, count);
    const ends = this.ends.subarray(0, count);
    scatter(keys, order, ends.fill(0));
    sortLargeBuckets(keys, order, ends);
    insertionSort(keys, order);
    return order;
  }
}

/** A counting sort into as many buckets as there are keys. It leaves in `ends` where each bucket ends. */
function scatter(keys: Float64Array, order: Uint32Array, ends: Uint32Array): void {
  const count = order.length;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < count; index++) {
    const key = keys[index];
    if (key < least) least = key;
    if (key > most) most = key;
  }
  // If the range is nothing or has no end, each product is 0, NaN or infinite, and all go in the first bucket.
  const density = (count - 1) / (most - least);
  for (let index = 0; index < count; index++) ends[((keys[index] - least) * density) | 0]++;
  for (let bucket = 0, start = 0; bucket < count; bucket++) {
    const size = ends[bucket];
    ends[bucket] = start;
    start += size;
  }
  for (let index = 0; index < count; index++) order[ends[((keys[index] - least) * density) | 0]++] = index;
}

function sortLargeBuckets(keys: Float64Array, order: Uint32Array, ends: Uint32Array): void {
  for (let bucket = 0, start = 0; bucket < ends.length; start = ends[bucket++]) {
    const end = ends[bucket];
    if (end - start <= SMALL_BUCKET) continue;
    // Most often it is one of equal keys, which is in order already.
    let at = start + 1;
    while (at < end && keys[order[at - 1]] <= keys[order[at]]) at++;
    if (at < end) order.subarray(start, end).sort((one, other) => keys[one] - keys[other] || one - other);
  }
}

function insertionSort(keys: Float64Array, order: Uint32Array): void {
  for (let next = 1; next < order.length; next++) {
    const index = order[next];
    const key = keys[index];
    let at = next;
    for (; at > 0 && keys[order[at - 1]] > key; at--) order[at] = order[at - 1];
    order[at] = index;
  }
}
