import { unexpected } from '../errors';
import { isInteger } from '../math/exact';
import type { PlainRecord } from '../values/plain';

/** Whether what a file gives as a version, which may be anything, is one that this build does not know. */
export function isNewer(found: unknown, known: number): boolean {
  return isInteger(found) && (found as number) > known;
}

function refuseNewer(found: unknown, known: number, path: string, reason: string): void {
  if (isNewer(found, known)) throw unexpected(found, `at most ${known}: ${reason}`, { path });
}

/** Comes before any other check of a file, since a newer format may differ in everything else. */
export function checkFormatVersion({ formatVersion }: PlainRecord, known: number, kind: string): void {
  refuseNewer(formatVersion, known, 'formatVersion', `a newer Tickwork wrote this ${kind}`);
}

export function checkGameVersion(found: unknown, known: number): void {
  refuseNewer(found, known, 'gameVersion', 'a newer version of the game wrote this');
}
