import { readGrid, readLines, type MapData, type MapObject, type MapTile } from 'tickwork';

/** The side of a tile. */
export const TILE = 16;

/** Tiles of art/ground.tsj. */
const TILES = {
  plank: { look: 'ground:14', class: 'plank' },
  flowers: { look: 'ground:15' },
  grass: { look: 'ground:16', class: 'ground' },
  earth: { look: 'ground:17', class: 'ground' },
  stones: { look: 'ground:18', class: 'ground' },
  rampUp: { look: 'ground:19', class: 'ramp' },
  rampDown: { look: 'ground:19', class: 'ramp', flipX: true },
} satisfies Record<string, MapTile>;

/** The class of the object that each symbol places. */
const THINGS: Record<string, string> = {
  '@': 'start',
  L: 'lamp',
  o: 'firefly',
  b: 'beetle',
  m: 'mushroom',
  '^': 'thorns',
  '-': 'ferry',
};

/** Ground is grass where it is open to the sky, and some cells get stones or flowers. */
function tileOf(symbols: string, columns: number, cell: number): MapTile | undefined {
  const [above, here, below] = [symbols[cell - columns], symbols[cell], symbols[cell + columns]];
  const adorned = (cell * cell) % 23 < 4;
  if (here === 'X')
    return !['X', '/', '\\'].includes(above) ? TILES.grass : adorned ? TILES.stones : TILES.earth;
  if (here === '=') return TILES.plank;
  if (here === '/') return TILES.rampUp;
  if (here === '\\') return TILES.rampDown;
  return here === '.' && below === 'X' && adorned ? TILES.flowers : undefined;
}

/** Makes a map of a level that a player has typed, or throws an `InputError` that says what is wrong with it. */
export function mapOfText(text: string): MapData {
  const rows = readGrid(readLines(text), `.X=/\\${Object.keys(THINGS).join('')}`);
  const [symbols, columns] = [rows.join(''), rows[0].length];
  const tiles: MapTile[] = Object.values(TILES);
  const cells = [...symbols].map((_, cell) => tiles.indexOf(tileOf(symbols, columns, cell)!) + 1).join(' ');
  const plain = { name: '', class: '', properties: {} };
  // A run of dashes is one object: a ferry's track.
  const objects = rows.flatMap((line, row) =>
    [...line.matchAll(/-+|./g)].flatMap(({ 0: run, index }): MapObject[] => {
      const kind = THINGS[run[0]];
      if (!kind) return [];
      const place = { x: (index + run.length / 2) * TILE, y: (row + 0.5) * TILE, angle: 0 };
      const size = { width: run.length * TILE, height: TILE };
      const id = row * columns + index;
      return [{ ...plain, ...place, ...size, id, class: kind, shape: 'rectangle', visible: true }];
    }),
  );
  const origin = { x: 0, y: 0 };
  const cellSize = { cellWidth: TILE, cellHeight: TILE };
  const layer = { ...plain, groups: [], visible: true, opacity: 1 };
  return {
    ...{ ...plain, ...cellSize, width: columns * TILE, height: rows.length * TILE },
    corner: origin,
    parallaxOrigin: origin,
    layers: [
      { ...layer, ...origin, ...cellSize, type: 'tiles', columns, rows: rows.length, tiles, cells },
      { ...layer, type: 'objects', objects, topDown: false },
    ],
  };
}
