import { createSim, defineGame, oneOf } from '@tickwork/core';
import { script, syncTest } from '@tickwork/testing';
import fc from 'fast-check';
import { empty, inWorld, sandbox } from './sandbox';

test('within a tick a sprite is one object, however it is reached', () => {
  inWorld((w) => {
    const [a, b] = [w.ships.spawn({ x: 0 }), w.ships.spawn({ x: 5 })];
    const reached = [w.ships.get(a.id), w.solids.first(), w.ships.best(a, 9, ({ x }) => -x)];
    reached.push(...w.solids, ...w.ships.within(a, 9), ...w.ships.indexed(9).within(a, 9));
    w.collide(w.ships, w.ships, (one, other) => reached.push(one, other));
    expect(reached.map((sprite) => [a, b].indexOf(sprite as typeof a)).join('')).toBe('00001010101');
    expect(w.ships.nearest(a, 50, (other) => other !== a)).toBe(b);
  });
});

test("a timer's owner is the object that a look-up gives", () => {
  const same: boolean[] = [];
  const shoot = (w, owner) => void same.push(owner === w.rocks.first());
  const sim = createSim(sandbox({ onTimer: { ring() {}, chime() {}, shoot } }));
  sim.arrange((w) => w.timers.after(1, 'shoot', w.rocks.spawn()));
  sim.step();
  expect(same).toEqual([true]);
});

test('a sprite that is kept through kills and rewinds is the same sprite, or throws', () => {
  const operation = fc.tuple(fc.constantFrom('spawn', 'kill', 'loop', 'get', 'keep', 'rewind'), fc.nat(99));
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 60, size: 'max' }), (operations) => {
      const sim = createSim(empty);
      const snapshots = [sim.snapshot()];
      const idsOfKept = new Map<{ id: number }, number>();
      for (const [kind, n] of operations) {
        const ids = sim.inspect().groups.rocks.map(({ id }) => id);
        const chosen = ids[n % ids.length];
        if (kind === 'keep') snapshots.push(sim.snapshot());
        if (kind === 'rewind') sim.restore(snapshots[n % snapshots.length]);
        sim.arrange((w) => {
          for (let made = 0; kind === 'spawn' && made < n % 30; made++) w.rocks.spawn();
          if (kind === 'kill') w.rocks.get(chosen)?.kill();
          if (kind === 'get' && chosen) idsOfKept.set(w.rocks.get(chosen)!, chosen);
          if (kind === 'loop') [...w.rocks].forEach((rock, row) => idsOfKept.set(rock, ids[row]));
        });
        const wrong = [...idsOfKept].filter(([rock, id]) => {
          try {
            return rock.id !== id || rock !== sim.world.rocks.get(id);
          } catch (error) {
            idsOfKept.delete(rock);
            return !/kept past its tick/.test((error as Error).message);
          }
        });
        expect(wrong.map(([, id]) => id)).toEqual([]);
      }
    }),
    { seed: 9, numRuns: 150 },
  );
});

test('the sync test finds a sprite that is kept in a closure, also in a group that is read a lot', () => {
  let hero: { x: number };
  const game = sandbox({
    start(w) {
      for (let made = 0; made < 50; made++) hero = w.rocks.spawn();
    },
    update(w) {
      for (const rock of w.rocks) rock.y++;
      hero.x++;
    },
  });
  expect(syncTest(game, script(game).hold({}, 200).replay())).toBeDefined();
});

test('a loop that outlives the rows that it walks throws', () => {
  const sim = inWorld((w) => [w.rocks.spawn(), w.rocks.spawn()]);
  expect(() => {
    for (const { id } of sim.world.rocks) sim.arrange((w) => w.rocks.get(id)!.kill());
  }).toThrow('A loop over rocks was kept past its tick');
});

test("a sprite has its own group's fields and no others", () => {
  inWorld((w) => {
    const [ship, rock] = [w.ships.spawn(), w.rocks.spawn()];
    expect(['hp' in ship, 'hp' in rock, 'x' in rock]).toEqual([true, false, true]);
    expect(() => Object.assign(rock, { hp: 1 })).toThrow('Sprites of rocks have no field "hp"');
  });
});

test('spreading a sprite fails at once, with the way out', () => {
  inWorld((w) => expect(() => ({ ...w.ships.spawn() })).toThrow(/cannot be spread.*toJSON/));
});

test('spawn copies from a sprite the fields that both groups have', () => {
  inWorld((w) => {
    const ship = w.ships.spawn({ x: 4, hp: 9, mood: 'angry', angle: 1 });
    expect(w.ships.spawn(ship).toJSON()).toEqual({ ...ship.toJSON(), id: 2 });
    expect(w.rocks.spawn(ship)).toMatchObject({ id: 3, x: 4, angle: 1, look: 'red' });
  });
});

test('a boolean field takes any value as true or false', () => {
  inWorld((w) => {
    const ship = w.ships.spawn();
    const stored = [4, 'yes', undefined, null, ''].map(
      (shielded) => Object.assign(ship, { shielded }).toJSON().shielded,
    );
    expect(stored).toEqual([true, true, false, false, false]);
  });
});

test.each(['x', 'y', 'vx', 'vy', 'hp', 'angle'])(
  '%s names itself when it is given what is no number',
  (field) => {
    inWorld((w) => {
      const ship = w.ships.spawn();
      for (const value of [undefined, 'far', {}])
        expect(() => (ship[field] = value)).toThrow(`ships#1.${field} cannot be`);
      expect(['7', null].map((value) => Object.assign(ship, { [field]: value })[field])).toEqual([7, 0]);
    });
  },
);

test('a view survives spawns that grow its group', () => {
  inWorld((w) => {
    const first = w.ships.spawn({ x: 5 });
    for (let made = 0; made < 1000; made++) w.ships.spawn();
    first.x++;
    first.shielded = true;
    first.scale = 2;
    expect(w.ships.first()).toMatchObject({ x: 6, shielded: true, scale: 2 });
  });
});

test.each(['x', 'hp', 'shielded', 'mood', 'angle', 'id', 'alive'] as const)(
  'a view kept past a compaction or a restore throws on %s',
  (field) => {
    const sim = inWorld((w) => [w.ships.spawn(), w.ships.spawn()]);
    const compacted = sim.world.ships.get(2)!;
    sim.arrange((w) => w.ships.first()!.kill());
    expect(() => compacted[field]).toThrow('A sprite of ships was kept past its tick');
    const restored = sim.world.ships.get(2)!;
    sim.restore(sim.snapshot());
    expect(() => restored[field]).toThrow('kept past its tick');
  },
);

test('two games may give one field name different types', () => {
  const spawnWith = (clash) =>
    createSim(
      defineGame({
        id: 'clash',
        width: 1,
        height: 1,
        groups: { things: { fields: { clash } } },
        start: (w) => void w.things.spawn(),
      }),
    );
  const sims = [spawnWith(7), spawnWith(true), spawnWith(oneOf('up', 'down'))];
  sims[1].arrange((w) => (w.things.first()!.clash = 4));
  expect(sims.map((sim) => sim.world.things.first()!.clash)).toEqual([7, true, 'up']);
});

test('a spawn is checked as closely after another that named the same fields', () => {
  inWorld((w) => {
    w.ships.spawn({ x: 1, hp: 2 });
    expect(w.ships.spawn({ hp: 5, x: undefined })).toMatchObject({ x: 0, hp: 5 });
    expect(() => w.ships.spawn({ hp: NaN })).toThrow('hp is NaN');
    expect(() => w.ships.spawn({ hp: 'full' as never })).toThrow('expected a number');
  });
});
