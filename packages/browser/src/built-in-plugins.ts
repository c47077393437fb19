import type { Plugin } from './plugin';

/** Tells the player what the game has to say of its config, at each start. */
export const showWarnings: Plugin = (host) => {
  function warn(): void {
    const hostLooks = Object.keys(host.options.art ?? {});
    for (const warning of host.game.warnings?.(host.sim.config, hostLooks) ?? []) host.notify(warning);
  }
  warn();
  return { simReplaced: (cause) => cause === 'restart' && warn() };
};
