/** Something about a save that the player should be told. `message` is a plain sentence for them. */
export type SaveNotice = { readonly message: string } & (
  | {
      /** A save could not be opened, and is kept under `key` in the storage. */
      readonly kind: 'damaged' | 'newer';
      readonly key: string;
      readonly text: string;
      /** What was wrong, for a log. */
      readonly problem: string;
    }
  | { readonly kind: 'notSaving'; readonly error: unknown }
  | { readonly kind: 'restored' | 'savingAgain' | 'outdated' }
);

export function setAsideNotice(newer: boolean, key: string, text: string, problem: string): SaveNotice {
  const fault = newer ? 'comes from a newer version' : 'is damaged';
  const message = `Your saved game ${fault}, so it has been set aside.`;
  return { kind: newer ? 'newer' : 'damaged', message, key, text, problem };
}

export function notSavingNotice(error: unknown): SaveNotice {
  const message =
    'Storage is full or blocked, so the game is not being saved. You can play on, and export it.';
  return { kind: 'notSaving', message, error };
}

export const RESTORED: SaveNotice = { kind: 'restored', message: 'The last good save is in use.' };

export const SAVING_AGAIN: SaveNotice = { kind: 'savingAgain', message: 'The game is being saved again.' };

export const OUTDATED: SaveNotice = {
  kind: 'outdated',
  message: 'A newer version has taken over this game, so this one no longer saves. Reload to go on.',
};
