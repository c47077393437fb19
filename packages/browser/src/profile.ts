import type { Game } from '@tickwork/core';
import { openProfile, type KeptProfile, type SaveStorage } from '@tickwork/host';
import type { Display } from './display';
import { internalsOf } from './internals';
import type { Mounted } from './mounted';
import type { MountOptions } from './options';
import type { Plugin } from './plugin';
import { PREFIX } from './preferences';

/** Unlike IndexedDB, it is written at once, so a record that is set as a page closes is kept. */
const pageStorage: SaveStorage = {
  get: (key) => localStorage.getItem(PREFIX + key),
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
  watch(key, listener) {
    const onStorage = (event: StorageEvent): unknown => event.key === PREFIX + key && listener();
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  },
};

const NOT_KEPT = 'Best scores cannot be read or stored here, so new ones last only for this visit.';

/** Opens a mounted game's profile, and shows it to the view. */
export function openPageProfile(
  game: Game,
  { profile: where = {} }: MountOptions,
  display: Display,
  notify: Mounted['notify'],
): KeptProfile {
  const isStored = where !== false && Object.keys(game.profile ?? {}).length > 0;
  const { storage = pageStorage, key = 'main' } = isStored ? where : { storage: new Map<string, string>() };
  let told = false;
  const profile: KeptProfile = openProfile(game, {
    storage,
    key,
    onChange: () => display.tellView({ profile: profile.value }),
    onError(error): void {
      if (!told) notify(NOT_KEPT, { detail: String(error) });
      told = true;
    },
  });
  return profile;
}

/** Feeds the profile from whichever simulation is being played. */
export const keepRecords: Plugin = (host) => {
  const { profile } = host;
  const { run } = internalsOf(host).playback;
  const follow = (): (() => void) => profile.follow(run.events);
  let stopFollowing = follow();
  return {
    simReplaced(): void {
      stopFollowing();
      stopFollowing = follow();
    },
    dispose(): void {
      stopFollowing();
      profile.close();
    },
  };
};
