import { solve } from '../src';
import { maze } from './puzzles';

test('a maze with a key is won, under a clock and drifting clouds', () => {
  expect(solve(maze).solved).toBe(true);
});
