import { axis, button, defineGame, verifyReplay } from '@tickwork/core';
import { script } from '@tickwork/testing';

const relay = (more = {}) =>
  defineGame({
    id: 'relay',
    width: 100,
    height: 100,
    players: 4,
    input: { run: axis('KeyA', 'KeyD'), wave: button('Space') },
    groups: { runners: { fields: { seat: 0 } } },
    onJoin: (w, { seat }) => w.runners.spawn({ seat }),
    onLeave(w, { seat }) {
      for (const runner of w.runners) if (runner.seat === seat) runner.kill();
    },
    update(w) {
      for (const { seat, input } of w.players)
        for (const runner of w.runners) if (runner.seat === seat) runner.x += input.run;
    },
    view: (_, draw) => draw.text(`seat ${draw.seat}`, 0, 0),
    bot: () => () => ({ run: 1 }),
    ...more,
  });

const places = ({ world }) => Object.fromEntries([...world.runners].map(({ seat, x }) => [seat, x]));

describe('a script', () => {
  test('plays one seat at a time or all at once, and waiting changes no seat', () => {
    const run = script(relay()).seat(2).hold({ run: 1 }, 3).wait(2);
    expect([places(run), run.texts()]).toEqual([{ 2: 3 }, ['seat 2']]);
    run.hold({ players: [{ run: -1 }, null, { run: 1 }] }, 2).leave();
    expect(places(run)).toEqual({ 0: -2 });
    expect(verifyReplay(run.sim.game, run.replay()).ok).toBe(true);
    expect(() => run.seat(4)).toThrow('a seat from 0 to 3');
  });

  test('gives every seat that is taken to the bot', () => {
    const run = script(relay()).hold({ players: [null, {}, {}] }, 1);
    run.autoplay(2).until((w) => w.tick === 6, { input: 'bot' });
    expect(places(run)).toEqual({ 1: 5, 2: 5 });
  });

  test('of one player records the same input whether the game has seats or not', () => {
    const [seated, alone] = [relay(), relay({ players: 1, onJoin: undefined, onLeave: undefined })].map(
      (game) =>
        script(game)
          .wait(2)
          .until((w) => w.tick === 5, { input: 'bot' })
          .wait(1)
          .replay().inputs,
    );
    expect(seated).toEqual(alone);
  });
});
