import { defineGame, type DefinedGame } from '@tickwork/core';
import { withScreens } from '@tickwork/kit';
import { standardArt } from './art';
import { closeMenu, judgeBattle, openMenu, setPaused, setSpeed, startBattle } from './battle';
import { boardOf } from './board';
import { bot } from './bot';
import { checkConfig, checkLoaded } from './checks';
import { aim, build, sell, upgrade } from './construction';
import { extend, withContent, type Extensions } from './content';
import { choose, turnPage } from './controls';
import { EnemyController } from './enemy-controller';
import { parseTowers } from './files/tower-file';
import { parseWorld } from './files/world-file';
import { missingImages } from './images';
import { migrate } from './migrate';
import { records } from './records';
import { report } from './refusals';
import { schemaWith, type TowerDefenseSchema, type TowerDefenseWorld } from './schema';
import { SCREEN } from './layout';
import { menuOptions, screensAround } from './screens';
import { fireTowers, flyShots } from './shots';
import { sounds } from './sounds';
import { enemySearch } from './targeting';
import { effects } from './view/effects';
import { drawWorld } from './view/world';

/** One tick of the battle. */
function fight(w: TowerDefenseWorld): void {
  const board = boardOf(w);
  const enemies = new EnemyController(w, board);
  w.state.clock++;
  enemies.march();
  enemies.release();
  const field = { w, board, enemies, search: enemySearch(w) };
  fireTowers(field);
  flyShots(field);
  judgeBattle(w, board.map.waves.length);
}

/** Fast-forward runs several ticks of the battle in one. */
function updateBattle(w: TowerDefenseWorld): void {
  for (let run = 0; run < w.state.speed && w.state.screen === 'battle'; run++) fight(w);
}

/** Raised when these rules change a hash, which raises the version of every variant too. */
const RULES_VERSION = 2;

/** What makes a variant of the game. */
export interface TowerDefenseOptions extends Extensions {
  /** Names the variant in its saves and replays. */
  readonly id: string;
  readonly title?: string;
  /** Raise it, from 1, when a change to the extensions would change a hash. The game adds the standard rules' own. */
  readonly version?: number;
}

/** Makes a tower defense with cells, enemies, effects or art of your own. */
export function createTowerDefense({
  id,
  title = 'Tower Defense',
  version = 1,
  ...extensions
}: TowerDefenseOptions): DefinedGame<TowerDefenseSchema> {
  const content = extend(extensions);
  const art = { ...standardArt(), ...extensions.art };
  const game = defineGame({
    ...schemaWith(art, Object.keys(content.enemies)),
    ...SCREEN,
    expandsTo: { width: 1640, height: 1640 },
    ...withContent(content),
    id,
    title,
    version: RULES_VERSION + version - 1,
    pointer: true,

    start(w) {
      if (w.config.startMap !== null) startBattle(w, { map: w.config.startMap });
    },
    onCommand: {
      start: (w, order) => report(w, 'start', startBattle(w, order)),
      build: (w, order) => report(w, 'build', build(w, order)),
      upgrade: (w, order) => report(w, 'upgrade', upgrade(w, order)),
      sell: (w, order) => report(w, 'sell', sell(w, order)),
      aim: (w, order) => report(w, 'aim', aim(w, order)),
      callWave: (w) => report(w, 'callWave', new EnemyController(w).callWave()),
      setPaused: (w, order) => report(w, 'setPaused', setPaused(w, order)),
      setSpeed: (w, order) => report(w, 'setSpeed', setSpeed(w, order)),
      choose: (w, order) => report(w, 'choose', choose(w, order)),
      openMenu,
      closeMenu,
      turnPage,
    },
    score: (w) => w.state.score,
    status: ({ state: { screen } }) => (screen === 'won' || screen === 'lost' ? screen : 'playing'),

    files: {
      world(text, { maps }) {
        const world = parseWorld(text, extensions);
        return { maps: [world, ...maps.filter(({ name }) => name !== world.name)], startMap: 0 };
      },
      towers: (text, { maps }) => ({
        towers: parseTowers(text, extensions),
        maps: maps.map((map) => ({ ...map, towers: null })),
      }),
    },
    checkConfig: (config) => checkConfig(config, content),
    checkLoaded,
    warnings: (config, hostLooks) => missingImages(config, art, hostLooks),
    migrate,
    records,
    runStarts: 'battleStarted',
    view: drawWorld,
    effects,
    sounds,
    bot,
  });
  return withScreens(game, screensAround(updateBattle), menuOptions);
}

/**
 * Enemies walk a road toward the finish. Build towers beside it, and destroy every wave. A shot follows its target.
 * If that dies, the shot lands where it was, and hits any enemy there. `catalogue` gives the towers' numbers.
 *
 * | Enemy      | Name   | Health | Speed | Armour | Reward | Lives |
 * | ---------- | ------ | ------ | ----- | ------ | ------ | ----- |
 * | `plain`    | Slime  | 40     | 0.8   |        | 15     | 1     |
 * | `fast`     | Imp    | 26     | 1.55  |        | 13     | 1     |
 * | `armoured` | Knight | 90     | 0.58  | 4      | 32     | 2     |
 * | `flying`   | Bat    | 38     | 1.1   |        | 18     | 1     |
 * | `boss`     | Ogre   | 900    | 0.42  | 3      | 300    | 10    |
 *
 * A host can replace these looks, besides the enemies':
 *
 * - A tower's `image`, or one of its levels as `gun1` to `gun3`. It is 60 units square unless the image gives a size.
 *   A sheet's frames are its directions, clockwise from the right.
 * - Shots: `gunShot`, `cannonShot` and so on.
 * - Each theme's land: `meadow.grass`, `.lawn`, `.road`, `.track`, `.rock`, `.rocks` and `.tree`.
 * - The ends of the road: `portal` and `castle`.
 */
export const towerDefense = /* @__PURE__ */ createTowerDefense({ id: 'towerdefense', title: 'Hedgehold' });
