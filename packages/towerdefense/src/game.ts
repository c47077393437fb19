import { defineGame, type Game } from '@tickwork/core';
import { standardArt } from './art';
import { forgetTraces, judgeBattle, openMenu, setPaused, setSpeed, startBattle } from './battle';
import { boardOf } from './board';
import { bot } from './bot';
import { checkConfig, checkLoaded } from './checks';
import { aim, build, sell, upgrade } from './construction';
import { extend, withContent, type Extensions } from './content';
import { choose, readControls, turnPage } from './controls';
import { EnemyController } from './enemy-controller';
import { parseTowers } from './files/tower-file';
import { parseWorld } from './files/world-file';
import { missingImages } from './images';
import { report } from './refusals';
import { schemaWith, type TowerDefenseSchema, type TowerDefenseWorld } from './schema';
import { SCREEN } from './screen';
import { fireTowers, flyShots } from './shots';
import { sounds } from './sounds';
import { enemySearch } from './targeting';
import { drawGame } from './view';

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

/** What makes a variant of the game. */
export interface TowerDefenseOptions extends Extensions {
  /** Names the variant in its saves and replays. */
  readonly id: string;
  readonly title?: string;
  /** Raise it, from 1, when a change to the extensions would change a hash. */
  readonly version?: number;
}

/** Makes a tower defense with cells, enemies, effects or art of your own. */
export function createTowerDefense({
  id,
  title = 'Tower Defense',
  version,
  ...extensions
}: TowerDefenseOptions): Game<TowerDefenseSchema> {
  const content = extend(extensions);
  const art = { ...standardArt(), ...extensions.art };
  return defineGame({
    ...schemaWith(art, Object.keys(content.enemies)),
    ...SCREEN,
    ...withContent(content),
    id,
    title,
    version,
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
      turnPage,
    },
    onInput: readControls,
    update(w) {
      for (let run = 0; run < w.state.speed && w.state.phase === 'playing'; run++) fight(w);
      forgetTraces(w);
    },
    score: (w) => w.state.score,
    status: ({ state }) => (state.phase === 'menu' ? 'playing' : state.phase),

    files: {
      world: (text) => ({ maps: [parseWorld(text, extensions)], startMap: 0 }),
      towers: (text, { maps }) => ({
        towers: parseTowers(text, extensions),
        maps: maps.map((map) => ({ ...map, towers: null })),
      }),
    },
    checkConfig: (config) => checkConfig(config, content),
    checkLoaded,
    warnings: (config, hostLooks) => missingImages(config, art, hostLooks),
    view: (w, draw) => drawGame(w, draw, art, title),
    sounds,
    bot,
  });
}

/** Enemies walk a road toward the finish. Build towers beside it, and destroy every wave. */
export const towerDefense = /* @__PURE__ */ createTowerDefense({ id: 'towerdefense', title: 'Hedgehold' });
