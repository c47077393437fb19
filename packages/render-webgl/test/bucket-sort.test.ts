import fc from 'fast-check';
import { BucketSort } from '../src/bucket-sort';

test.each([
  ['spread', fc.integer({ min: -1e6, max: 1e6 })],
  ['few and repeated', fc.integer({ min: 0, max: 2 })],
  ['bunched, far apart or infinite', fc.double({ noNaN: true })],
])('keys that are %s come out as from a stable sort', (_, key) => {
  const sorter = new BucketSort();
  fc.assert(
    fc.property(fc.array(key, { maxLength: 300, size: 'max' }), (keys) => {
      const expected = [...keys.keys()].sort((one, other) => keys[one] - keys[other] || 0);
      expect([...sorter.sort(Float64Array.from([...keys, 7]), keys.length)]).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});
