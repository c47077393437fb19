// Base64 VLQ, as in source maps but unsigned: five bits a digit, lowest first, and a sixth bit that says "more".
// It uses arithmetic and no shifts, since a count of ticks may need 53 bits.
import { InputError } from '../errors';
import { floor, isInteger } from '../math/exact';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MORE = 32;

export function encodeVlq(numbers: readonly number[]): string {
  const digits: string[] = [];
  for (let rest of numbers) {
    for (; rest >= MORE; rest = floor(rest / MORE)) digits.push(DIGITS[MORE + (rest % MORE)]);
    digits.push(DIGITS[rest]);
  }
  return digits.join('');
}

/** Reads at most `most` whole numbers from 0 up, and refuses any other text. */
export function decodeVlq(text: unknown, most: number, path: string): number[] {
  if (typeof text !== 'string') throw damagedBlock(path);
  const numbers: number[] = [];
  let number = 0;
  let weight = 1;
  for (let at = 0; at < text.length; at++) {
    const digit = DIGITS.indexOf(text[at]);
    number += (digit % MORE) * weight;
    weight *= MORE;
    if (digit < 0 || !isInteger(number)) throw damagedBlock(path);
    if (digit >= MORE) continue;
    if (numbers.push(number) > most) throw damagedBlock(path);
    number = 0;
    weight = 1;
  }
  if (weight > 1) throw damagedBlock(path);
  return numbers;
}

export function damagedBlock(path: string): InputError {
  return new InputError('found packed data that is damaged, expected it as Tickwork wrote it', { path });
}
