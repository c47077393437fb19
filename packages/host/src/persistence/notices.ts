/** A save that was not opened. */
interface RefusedSave {
  /** Its entry in the storage. */
  readonly key: string;
  readonly text: string;
  /** What was wrong, for a log. */
  readonly problem: string;
  readonly error: unknown;
}

/**
 * Something about a save that the player should be told. `message` is a plain sentence for them. Its `kind` is one of:
 *
 * - `damaged`: the save was set aside. `restored` follows if the backup is used.
 * - `newer`, `unfit`: the save is intact, but this build cannot open it. It stays where it is.
 * - `opensAgain`: one that was set aside opens now. Give its `text` to `importSave`, or call `decline`.
 * - `outdated`: another build has stored what this one cannot open, so this one stops saving.
 * - `notSaving`, and later `savingAgain`: storage is full or blocked. If it failed as the game opened, a new game
 *   stands in, and gives way to the saved one once storage works.
 * - `unsavable`: state holds something such as a NaN, which the `error` names. The last save stays.
 * - `clockCorrected`: the clock was ahead, and the time that never passed has been taken back.
 */
export type SaveNotice = { readonly message: string } & (
  | (RefusedSave & { readonly kind: 'damaged' | 'newer' | 'unfit' })
  | { readonly kind: 'notSaving' | 'unsavable'; readonly error: unknown }
  | {
      readonly kind: 'opensAgain';
      readonly text: string;
      decline(): Promise<void>;
    }
  | { readonly kind: 'restored' | 'savingAgain' | 'outdated' | 'clockCorrected' }
);

export type RefusalNotice = SaveNotice & RefusedSave;

const MESSAGES: Readonly<Record<SaveNotice['kind'], string>> = {
  damaged: 'Your saved game is damaged, so it has been set aside.',
  restored: 'The last good save is in use.',
  newer: 'Your saved game comes from a newer version of the game. It is safe, and that version will open it.',
  unfit: 'This version of the game cannot open your saved game. It is safe, and a later version may open it.',
  opensAgain: 'An earlier saved game of yours, which could not be opened before, can be opened again.',
  outdated: 'Another version has taken over this game, so this one no longer saves. Reload to go on.',
  notSaving: 'Storage is full or blocked, so the game is not being saved. You can play on.',
  unsavable: 'A fault in the game keeps it from being saved. Your last save is safe.',
  savingAgain: 'The game is being saved again.',
  clockCorrected: 'The clock was running ahead, so the time that never passed has been taken back.',
};

/** A notice's kind with its sentence. */
export function noticeOf<Kind extends SaveNotice['kind']>(kind: Kind): { kind: Kind; message: string } {
  return { kind, message: MESSAGES[kind] };
}
