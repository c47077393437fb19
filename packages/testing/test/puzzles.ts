import { axis, block, button, defineGame, disc, listOf } from '@tickwork/core';

const cellsOf = (rows: readonly string[], marks: string) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [{ x, y }] : [])));

const steering = { across: axis('ArrowLeft', 'ArrowRight'), down: axis('ArrowUp', 'ArrowDown') };
const centre = ({ x, y }: { x: number; y: number }) => ({ x: x * 16 + 8, y: y * 16 + 8 });

const MAZE = [
  '#####################',
  '#@  #     #       # #',
  '### # ### # ##### # #',
  '#   #   # #     #   #',
  '# ##### # ##### ### #',
  '#     # #     # #   #',
  '##### # ##### # # ###',
  '#     #     #   #  K#',
  '# ######### #########',
  '#           D      E#',
  '#####################',
];

/** A walk in pixels to a key and back to a door, under a clock and drifting clouds. */
export const maze = defineGame({
  id: 'maze',
  width: 336,
  height: 176,
  config: { rows: listOf('', MAZE) },
  state: { hasKey: false, frames: 0 },
  input: steering,
  art: { hero: disc('#7dd3fc'), cloud: disc('#ffffff22'), key: block('#facc15') },
  groups: { heroes: { look: 'hero', width: 8 }, clouds: { look: 'cloud', width: 30, lifetime: 90 } },
  start: (w) => void w.heroes.spawn(centre(cellsOf(w.config.rows, '@')[0])),
  update(w) {
    w.state.frames++;
    if (w.random.chance(0.1)) w.clouds.spawn({ y: w.random.range(0, 176), vx: w.random.range(1, 4) });
    w.clouds.move();
    const hero = w.heroes.first()!;
    const at = (x: number, y: number) => w.config.rows[y >> 4][x >> 4];
    const isOpen = (x: number, y: number) =>
      [-4, 4].every((dx) =>
        [-4, 4].every((dy) => !(w.state.hasKey ? '#' : '#D').includes(at(x + dx, y + dy))),
      );
    if (isOpen(hero.x + w.input.across * 2, hero.y)) hero.x += w.input.across * 2;
    if (isOpen(hero.x, hero.y + w.input.down * 2)) hero.y += w.input.down * 2;
    if (at(hero.x, hero.y) === 'K') w.state.hasKey = true;
  },
  status: ({ config, heroes }) =>
    config.rows[heroes.first()!.y >> 4][heroes.first()!.x >> 4] === 'E' ? 'won' : 'playing',
  view(w, draw) {
    for (const { x, y } of cellsOf(w.config.rows, '#').map(centre))
      draw.rect(x, y, 16, 16, { fill: '#475569' });
    draw.sprites(w.heroes);
    draw.sprites(w.clouds);
  },
});

const WAREHOUSE = ['########', '#   #  #', '# $  $.#', '# #$#  #', '# @  ..#', '#   #  #', '########'];

/** Three crates on cells of size 1, with a count of moves and a key that starts again. */
export const sokoban = defineGame({
  id: 'sokoban',
  width: 8,
  height: 7,
  config: { rows: listOf('', WAREHOUSE) },
  state: { keeper: { x: 0, y: 0 }, crates: listOf({ x: 0, y: 0 }), moves: 0 },
  input: { ...steering, restart: button('KeyR') },
  start: ({ state, config }) => layOut(state, config.rows),
  onInput({ state, config, pushed, pressed }) {
    if (pressed('restart')) return layOut(state, config.rows);
    const dx = pushed('across');
    const dy = dx === 0 ? pushed('down') : 0;
    const [x, y] = [state.keeper.x + dx, state.keeper.y + dy];
    const crateAt = (x: number, y: number) => state.crates.find((crate) => crate.x === x && crate.y === y);
    const crate = crateAt(x, y);
    if (dx === dy || config.rows[y][x] === '#') return;
    if (crate && (config.rows[y + dy][x + dx] === '#' || crateAt(x + dx, y + dy))) return;
    if (crate) Object.assign(crate, { x: x + dx, y: y + dy });
    state.keeper = { x, y };
    state.moves++;
  },
  status: ({ state, config }) =>
    state.crates.every(({ x, y }) => config.rows[y][x] === '.') ? 'won' : 'playing',
});

function layOut(state: object, rows: readonly string[]): void {
  Object.assign(state, { keeper: cellsOf(rows, '@')[0], crates: cellsOf(rows, '$'), moves: 0 });
}
