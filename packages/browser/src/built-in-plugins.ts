import { keyName } from '@tickwork/core';
import { internalsOf } from './internals';
import type { Plugin } from './plugin';

/** Lets several people play a game that has seats. A page with no such game never fetches the code. */
export const shareDevices: Plugin = (host) => {
  const page = internalsOf(host);
  import('./sofa/sofa').then(
    ({ sofa }) => host.signal.aborted || page.playback.plugins.add(sofa(host, page, keyName), host.fail),
    (error) =>
      host.notify('Part of this page did not load, so nobody can join you.', { detail: String(error) }),
  );
};

/** Tells the player what the game has to say of its config, at each start. */
export const showWarnings: Plugin = (host) => {
  function warn(): void {
    const hostLooks = Object.keys(host.options.art ?? {});
    for (const warning of host.game.warnings?.(host.sim.config, hostLooks) ?? []) host.notify(warning);
  }
  warn();
  return { simReplaced: (cause) => cause === 'restart' && warn() };
};
