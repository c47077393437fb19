// Draws the tileset and lays out the graveyard, as files in ../art that Tiled opens.
import { writeFileSync } from 'node:fs';
import { mirrored, outlined, picture, plotted, recoloured, sheetPng } from './pixels.js';

const [COLUMNS, ROWS, TILE, PLOT] = [98, 82, 16, 16];

let seed = 7;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const pick = (items) => items[Math.floor(random() * items.length)];

const tile = (...parts) => picture(TILE, TILE, parts);
const speckled = (base, speck, share) => [0, 0, plotted(TILE, () => (random() < share ? speck : base))];
const grass = (...parts) => tile(speckled('e', 'E', 0.1), ...parts);
const cobbles = (...parts) => tile(speckled('d', 'e', 0.04), ...parts);
const STONE = '.DDDD. DDDDDD DDDDDD .JJJJ.';
const BRICKS = `iiiiiiiiiiiiiiiI iIIIIIIIIIIIIIIj iIIIIIIIIIiIIIIj iIIjIIIIIIIIIIIj iIIIIIIIIIIIIIIj iIIIIIIIIIIIjIIj
  Ijjjjjjjjjjjjjjj JJJJJJJJJJJJJJJJ jjjjjjjJjjjjjjjJ jjjjjjjJjjjjjjjJ JJJJJJJJJJJJJJJJ jjjJjjjjjjjJjjjj
  jjjJjjjjjjjJjjjj JJJJJJJJJJJJJJJJ JJJJJJJkJJJJJJJk kkkkkkkkkkkkkkkk`;
const CLAY = recoloured(BRICKS, { i: 'o', I: 'n', j: 'N', J: 'd' });
const CRACK =
  '....k...... ....k....k. ...kk...k.. ...k.kkk... kkk...k.... ..k...kk... .k.....k... .k....k.kk. ......k....';
const HEADSTONE =
  mirrored('..iii .iiII iIIII iIIIj iIIjj iIIIj iIIIj iIIII iIIII IIIII jjjjj') + ' ffjjjfjjff';

const TILES = {
  grass: grass(),
  tuft: grass([3, 4, 'f.f .ff'], [9, 10, '..f. f.f. .ff.']),
  weeds: grass([8, 3, 'f..f .ff.'], [2, 11, 'EEE EEEE']),
  flowers: grass([3, 3, '.V. VxV .f.'], [10, 9, '.j. jIj .f.']),
  path: cobbles([1, 1, STONE], [9, 3, STONE], [4, 9, STONE]),
  wornPath: cobbles([7, 0, STONE], [0, 6, STONE], [9, 10, STONE]),
  wall: tile([0, 0, BRICKS]),
  headstone: outlined(tile([3, 2, HEADSTONE])),
  brick: tile([0, 0, CLAY]),
  cracked: tile([0, 0, CLAY], [2, 1, CRACK]),
  rubble: grass([2, 4, 'nN NN'], [10, 2, 'N'], [8, 9, 'NnN NNd'], [3, 12, 'NN']),
};
const names = Object.keys(TILES);

const layer = (tileAt) => Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, tileAt));
const ground = layer(() => (random() < 0.75 ? 'grass' : pick(['tuft', 'tuft', 'weeds', 'weeds', 'flowers'])));
const walls = layer(() => '');

// A plot's plan: # is wall, b is brick that can be broken, and t is a headstone.
const PLANS = [
  '##bbb..bb## #.........# b.........b b..t...t..b ........... ........... b..t...t..b b.........b #.........# ##bb..bbb##',
  '........... .t..t..t..t ........... ........... .t..t.....t ........... ........... .t.....t..t',
  '#bbbbb#.... b.......... b.......... b.......... #....t..... ..........# ..........b ..........b ....#bbbbb#',
  '........... ...#bbb#... ...b...b... ...b.t.b... ...b...b... ...#bbb#... ........... .t.......t.',
  '.....#..... .....b..... ..t..b..... .....b..... #bbbb#bbbb# .....b..... .....b..t.. .....b..... .....#.....',
  '........... ..t........ ........... ........t.. ........... ........... ...t.......',
];
const SYMBOLS = { '#': 'wall', b: 'brick', t: 'headstone', '.': '' };
for (let top = 0; top + PLOT < ROWS; top += PLOT)
  for (let left = 0; left + PLOT < COLUMNS; left += PLOT) {
    const plan = PLANS[(left / PLOT + (top / PLOT) * 4) % PLANS.length];
    for (const [y, row] of plan.split(' ').entries())
      for (const [x, symbol] of [...row].entries()) walls[top + 4 + y][left + 4 + x] = SYMBOLS[symbol];
  }
for (let row = 0; row < ROWS; row++)
  for (let column = 0; column < COLUMNS; column++) {
    const isLane = (column % PLOT < 2 || row % PLOT < 2) && random() < 0.93;
    if (isLane) ground[row][column] = pick(['path', 'wornPath']);
    if (row % (ROWS - 1) === 0 || column % (COLUMNS - 1) === 0) walls[row][column] = 'wall';
  }

const csv = (cells) => cells.map((row) => row.map((name) => names.indexOf(name) + 1)).join(',\n');
const layerXml = (id, name, cells) => ` <layer id="${id}" name="${name}" width="${COLUMNS}" height="${ROWS}">
  <data encoding="csv">
${csv(cells)}
</data>
 </layer>`;
const classes = ['wall', 'headstone', 'brick', 'cracked', 'rubble'];
const write = (name, data) => writeFileSync(new URL(`../art/${name}`, import.meta.url), data);

write('tiles.png', sheetPng(Object.values(TILES), names.length));
write(
  'graveyard.tmx',
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${COLUMNS}" height="${ROWS}" tilewidth="${TILE}" tileheight="${TILE}" infinite="0" nextlayerid="4" nextobjectid="2">
 <tileset firstgid="1" name="tiles" tilewidth="${TILE}" tileheight="${TILE}" tilecount="${names.length}" columns="${names.length}">
  <image source="tiles.png" width="${names.length * TILE}" height="${TILE}"/>
${classes.map((name) => `  <tile id="${names.indexOf(name)}" type="${name}"/>`).join('\n')}
 </tileset>
${layerXml(1, 'ground', ground)}
${layerXml(2, 'walls', walls)}
 <objectgroup id="3" name="places">
  <object id="1" type="start" x="${49 * TILE}" y="${33 * TILE}"><point/></object>
 </objectgroup>
</map>
`,
);
