import { unexpected, type Look, type Scene } from '@tickwork/core';
import { Atlas } from './atlas';
import { replaceLook, type HostArt } from './host-art';
import { BakedLook } from './baked-look';
import type { Context2D } from './surface';

/** Host art may also go by a file's name, which a game's content can ask for. Any other unknown name is a slip. */
const FILE_NAME = /[./\\]/;

/** The baked looks of one game's art, with the host's own in place of those that it replaces. */
export class LookCache {
  readonly atlas: Atlas;
  private readonly bakedLooks = new Map<string, BakedLook>();
  private readonly hostArt: ReadonlyMap<string, HostArt[string]>;

  constructor(
    like: Context2D,
    readonly art: Scene['art'],
    hostArt: HostArt,
  ) {
    this.atlas = new Atlas(like);
    this.hostArt = new Map(Object.entries(hostArt));
    // Bad art is refused at once, and not when it first comes on screen.
    for (const [name, image] of this.hostArt) if (image && !FILE_NAME.test(name)) this.get(name);
  }

  /** A look, showing the host's image named `prefer` if there is one. With a `tint`, its silhouette in that colour. */
  get(name: string, prefer?: string, tint?: string): BakedLook {
    const source = prefer !== undefined && this.hostArt.get(prefer) ? prefer : name;
    const key = source === name && tint === undefined ? name : `${name}\n${source}\n${tint}`;
    let baked = this.bakedLooks.get(key);
    if (!baked) {
      const look = this.look(name);
      const image = this.hostArt.get(source);
      this.bakedLooks.set(
        key,
        (baked = new BakedLook(image ? replaceLook(source, look, image) : look, this.atlas, tint)),
      );
    }
    return baked;
  }

  private look(name: string): Look {
    if (Object.hasOwn(this.art, name)) return this.art[name];
    throw unexpected(name, `one of the game's looks: ${Object.keys(this.art).join(', ')}`, { path: 'art' });
  }
}
