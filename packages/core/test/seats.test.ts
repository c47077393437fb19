import {
  autoplay,
  axis,
  button,
  createBot,
  createRandom,
  createSim,
  defineGame,
  listOf,
  loadSim,
  parseReplay,
  record,
  stringifyReplay,
  verifyReplay,
  type Sim,
} from '@tickwork/core';

const declared = {
  id: 'table',
  width: 800,
  height: 600,
  pointer: true,
  input: { fire: button('Space'), move: axis('KeyA', 'KeyD') },
  commands: { say: { word: '' } },
  state: { log: listOf('') },
};

const table = defineGame({
  ...declared,
  players: 4,
  minPlayers: 2,
  onJoin: (w, { seat }) => w.state.log.push(`${seat} joins as one of ${w.players.length}`),
  onLeave: (w, { seat }) => w.state.log.push(`${seat} leaves ${w.players.length}`),
  onCommand: { say: (w, { word }, { seat }) => w.state.log.push(`${seat} says ${word}`) },
  onInput(w) {
    for (const { seat, pressed, released, pushed } of w.players) {
      if (pressed('fire')) w.state.log.push(`${seat} presses`);
      if (released('fire')) w.state.log.push(`${seat} releases`);
      if (pushed('move')) w.state.log.push(`${seat} pushes`);
    }
  },
  view: (_, draw) => draw.text(String(draw.seat), 0, 0),
  bot: (_, seat) => () => ({ move: seat / 4 }),
});

const counter = (players: number, more = {}) =>
  defineGame({
    ...declared,
    players,
    onCommand: { say() {} },
    update(w) {
      if (w.pressed('fire')) w.state.log.push(`${w.players[0].seat} at ${w.tick}`);
    },
    ...more,
  });

const say = (word: string) => ({ commands: [{ type: 'say' as const, word }] });

describe('seats', () => {
  test('are left, then taken one by one, then give their commands, and then are read', () => {
    const sim = createSim(table);
    expect(sim.seats).toEqual([]);
    sim.step({ players: [{}, null, { fire: true }] });
    sim.step({ players: [null, say('b'), { ...say('c'), move: 1 }, {}] });
    expect(sim.seats).toEqual([1, 2, 3]);
    expect(sim.world.state.log).toEqual([
      ...['0 joins as one of 1', '2 joins as one of 2', '2 presses'],
      ...['0 leaves 1', '1 joins as one of 2', '3 joins as one of 3'],
      ...['1 says b', '2 says c', '2 releases', '2 pushes'],
    ]);
  });

  test('the world has the controls of the first that is taken, and no false press when that changes', () => {
    const sim = createSim(counter(3));
    sim.step({ players: [{}, { fire: true }] });
    sim.step({ players: [null, { fire: true }] });
    expect(sim.world.input.fire).toBe(true);
    sim.step({ players: [null, null, { fire: true }] });
    expect(sim.world.state.log).toEqual(['2 at 3']);
  });

  test('flat input is seat 0’s, and no input changes no seat once the game has begun', () => {
    const [stepped, skipped, fresh] = [createSim(table), createSim(table), createSim(table)];
    for (const sim of [stepped, skipped]) sim.step({ players: [null, { fire: true }] });
    for (let tick = 0; tick < 5; tick++) stepped.step();
    skipped.skip(5);
    expect(skipped.inspect()).toEqual(stepped.inspect());
    expect(skipped.inspect().input).toEqual({ players: [null, {}] });
    skipped.step({ move: 1 });
    expect(skipped.inspect().input).toEqual({ players: [{ move: 1 }, {}] });
    fresh.skip(5);
    expect(fresh.seats).toEqual([0]);
  });

  test('who is seated, and what each holds, is in hashes, snapshots and saves', () => {
    const sim = createSim(counter(3));
    const start = sim.snapshot();
    const ends = [[], [{}], [null, {}], [{}, {}], [{}, { fire: true }], [{ fire: true }, {}]].map(
      (players) => {
        sim.restore(start);
        sim.step({ players });
        return { snapshot: sim.snapshot(), save: sim.save(), hash: sim.hash(), seats: sim.seats };
      },
    );
    expect(new Set(ends.map(({ hash }) => hash)).size).toBe(ends.length);
    for (const { snapshot, save, hash, seats } of ends) {
      sim.restore(snapshot);
      for (const copy of [sim, loadSim(sim.game, save)])
        expect([copy.hash(), copy.seats]).toEqual([hash, seats]);
    }
  });

  test('a restore recovers from a rule that threw while seats were being taken', () => {
    let faults = 0;
    const sim = createSim(counter(2, { onJoin: () => faults-- > 0 && JSON.parse('') }));
    const empty = sim.snapshot();
    sim.step({ players: [{}, {}] });
    const full = sim.snapshot();
    sim.restore(empty);
    faults = 1;
    expect(() => sim.step({ players: [{}, {}] })).toThrow();
    sim.restore(full);
    expect(sim.seats).toEqual([0, 1]);
  });

  test.each([
    [{ players: [{}, {}, {}, {}, {}] }, /input\.players.*the game has 4/],
    [{ players: [{}, { jump: true }] }, /input\.players\[1\]\.jump/],
    [{ players: [{ players: [{}] }] }, /input\.players\[0\]\.players/],
    [{ players: [{}], fire: true }, /"fire" beside players/],
    [{ players: 2 }, /input\.players/],
  ])('%j is refused, and changes nothing', (input, message) => {
    const sim: Sim = createSim(table);
    expect(() => sim.step(input)).toThrow(message);
    expect([sim.tick, sim.seats]).toEqual([0, []]);
  });

  test('a definition is held to the limit', () => {
    expect(() => counter(17)).toThrow('players must be a whole number from 1 to 16');
    expect(() => counter(2, { minPlayers: 3 })).toThrow('minPlayers must be a whole number from 1 to 2');
    expect(() => counter(2, { groups: { players: {} } })).toThrow('no group or control can be named players');
  });

  test('a view knows whose screen it is', () => {
    const texts = [{}, { seat: 0 }].map((options) => createSim(table).scene(options).layers[0].items[0]);
    expect(texts).toMatchObject([{ text: 'null' }, { text: '0' }]);
    expect(() => createSim(table).scene({ seat: 4 })).toThrow('a seat from 0 to 3');
  });

  test('bots know their seats, and by default fill as many as the game needs', () => {
    const sim = createSim(table);
    autoplay(sim, 2);
    expect(sim.inspect().input).toEqual({ players: [{}, { move: 0.25 }] });
    autoplay(sim, 2, [null, null, createBot(table, { seat: 2 })]);
    expect(sim.inspect().input).toEqual({ players: [null, null, { move: 0.5 }] });
    expect(() => createBot(table, { seat: 4 })).toThrow('a seat from 0 to 3');
  });

  test('four moving pointers, with comings and goings, make a small replay that verifies', () => {
    const sim = createSim(counter(4));
    const recording = record(sim);
    const random = createRandom('pointers');
    const pointers = [0, 1, 2, 3].map(() => ({ x: 400, y: 300 }));
    const ticks = 8200;
    while (sim.tick < ticks) {
      for (const at of pointers)
        [at.x, at.y] = [at.x + random.range(-0.9, 0.9), at.y + random.range(-0.9, 0.9)];
      const away = Math.floor(sim.tick / 100) % 40;
      sim.step({ players: pointers.map((pointer, seat) => (seat === away ? null : { pointer })) });
      if (sim.tick % 1000 === 0) sim.step(say('hello'));
      if (sim.tick % 1500 === 0) sim.skip(3);
    }
    const text = stringifyReplay(recording.replay());
    expect(text.length / ticks).toBeLessThan(11);
    expect(verifyReplay(sim.game, parseReplay(text))).toMatchObject({ ok: true, hash: sim.hash() });
  });
});

describe('a game of one seat', () => {
  test('has seat 0, and takes a list of one', () => {
    const sim = createSim(counter(1));
    expect(sim.seats).toEqual([0]);
    sim.step({ players: [{ fire: true }] });
    expect(sim.world.players[0].input.fire).toBe(true);
    expect(sim.inspect().input).toEqual({ fire: true });
  });

  test('may have a group and a control named players', () => {
    const game = defineGame({
      id: 'team',
      width: 9,
      height: 9,
      groups: { players: {} },
      input: { players: button('KeyP') },
      update: (w) => void (w.input.players && w.players.spawn({})),
    });
    const sim = createSim(game);
    const any: Sim = sim;
    sim.step({ players: true });
    any.step({ players: [{ players: true }] });
    expect(loadSim(game, sim.save()).inspect().groups.players).toHaveLength(2);
  });

  test('keeps its replays and saves when it declares seats', () => {
    const sim = createSim(counter(1));
    const recording = record(sim);
    sim.skip(3);
    sim.step({ fire: true });
    expect(verifyReplay(counter(4), recording.replay())).toMatchObject({ ok: true });
    const later = loadSim(counter(4), sim.save());
    expect([later.hash(), later.seats]).toEqual([sim.hash(), [0]]);
  });

  test('opens a save of seat 0 alone, and refuses one of more seats until migrate says what becomes of them', () => {
    const sim = createSim(counter(4));
    sim.step({ fire: true });
    expect(loadSim(counter(1), sim.save()).hash()).toBe(sim.hash());
    sim.step({ players: [{}, {}] });
    expect(() => loadSim(counter(1), sim.save())).toThrow(/input\.players.*the game has 1.*migrate/);
    const migrate = (stored: { input: object }) => void (stored.input = {});
    expect(loadSim(counter(1, { version: 2, migrate }), sim.save()).tick).toBe(2);
  });
});
