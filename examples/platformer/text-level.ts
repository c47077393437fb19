import { floor, readGrid, readLines, type MapData, type MapObject, type MapTile } from 'tickwork';

/** The side of a tile. */
export const TILE = 16;

/** Tiles of art/ground.tsj. */
const TILES = {
  plank: { look: 'ground:14', class: 'plank' },
  flowers: { look: 'ground:15' },
  grass: { look: 'ground:16', class: 'ground' },
  earth: { look: 'ground:17', class: 'ground' },
  stones: { look: 'ground:18', class: 'ground' },
} satisfies Record<string, MapTile>;

/** The class of the object that each symbol places. */
const THINGS: Record<string, string> = {
  '@': 'start',
  L: 'lamp',
  o: 'firefly',
  b: 'beetle',
  m: 'mushroom',
  '^': 'thorns',
};

/** Ground is grass where it is open to the sky, and some cells get stones or flowers. */
function tileOf(symbols: string, columns: number, cell: number): MapTile | undefined {
  const [above, here, below] = [symbols[cell - columns], symbols[cell], symbols[cell + columns]];
  const adorned = (cell * cell) % 23 < 4;
  if (here === 'X') return above !== 'X' ? TILES.grass : adorned ? TILES.stones : TILES.earth;
  if (here === '=') return TILES.plank;
  return here === '.' && below === 'X' && adorned ? TILES.flowers : undefined;
}

/** Makes a map of a level that a player has typed, or throws an `InputError` that says what is wrong with it. */
export function mapOfText(text: string): MapData {
  const rows = readGrid(readLines(text), `.X=${Object.keys(THINGS).join('')}`);
  const [symbols, columns] = [rows.join(''), rows[0].length];
  const tiles: MapTile[] = Object.values(TILES);
  const cells = [...symbols].map((_, cell) => tiles.indexOf(tileOf(symbols, columns, cell)!) + 1).join(' ');
  const plain = { name: '', class: '', properties: {} };
  const objects = [...symbols].flatMap((symbol, id): MapObject[] => {
    if (!THINGS[symbol]) return [];
    const [x, y] = [((id % columns) + 0.5) * TILE, (floor(id / columns) + 0.5) * TILE];
    return [
      {
        ...plain,
        id,
        class: THINGS[symbol],
        shape: 'point',
        x,
        y,
        width: 0,
        height: 0,
        angle: 0,
        visible: true,
      },
    ];
  });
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
