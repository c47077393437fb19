/** The modules of the games that need no path, by id. Each is loaded only when it is asked for. */
export const builtInGames = new Map<string, () => Promise<Record<string, unknown>>>([
  ['shooter', () => import('@tickwork/shooter')],
  ['towerdefense', () => import('@tickwork/towerdefense')],
  ['spacewar', () => import('@tickwork/spacewar')],
  ['pet', () => import('@tickwork/pet')],
]);

export const builtInNames = [...builtInGames.keys()].join(', ');
