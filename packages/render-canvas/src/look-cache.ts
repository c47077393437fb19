import type { Scene } from '@tickwork/core';
import { Atlas } from './atlas';
import { BakedLook } from './baked-look';
import { FILE_NAME, hostArtFor, resolveLook, type HostArt } from './host-art';
import type { Context2D } from './surface';

/** The baked looks of one game's art, with the host's own in place of those that it replaces. */
export class LookCache {
  readonly atlas: Atlas;
  readonly art: Scene['art'];
  private readonly fonts: Scene['fonts'];
  private readonly bakedLooks = new Map<string, BakedLook>();

  constructor(
    like: Context2D,
    { art, fonts }: Pick<Scene, 'art' | 'fonts'>,
    private readonly hostArt: HostArt,
  ) {
    this.atlas = new Atlas(like);
    this.art = art;
    this.fonts = fonts;
    // Bad art is refused at once, and not when it first comes on screen.
    for (const [name, image] of Object.entries(hostArt)) if (image && !FILE_NAME.test(name)) this.get(name);
  }

  /**
   * A look, showing the host's image named `prefer` if there is one. A `tint` multiplies its colours, and a `flash`
   * fills its silhouette.
   */
  get(name: string, prefer?: string, tint?: string, flash?: string): BakedLook {
    const source = hostArtFor(this.hostArt, prefer) ? prefer : name;
    const key = source === name && !tint && !flash ? name : `${name}\n${source}\n${tint}\n${flash}`;
    let baked = this.bakedLooks.get(key);
    if (!baked) {
      const resolved = resolveLook(this.art, this.hostArt, name, source);
      baked = new BakedLook({ ...resolved, fonts: this.fonts, tint, flash }, this.atlas);
      this.bakedLooks.set(key, baked);
    }
    return baked;
  }
}
