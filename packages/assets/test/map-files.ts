import { readMaps } from '../src';

/** As much of a PNG as a reader looks at. */
export function png(width, height) {
  const bytes = Buffer.alloc(24);
  bytes.writeUInt32BE(0x89504e47, 0);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** Reads the first of these files. An object stands for its JSON, and tiles.png is four tiles of 8 by 8. */
export function read(files) {
  const all = { ...files, 'tiles.png': png(16, 16) };
  const content = (file) => (file?.constructor === Object ? JSON.stringify(file, null, 1) : file);
  const { maps, art } = readMaps(Object.keys(files)[0], { read: (path) => content(all[path]) });
  return { map: maps[0], maps, art };
}

export const TILESET = 'name="land" tilewidth="8" tileheight="8"><image source="tiles.png"/>';

/** A TMX file of two by two cells. */
export const tmx = (body, attributes = '', tiles = '') =>
  `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" ${attributes}>
<tileset firstgid="1" ${TILESET}${tiles}</tileset>
${body}</map>`;

export const csvLayer = (cells, attributes = 'name="ground"') =>
  `<layer ${attributes} width="2" height="2"><data encoding="csv">${cells}</data></layer>`;
