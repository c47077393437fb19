import { axis, button, defineGame, stringifyReplay, verifyReplay } from '@tickwork/core';
import { verifyClaim } from '@tickwork/host';
import { diffReplay, fuzz, script, syncTest } from '@tickwork/testing';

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

describe('the fuzzer', () => {
  const brief = { runs: 6, ticks: 2000 };

  test('finds no fault in a sound game, whose every seat is taken and left, and which is at times empty', () => {
    const seen = new Set<string>();
    const watch = (_, sim) => void seen.add(sim.seats.join());
    expect(fuzz(relay(), { ...brief, invariants: { watch } }).failure).toBeUndefined();
    expect(seen.size).toBe(16);
  });

  test('shrinks a fault at leaving to the one seat that comes and goes', () => {
    const game = relay({ onLeave() {} });
    const invariants = { 'a runner a player': (w) => w.runners.count === w.players.length };
    const { failure } = fuzz(game, { ...brief, invariants });
    expect(failure.replay.inputs.map(([ticks]) => ticks)).toEqual([1, 1]);
    expect(failure.replay.inputs[1][1]).toEqual({ players: [] });
    expect(syncTest(game, failure.replay, { invariants }).message).toBe(failure.message);
  });

  test('shrinks a fault between two seats to what those two do', () => {
    const update = (w) => {
      const held = (seat) => w.players.find((player) => player.seat === seat)?.input;
      if (held(1)?.wave && held(3)?.run === -1) throw new Error('clash');
    };
    const { failure } = fuzz(relay({ update }), brief);
    expect(failure.replay.inputs).toEqual([[1, { players: [null, { wave: true }, null, { run: -1 }] }]]);
  });

  test('plays a game that skips from timer to timer', () => {
    let latest = 0;
    const watch = (w) => void (latest = Math.max(latest, w.tick));
    expect(fuzz(relay({ update: undefined }), { ...brief, invariants: { watch } }).failure).toBeUndefined();
    expect(latest).toBeGreaterThan(100_000);
  });
});

test('the sync test draws the screen of every seat, also before it is taken', () => {
  const game = relay({ view: (w, draw) => draw.seat === 2 && draw.camera(w.players[2].input.run, 0) });
  expect(syncTest(game, script(game).wait(1).replay()).message).toMatch(
    /^tick 0: .*threw.*screen of seat 2/s,
  );
});

test('a build with seats differs from one without only where its play does', () => {
  const alone = relay({ players: 1, onJoin: undefined, onLeave: undefined });
  const replay = script(alone).hold({ run: 1 }, 2).replay();
  const { differences } = diffReplay(replay, { expected: { game: alone }, actual: { game: relay() } });
  expect(differences.map(({ path }) => path)).toEqual(['runners#1', 'nextId']);
});

describe('a claim', () => {
  const game = relay();
  const claim = (run, options) =>
    verifyClaim(game, stringifyReplay(run.replay()), { seed: null, ...options });

  test('tells how many seats were ever taken, and allows the fewest that the game needs unless told more', () => {
    const run = script(game).seat(3).hold({}, 5).leave().seat(1).hold({}, 5);
    expect(claim(run, { players: 2 })).toMatchObject({ ok: true, players: 2 });
    expect(() => claim(run, {})).toThrow('players: found 2, expected at most 1');
    const skipped = script(game);
    skipped.sim.skip(1);
    expect(claim(skipped.hold({ players: [null, {}] }, 1), { players: 4 })).toMatchObject({ players: 2 });
  });

  test('pays for each seat', () => {
    const idle = relay({ onJoin() {} });
    const [one, four] = [[{}], [{}, {}, {}, {}]].map((players) => script(idle).hold({ players }, 100));
    const budget = { operations: one.sim.work.operations + 100 };
    const judge = (run) =>
      verifyClaim(idle, stringifyReplay(run.replay()), { seed: null, budget, players: 4 });
    expect(judge(one).ok).toBe(true);
    expect(() => judge(four)).toThrow('over its budget');
  });
});
