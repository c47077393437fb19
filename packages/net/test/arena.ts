import { axis, button, defineGame, defineSchema, integer, listOf, text, type Rules } from '@tickwork/core';

const schema = defineSchema({
  config: { speed: integer(1, { min: 1, max: 9 }) },
  state: { luck: 0, shots: 0, said: listOf(integer(0)) },
  input: { x: axis('KeyA', 'KeyD'), fire: button('Space') },
  commands: { say: { word: integer(0, { min: 0, max: 1e6 }) }, note: { text: text('') } },
  events: { fired: { seat: 0, x: 0 }, joined: { seat: 0 }, left: { seat: 0, tick: 0 } },
  groups: { ships: { fields: { seat: 0 } } },
});

/** A small game in which every input leaves a mark on state. `extra` runs at the end of each tick. */
export function arenaWith(extra: Rules<typeof schema>['update'] = () => {}, changes = {}) {
  return defineGame({
    ...schema,
    id: 'arena',
    width: 100,
    height: 100,
    players: 4,
    pointer: true,
    onJoin(w, { seat }) {
      w.ships.spawn({ seat });
      w.emit('joined', { seat });
    },
    onLeave(w, { seat }) {
      for (const ship of w.ships) if (ship.seat === seat) ship.kill();
      w.emit('left', { seat, tick: w.tick });
    },
    onCommand: { say: (w, { word }) => void w.state.said.push(word), note() {} },
    update(w) {
      for (const ship of w.ships) {
        const player = w.players.find(({ seat }) => seat === ship.seat);
        ship.x += player.input.x * w.config.speed;
        if (!player.pressed('fire')) continue;
        w.state.shots++;
        w.state.luck = w.random.int(0, 999);
        w.emit('fired', { seat: ship.seat, x: ship.x });
      }
      extra(w);
    },
    ...changes,
  });
}

export const arena = arenaWith();
