/** What an enemy of one type is like. */
export interface EnemyTraits {
  /** What the player knows it by. Its type by default. */
  readonly name?: string;
  /** A name from the game's art. */
  readonly look: string;
  /** Before the wave's own toughness. */
  readonly health: number;
  /** Units a tick. */
  readonly speed: number;
  /** The money for killing it. */
  readonly reward: number;
  /** Taken off every hit, which still does at least a fifth of its damage. 0 by default. */
  readonly armour?: number;
  /** Only towers that aim at the air can hurt it, and the ground does not slow it. */
  readonly flying?: boolean;
  /** The lives that it costs at the finish. 1 by default. */
  readonly lives?: number;
  /** How wide its body looks, which places its health bar. 20 by default. */
  readonly size?: number;
  /** The ticks between two of them in a squad that gives no gap. 45 by default. */
  readonly gap?: number;
}

/** Makes the traits of an enemy of a wave, counted from 1. It must give the same for the same wave. */
export type EnemyFactory = (wave: number) => EnemyTraits;

export const USUAL_SIZE = 20;

export const standardEnemies: Readonly<Record<string, EnemyFactory>> = {
  plain: () => ({ name: 'Slime', look: 'plain', health: 40, speed: 0.8, reward: 15 }),
  fast: () => ({ name: 'Imp', look: 'fast', health: 26, speed: 1.55, reward: 13, size: 18, gap: 28 }),
  armoured: () => ({
    name: 'Knight',
    look: 'armoured',
    health: 90,
    speed: 0.58,
    reward: 32,
    armour: 4,
    lives: 2,
    size: 24,
    gap: 70,
  }),
  flying: () => ({ name: 'Bat', look: 'flying', health: 38, speed: 1.1, reward: 18, flying: true, gap: 42 }),
  boss: () => ({
    name: 'Ogre',
    look: 'boss',
    health: 900,
    speed: 0.42,
    reward: 300,
    armour: 3,
    lives: 10,
    size: 36,
    gap: 200,
  }),
};
