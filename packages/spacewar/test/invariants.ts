import { isSolidAt } from '@tickwork/kit';
import { terrainIn } from '../src/terrain';

const within = (value, most) => value >= 0 && value <= most;

/** What holds in every tick, whatever the input. */
export const invariants = {
  'there is one hero in play, and none outside it': (w) =>
    w.heroes.count === (w.state.stage === 'play' ? 1 : 0),
  'health and ammunition stay within their bounds': (w) =>
    [...w.heroes].every(
      (hero) => within(hero.health, w.config.hero.health) && within(hero.ammo, w.config.hero.maxAmmo),
    ),
  'no ship is inside rock or outside the field': (w) =>
    [...w.ships].every((ship) => !isSolidAt(terrainIn(w).rock, ship)),
  'the base is not captured while an enemy lives': (w) => w.state.captured === 0 || w.enemies.count === 0,
};
