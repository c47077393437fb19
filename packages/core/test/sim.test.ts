import {
  autoplay,
  block,
  createBot,
  createSim,
  defineGame,
  dictionaryOf,
  loadFile,
  loadSim,
  oneOf,
} from '@tickwork/core';
import fc from 'fast-check';
import { busy, empty, inWorld, sandbox } from './sandbox';

describe('config', () => {
  test('is laid over the defaults at every depth, and frozen', () => {
    const { config } = createSim(empty, { config: { nested: { lives: 5 } } });
    expect(config).toEqual({ speed: 2, nested: { lives: 5, names: ['a', 'b'] } });
    expect(Object.isFrozen(config.nested.names)).toBe(true);
  });

  test.each([
    [{ sped: 1 }, 'config.sped: unknown key "sped", expected one of "speed", "nested"'],
    [{ constructor: 1 }, 'unknown key "constructor"'],
    [{ nested: { lives: 10 } }, 'config.nested.lives: found 10, expected a whole number from 1 to 9'],
    [{ nested: { names: ['a', 2] } }, 'config.nested.names[1]: found 2, expected text'],
    [{ nested: [] }, 'config.nested: found a list of 0, expected an object'],
    [{ speed: Infinity }, 'config.speed: found Infinity, expected a number'],
    [null, 'config: found null, expected an object'],
  ])('%j is refused with its path', (config, message) => {
    expect(() => createSim(empty, { config } as never)).toThrow(message);
  });

  test('merges a dictionary key by key, but a stored one gains no entries', () => {
    const withTowers = (towers) =>
      defineGame({
        id: 'towers',
        width: 1,
        height: 1,
        config: { towers: dictionaryOf({ cost: 0, range: 0 }, towers) },
      });
    const sim = createSim(withTowers({ gun: { cost: 5, range: 90 }, ice: { cost: 7 } }), {
      config: { towers: { gun: { cost: 6 } } },
    });
    expect(sim.config.towers).toEqual({ gun: { cost: 6, range: 90 }, ice: { cost: 7, range: 0 } });
    expect(loadSim(withTowers({ fire: {} }), sim.save()).config).toEqual(sim.config);
  });

  test('takes the kinds of file that the game declares', () => {
    const game = sandbox({ files: { lives: (text) => ({ nested: { lives: Number(text) } }) } });
    expect(loadFile(game, 'lives', '7', { speed: 1 })).toMatchObject({ speed: 1, nested: { lives: 7 } });
    expect(() => loadFile(game, 'level', '')).toThrow(
      'unknown kind of file "level", expected one of "lives"',
    );
  });
});

describe('input', () => {
  test('is quantised before the game sees it, and lasts one tick', () => {
    const sim = createSim(empty);
    sim.step({ steer: 0.3333, pointer: { x: 1.06, y: 100 } });
    expect(sim.world.input).toEqual({ fire: false, steer: 21 / 64, pointer: { x: 1, y: 100, down: false } });
    sim.step();
    expect(sim.world.input).toEqual({ fire: false, steer: 0, pointer: null });
  });

  test('an axis is pushed once each time that it passes halfway', () => {
    const pushes: number[] = [];
    const sim = createSim(sandbox({ update: (w) => void pushes.push(w.pushed('steer')) }));
    for (const steer of [0.3, 0.6, 1, -1, -0.5, 0, -1]) sim.step({ steer });
    expect(pushes).toEqual([0, 1, 0, -1, 0, 0, -1]);
  });

  test('pressed and released are true only on the edges', () => {
    const edges: string[] = [];
    const sim = createSim(
      sandbox({
        update: (w) => void edges.push(w.pressed('fire') ? 'down' : w.released('fire') ? 'up' : '-'),
      }),
    );
    for (const fire of [true, true, false, false, true]) sim.step({ fire });
    expect(edges).toEqual(['down', '-', 'up', '-', 'down']);
  });

  test.each([
    [{ frie: true }, 'input.frie: unknown key'],
    [{ fire: 1 }, 'input.fire: found 1, expected true or false'],
    [{ steer: 2 }, 'input.steer: found 2, expected a number from -1 to 1'],
    [{ pointer: { x: 101, y: 0 } }, 'input.pointer.x: found 101, expected a number from 0 to 100'],
    [{ commands: [{ type: 'add', amount: 1 }, { type: 'add' }] }, 'input.commands[1].amount: found nothing'],
    [{ commands: [{ type: 'ad' }] }, 'input.commands[0].type: found "ad", expected one of "add"'],
  ])('%j is refused and changes nothing', (input, message) => {
    const sim = createSim(empty);
    expect(() => sim.step(input as never)).toThrow(message);
    expect(sim.hash()).toBe(createSim(empty).hash());
  });
});

describe('events', () => {
  const ringing = () => inWorld((w) => [w.timers.every(2, 'ring'), w.timers.every(2, 'chime')]);

  test('arrive after their tick is complete, until unsubscribed', () => {
    const sim = ringing();
    const heard: unknown[] = [];
    const off = sim.on('rang', ({ tick }) => heard.push([tick, sim.world.state.log.length]));
    sim.skip(5);
    off();
    sim.skip(5);
    expect(heard).toEqual([
      [2, 1],
      [4, 2],
    ]);
  });

  test('keep their order when a listener steps', () => {
    const sim = inWorld((w) => [w.timers.every(1, 'ring'), w.timers.every(1, 'ring')]);
    const heard: number[] = [];
    sim.on('rang', ({ tick }) => [heard.push(tick), sim.tick < 2 && sim.step()]);
    sim.step();
    expect(heard).toEqual([1, 1, 2, 2]);
  });

  test('a listener that throws damages neither state nor other listeners', () => {
    const [sim, twin] = [ringing(), ringing()];
    const other = jest.fn();
    sim.on('rang', () => JSON.parse(''));
    sim.on('*', other);
    expect(() => sim.skip(9)).toThrow(SyntaxError);
    twin.skip(9);
    expect(sim.hash()).toBe(twin.hash());
    expect(other).toHaveBeenCalledWith('rang', { tick: 2 });
  });
});

describe('the hash', () => {
  test('changes with every part of state', () => {
    const changes = [
      () => {},
      (w) => w.state.count++,
      (w) => (w.state.count = -0),
      (w) => (w.paused = true),
      (w) => w.random.next(),
      (w) => w.timers.after(1, 'ring'),
      (w) => w.timers.after(1, 'chime'),
      (w) => w.ships.spawn().kill(),
      (w) => (w.ships.first().mood = 'angry'),
      (w) => (w.ships.first().look = null),
      (w) => Object.assign(w.ships.first(), { x: -1, y: -2 }),
      (w) => Object.assign(w.ships.first(), { x: 2, y: 1 }),
    ];
    const start = (change) => inWorld((w) => [w.ships.spawn({ x: 1, y: 2 }), w.ships.spawn(), change(w)]);
    const stepped = [{}, { fire: true }].map((input) => {
      const sim = start(() => {});
      sim.step(input);
      return sim;
    });
    const hashes = [...changes.map(start), ...stepped].map((sim) => sim.hash());
    expect(new Set(hashes).size).toBe(hashes.length);
  });

  test('ignores capacity, spread columns and the order of keys', () => {
    const plain = inWorld((w) => [w.ships.spawn(), w.ships.spawn(), (w.state.bag = { a: 1, b: 2 })]);
    const worn = inWorld((w) => [
      w.ships.spawn(),
      w.ships.spawn({ angle: 1 }),
      (w.state.bag = { b: 2, a: 1 }),
    ]);
    const before = worn.snapshot();
    worn.arrange((w) => Array.from({ length: 99 }, () => w.ships.spawn()));
    worn.restore(before);
    worn.arrange((w) => (w.ships.get(2)!.angle = 0));
    expect(worn.hash()).toBe(plain.hash());
    expect(Object.keys(worn.world.state.bag)).toEqual(['a', 'b']);
  });

  test('ignores the order of declarations and art that is not in use', () => {
    const hashOf = (art, fields) =>
      createSim(
        defineGame({
          id: 'order',
          width: 1,
          height: 1,
          art,
          groups: { things: { fields } },
          start: (w) => void w.things.spawn({ look: 'b', way: 'up' }),
        }),
      ).hash();
    expect(hashOf({ b: block('red') }, { size: 1, way: oneOf('up', 'down') })).toBe(
      hashOf({ a: block('red'), b: block('red') }, { way: oneOf('down', 'up'), size: 1 }),
    );
  });

  test.each(['hash', 'save'] as const)('NaN makes %s an error that names the field', (method) => {
    expect(() => inWorld((w) => [w.ships.spawn(), (w.ships.spawn().vy = NaN)])[method]()).toThrow(
      'ships#2.vy is NaN',
    );
    expect(() => inWorld((w) => (w.state.spot.y = NaN))[method]()).toThrow('state.spot.y is NaN');
  });
});

test('a snapshot taken at any tick has the same future as its original', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(200), (seed, ticks) => {
      const [sim, copy] = [createSim(busy, { seed }), createSim(busy, { seed: 'other' })];
      const bot = createBot(busy, { seed });
      const old = sim.snapshot();
      for (let tick = 0; tick < ticks; tick++) sim.step(bot(sim));
      copy.skip(30);
      copy.restore(sim.snapshot(old));
      for (let tick = 0; tick < 300; tick++) {
        const input = bot(sim);
        sim.step(input);
        copy.step(input);
        if (copy.hash() !== sim.hash()) expect(copy.inspect()).toEqual(sim.inspect());
      }
      expect(copy.hash()).toBe(sim.hash());
    }),
    { seed: 8, numRuns: 10 },
  );
});

test('after a rule throws, the simulation refuses to go on until it is restored', () => {
  const sim = createSim(sandbox({ update: (w) => void (w.input.fire && JSON.parse('')) }));
  const before = sim.snapshot();
  expect(() => sim.step({ fire: true })).toThrow(SyntaxError);
  expect(() => sim.save()).toThrow('A rule threw in tick 1');
  sim.restore(before);
  sim.step();
  expect(sim.tick).toBe(1);
});

test("another game's snapshot is refused and changes nothing", () => {
  const sim = createSim(busy);
  expect(() => sim.restore(createSim(empty).snapshot())).toThrow('Expected a snapshot of this game');
  expect(sim.hash()).toBe(createSim(busy).hash());
});

test('autoplay stops when the game ends, and skips while its bot waits', () => {
  const sim = createSim(
    sandbox({
      status: (w) => (w.state.count >= 3 ? 'won' : 'playing'),
      bot: () => () => ({ commands: [{ type: 'add', amount: 1 }] }),
      botWaits: (w) => 999_999 - (w.tick % 1_000_000),
    }),
  );
  autoplay(sim, Infinity);
  expect([sim.status, sim.tick, sim.work.steps]).toEqual(['won', 3_000_000, 3]);
});

test('a scene holds groups by reference, in layers, and a host can hide the interface', () => {
  const sim = createSim(
    sandbox({
      view(w, draw) {
        draw.layer(0.5);
        draw.circle(1, 2, 3);
        draw.layer(1);
        draw.sprites(w.solids);
        draw.hud();
        draw.text('score', 4, 5);
      },
    }),
  );
  const outline = (hud: boolean) =>
    sim.scene({ hud }).layers.map(({ parallax, items }) => `${parallax} ${items.map(({ type }) => type)}`);
  expect(outline(true)).toEqual(['0.5 circle', '1 sprites', '0 text']);
  expect(outline(false)).toEqual(['0.5 circle', '1 sprites']);
  expect((sim.scene().layers[1].items[0] as { group: unknown }).group).toBe(sim.world.solids);
});

test('a camera stays within its world, and centres one that is smaller than the view', () => {
  const sim = createSim(sandbox({ view: (_, draw) => draw.camera(390, 0, 2, { width: 400, height: 30 }) }));
  expect(sim.scene().camera).toEqual({ x: 375, y: 15, zoom: 2 });
});

test('a snapshot is restored under an equal config, and refused under another with nothing changed', () => {
  const [first, equal, other] = [3, 3, 4].map((speed) => createSim(busy, { config: { speed } }));
  first.skip(5);
  equal.restore(first.snapshot());
  expect(() => other.restore(first.snapshot())).toThrow('under this config');
  expect([equal.hash(), other.tick]).toEqual([first.hash(), 0]);
});
