/** Cool light is the player's, warm light is the enemy's, and green and gold are presents. */
export const palette = {
  abyss: '#050818',
  night: '#0c1236',
  panel: '#0d1538',
  raised: '#182454',
  edge: '#34468f',
  muted: '#9aa9dc',
  white: '#f4f8ff',
  steel: '#a9bce6',
  cyan: '#4fe3ff',
  azure: '#5b9dff',
  lilac: '#b9a2ff',
  pink: '#ff5fb0',
  orange: '#ff9a3d',
  red: '#ff5252',
  gold: '#ffd75e',
  mint: '#5dffb4',
} as const;

/** The colour of each type of ship, and of its bullets. */
export const SHIP_COLORS = [palette.cyan, palette.azure, palette.lilac] as const;
/** The colour of each type of enemy, and of its bullets. */
export const ENEMY_COLORS = [palette.pink, palette.orange, palette.red] as const;
/** The colour of each present. */
export const PRESENT_COLORS = [...SHIP_COLORS, palette.mint, palette.gold] as const;
/** The colour that marks each seat's ship, when there are several. */
export const SEAT_COLORS = [palette.cyan, palette.gold, palette.mint, palette.lilac] as const;
