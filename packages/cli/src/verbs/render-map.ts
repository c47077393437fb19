import { pathToFileURL } from 'node:url';
import { InputError, unexpected } from '@tickwork/core';
import { pictureLimits, renderPng } from '@tickwork/node';
import { AssetFiles } from '../asset-files';
import { checkOutput, extensionOf, writeOutput } from '../files';
import { mapScene } from '../map-scene';
import type { Outcome } from '../outcome';
import { warn } from '../terminal';

export interface RenderMapOptions {
  readonly out: string;
  readonly width?: number;
  readonly tick?: number;
  readonly level?: string;
  readonly root?: string;
}

export async function renderMap(file: string, options: RenderMapOptions): Promise<Outcome> {
  const { out, width, tick = 0, level, root } = options;
  if (extensionOf(out) !== '.png')
    throw unexpected(out, 'a name that ends in .png, for a map', { path: '--out' });
  const stray = ['from', 'fps', 'speed', 'art', 'game'].find((name) => name in options);
  if (stray) throw new InputError(`--${stray} is for a replay, but this is a map`, { file });
  const files = new AssetFiles(file, root);
  const { maps, art } = files.maps(file, {
    src: (image) => pathToFileURL(image).href,
    onMissingPicture: ({ message }) => warn(message),
  });
  const map = level === undefined ? maps[0] : maps.find(({ name }) => name === level);
  if (!map)
    throw unexpected(level, `one of ${JSON.stringify(maps.map(({ name }) => name))}`, { path: '--level' });
  await checkOutput(out, [...files.asked]);
  const scene = mapScene(map, art, tick);
  if (width === undefined && Math.max(scene.width, scene.height) > pictureLimits.side) {
    const found = `found ${scene.width} by ${scene.height} pixels`;
    throw new InputError(
      `${found}, expected at most ${pictureLimits.side} each way: give a smaller --width`,
      { file },
    );
  }
  const picture = await renderPng(scene, { width });
  await writeOutput(out, picture);
  return {
    lines: [`Wrote ${out}: ${JSON.stringify(map.name)}`],
    json: { map: map.name, out, format: 'png', bytes: picture.length },
  };
}
