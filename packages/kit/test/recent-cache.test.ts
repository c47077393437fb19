import { RecentCache } from '../src/paths/recent-cache';

test('a full cache drops what was least recently used', () => {
  const cache = new RecentCache<number>();
  cache.set('a', 1, 2);
  cache.set('b', 2, 2);
  cache.get('a');
  cache.set('c', 3, 2);
  expect(['a', 'b', 'c'].map((key) => cache.get(key))).toEqual([1, undefined, 3]);
});
