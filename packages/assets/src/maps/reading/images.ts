import { InputError, type ImageBox, type Look } from '@tickwork/core';
import type { Entry } from '../../entry';
import { pngSize, type ImageSize } from '../../png-size';
import { findNamed, namedPath, readNamed, unreadable, type MapHost } from './files';

/** The most looks that one map or project may have. */
const MOST_LOOKS = 65_000;

/** An image that a map names. */
export interface MapImage {
  readonly path: string;
  readonly src: string;
  /** Known for a PNG. */
  readonly size?: ImageSize;
  readonly transparent?: string;
}

/** Gathers the looks of a map's tiles and pictures. */
export class MapArt {
  readonly looks: Record<string, Look> = {};
  private count = 0;
  private readonly images = new Map<string, MapImage>();
  private readonly owners = new Map<string, unknown>();

  constructor(private readonly host: MapHost) {}

  /** The image that a field names, which must be there. */
  image(entry: Entry, key: string): MapImage {
    const path = namedPath(entry, key);
    let image = this.images.get(path);
    if (!image) {
      const size = pngSize(readNamed(this.host, entry, key));
      this.images.set(path, (image = { path, size, src: this.host.src?.(path) ?? path }));
    }
    return image;
  }

  /** Whether a layer's picture is missing, and the host would rather go on without it. */
  leavesOut(entry: Entry, key: string): boolean {
    const { host } = this;
    if (!host.onMissingPicture || findNamed(host, entry, key) !== undefined) return false;
    host.onMissingPicture(unreadable(entry, key));
    return true;
  }

  /** What the names of an owner's looks start with: its own name, with a number if another owner has that too. */
  prefix(name: string, owner: unknown): string {
    let prefix = name;
    if ((this.owners.get(prefix) ?? owner) !== owner) prefix = `${name} (${this.owners.size})`;
    this.owners.set(prefix, owner);
    return prefix;
  }

  /** Adds a look, and gives back its name. */
  add(name: string, entry: Entry, image: MapImage, boxes: ImageBox[], durations?: number[]): string {
    if (!Object.hasOwn(this.looks, name) && ++this.count > MOST_LOOKS)
      throw new InputError(`found more than the limit of ${MOST_LOOKS} tiles`, entry.place());
    const { src, transparent } = image;
    this.looks[name] = {
      width: boxes[0].width,
      height: boxes[0].height,
      frames: boxes.map(() => []),
      image: { src, boxes, pixelated: true, ...(transparent && { transparent }) },
      ...(durations && { durations }),
    };
    return name;
  }
}
