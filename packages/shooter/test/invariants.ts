import type { SchemaOf } from '@tickwork/core';
import type { Invariants } from '@tickwork/testing';
import type { shooter } from '../src';

export const invariants: Invariants<SchemaOf<typeof shooter>> = {
  'there is a ship from the start of a level until it is lost': ({ state, player }) =>
    player.count > 0 === (['play', 'result'].includes(state.screen) && state.outcome !== 'failed'),
  'in a level, each player has one ship until it is shot down, and no empty seat has any': (w) =>
    w.state.screen !== 'play' ||
    w.state.outcome !== 'none' ||
    w.players.length === 0 ||
    String([...w.player].map(({ seat }) => seat).sort()) ===
      String(w.players.map(({ seat }) => seat).filter((seat) => !w.state.shotDown.includes(seat))),
  'a ship stays on the screen': ({ player }) =>
    [...player].every(({ x, y }) => x > 0 && x < 480 && y > 0 && y < 640),
  'boosts stay within their bounds': ({ player, config: { presents } }) =>
    [...player].every(
      (ship) => ship.speedBoost <= presents.maxSpeedBoost && ship.reloadBoost >= presents.minReloadBoost,
    ),
  'a lost level has 0 points': ({ state }) => state.outcome !== 'failed' || state.score === 0,
  'a cleared level has no enemies': ({ state, enemies }) =>
    state.outcome !== 'cleared' || enemies.count === 0,
};
