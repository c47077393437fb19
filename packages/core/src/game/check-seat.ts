import { unexpected } from '../errors';
import { isInteger } from '../math/exact';
import type { Game } from './definition';

export function checkSeat({ players = 1 }: Game, seat: number): number {
  if (isInteger(seat) && seat >= 0 && seat < players) return seat;
  throw unexpected(seat, `a seat from 0 to ${players - 1}`, { path: 'seat' });
}
