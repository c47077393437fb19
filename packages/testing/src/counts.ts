import { unexpected } from '@tickwork/core';

/** Refuses an option that is not a whole number from `least` up. */
export function checkCount(value: number, least: number, path: string): void {
  if (!Number.isSafeInteger(value) || value < least)
    throw unexpected(value, `a whole number from ${least} up`, { path });
}
