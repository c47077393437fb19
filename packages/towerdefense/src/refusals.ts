import type { TowerDefenseWorld } from './schema';

const MESSAGES = {
  notPlaying: 'No battle is under way',
  unknownMap: 'There is no such map',
  unknownTower: 'There is no such tower',
  outside: 'That is outside the map',
  road: 'Keep the road clear',
  notGrass: 'Towers need open grass',
  occupied: 'A tower stands here',
  tooPoor: 'Not enough money',
  noTower: 'There is no tower here',
  topLevel: 'Already at its top level',
  noMoreWaves: 'No more waves to call',
};

/**
 * Why a command is refused: `notPlaying`, `unknownMap`, `unknownTower`, `outside`, `road`, `notGrass`, `occupied`,
 * `tooPoor`, `noTower`, `topLevel` or `noMoreWaves`.
 */
export type Reason = keyof typeof MESSAGES;

export const REASONS = Object.keys(MESSAGES) as Reason[];

/** A reason in words for a player. */
export function explain(reason: Reason): string {
  return MESSAGES[reason];
}

/** Tells the host why a command was refused, if it was. */
export function report(w: TowerDefenseWorld, command: string, reason: Reason | undefined): void {
  if (reason) w.emit('refused', { command, reason, message: explain(reason) });
}
