import { artSources, fileNameOf, loadArt } from '@tickwork/render-canvas';
import type { Display } from './display';
import { fileAddress } from './file-address';
import type { Plugin } from './plugin';
import type { Frame } from './ui/frame';
import { countFile } from './ui/progress';

async function loadImage(src: string, crossOrigin: string | null): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin, src });
  await image.decode();
  return image;
}

async function loadFont(family: string, src: string): Promise<FontFace> {
  const font = await new FontFace(family, `url(${JSON.stringify(src)})`).load();
  document.fonts.add(font);
  return font;
}

/** Holds the game, under a progress bar, until its images and fonts are there. It goes on without one that fails. */
export function loadFiles({ screen }: Frame, display: Display): Plugin {
  return ({ game, options, notify, signal }) => {
    const sources = artSources(game, options.art);
    const fonts = Object.entries(game.fonts ?? {});
    if (Object.keys(sources).length + fonts.length === 0) return;

    const report = (kind: string, file: string | undefined, { message }: Error): unknown =>
      notify(`A ${kind} could not be loaded: ${file}`, { detail: message });

    // WebGL refuses an image from another site, unless that site shares it.
    const crossOrigin = options.renderer ? 'anonymous' : null;
    const loaded = Promise.all([
      loadArt(
        sources,
        (src) => countFile(screen, loadImage(fileAddress(src, options), crossOrigin)),
        (error) => report('picture', error.place.file, error),
      ),
      ...fonts.map(([family, src]) =>
        countFile(screen, loadFont(family, fileAddress(src, options))).then(
          (font) => signal.addEventListener('abort', () => document.fonts.delete(font)),
          (error: Error) => report('font', fileNameOf(src), error),
        ),
      ),
    ]);
    return { ready: loaded.then(([art]) => display.setArt(art)) };
  };
}
