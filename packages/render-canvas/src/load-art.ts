import { formatPath, InputError, type Look, type Scene } from '@tickwork/core';
import { asSheet, FILE_NAME, isLook, type HostArt, type SpriteSheet } from './host-art';
import type { Size } from './surface';

/** Host art in which an image may also be an address or a path. */
export type ArtSources = Readonly<
  Record<string, Size | string | SpriteSheet<Size | string> | Look | undefined>
>;

/** What a message calls the file at an address. A `data:` URL goes by the `name` in it. */
export function fileNameOf(address: string): string {
  const name = /^data:[^,]*;name=([^;,]*)/.exec(address)?.[1];
  return (name ? new URLSearchParams(`=${name}`).get('')! : address).slice(0, 200);
}

/**
 * All the images that a game or a scene needs, for `loadArt`: the host's own, and those that the remaining looks
 * name. `locate` turns a look's `src` into the address to load: a worker must resolve it against the page's `baseURI`.
 */
export function artSources(
  { art }: Partial<Pick<Scene, 'art'>>,
  hostArt: ArtSources = {},
  locate = (src: string): string => src,
): ArtSources {
  const replacements = Object.entries(hostArt).filter(([, given]) => given);
  const looks = Object.values({ ...art, ...Object.fromEntries(replacements) });
  // Only `image` is read, since a sketched look draws its frames when they are first asked for.
  const images = looks.map((look) => (look as Partial<Look>).image);
  const named = new Set(images.flatMap((image) => image?.boxes?.map(({ src = image.src }) => src) ?? []));
  return Object.fromEntries([...[...named].map((src) => [src, locate(src)]), ...replacements]);
}

/** Loads each address or path in host art, once, with `load`. What fails is thrown, or left out if `onError` takes it. */
export async function loadArt(
  sources: ArtSources,
  load: (source: string) => Promise<Size>,
  onError?: (error: InputError) => void,
): Promise<HostArt> {
  const loading = new Map<string, Promise<Size>>();
  const art: [string, SpriteSheet | Look][] = [];
  await Promise.all(
    Object.entries(sources).map(async ([name, source]) => {
      if (source === undefined) return;
      if (isLook(source)) return art.push([name, source]);
      const sheet = asSheet<Size | string>(source);
      const { image } = sheet;
      if (typeof image !== 'string') return art.push([name, { ...sheet, image }]);
      if (!loading.has(image)) loading.set(image, load(image));
      try {
        art.push([name, { ...sheet, image: await loading.get(image)! }]);
      } catch (cause) {
        const path = FILE_NAME.test(name) ? undefined : formatPath([name], 'art');
        const problem = `cannot load this image: ${(cause as Error).message}`;
        const error = new InputError(problem, { file: fileNameOf(image), path });
        if (!onError) throw error;
        onError(error);
      }
    }),
  );
  return Object.fromEntries(art);
}
