import { quote, type Game, type Look } from '@tickwork/core';
import { standardCells, type CellFactory, type CellTable } from './cells';
import { standardEffects, type TowerEffect } from './tower-effects';
import { standardEnemies, type EnemyFactory } from './enemy-types';
import { TOWER_KEYS } from './tower-builder';

/** What takes code to add to the game. An entry with the name or digit of a standard one replaces it. */
export interface Extensions {
  /** By the digit that stands for each in a map; 4 to 9 are free. */
  readonly cells?: Readonly<Partial<Record<0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9, CellFactory>>>;
  /** By the name that waves use. */
  readonly enemies?: Readonly<Record<string, EnemyFactory>>;
  /** By the key that tower files use. They apply in this order, after the standard ones. */
  readonly effects?: Readonly<Record<string, TowerEffect>>;
  /** Looks for new cells and enemies, and for towers by their `image`. */
  readonly art?: Readonly<Record<string, Look>>;
}

/** The standard tables with a game's extensions laid over them. */
export interface Content {
  readonly cells: CellTable;
  readonly enemies: Readonly<Record<string, EnemyFactory>>;
  readonly effects: Readonly<Record<string, TowerEffect>>;
}

const CONTENT = /* @__PURE__ */ Symbol('content');

/** To spread into a definition. Every copy of the game then has the content, whichever rules it replaces. */
export function withContent(content: Content): object {
  return { [CONTENT]: content };
}

export function contentOf(game: Game): Content {
  return Reflect.get(game, CONTENT);
}

export function extend({ cells = {}, enemies = {}, effects = {} }: Extensions): Content {
  const need = (names: object, test: (name: string) => boolean, expected: string): void => {
    const bad = Object.keys(names).find((name) => !test(name));
    if (bad !== undefined) throw new Error(`Found the name ${quote(bad)}, expected ${expected}`);
  };
  // Files are read in any letter case, and a digit after a tower's key is a level.
  const isWord = (name: string): boolean => /^[a-z][a-z_-]*$/.test(name);
  need(cells, (name) => /^\d$/.test(name), 'a digit for a cell');
  need(enemies, isWord, 'small letters for an enemy');
  need(
    effects,
    (name) => isWord(name) && !TOWER_KEYS.includes(name),
    'small letters and a free key for an effect',
  );
  return {
    cells: { ...standardCells, ...cells },
    enemies: { ...standardEnemies, ...enemies },
    effects: { ...standardEffects, ...effects },
  };
}
