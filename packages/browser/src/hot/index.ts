// What the Vite plugin serves in place of `tickwork/browser`. No build holds any of this folder.
import type { Game } from '@tickwork/core';
import { mount as mountForGood } from '../mount';
import type { Mounted } from '../mounted';
import type { MountOptions } from '../options';
import { GameSources, type DevServer } from './dev-server';
import { HotGame } from './hot-game';

export * from '../index';

let sources: GameSources | undefined;

/** For the plugin's own script, which runs before any module that imports `mount`. */
export function connectDevServer(server: DevServer): void {
  sources = new GameSources(server);
}

/** As the real `mount`, but an edit to the game is swapped in. */
export function mount(game: Game, target: Element | string, options: MountOptions = {}): Mounted {
  if (!sources) return mountForGood(game, target, options);
  const life = new AbortController();
  const user = (): HotGame => mounted;
  const latestOf = (address: string): string => sources!.latestOf(address, user, life.signal);
  const mounted = new HotGame(game, target, { ...options, latestOf }, () => life.abort());
  void sources.follow(game, mounted, life.signal);
  return mounted.handle;
}
