import { loadArt, type ArtSources, type HostArt } from '@tickwork/render-canvas';
import type { Plugin } from './plugin';

const NO_ART = 'A picture could not be loaded, so the game uses its own.';

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** Holds the game until the host's images are there. If one is not, the game keeps its own looks and says why. */
export function awaitArt(sources: ArtSources, use: (art: HostArt) => void): Plugin {
  return ({ notify }) => ({
    ready: loadArt(sources, loadImage).then(use, (error: Error) => notify(NO_ART, { detail: error.message })),
  });
}

/** Tells the player what the game has to say of its config, at each start. */
export const showWarnings: Plugin = (host) => {
  function warn(): void {
    const hostLooks = Object.keys(host.options.art ?? {});
    for (const warning of host.game.warnings?.(host.sim.config, hostLooks) ?? []) host.notify(warning);
  }
  warn();
  return { simReplaced: (cause) => cause === 'restart' && warn() };
};
