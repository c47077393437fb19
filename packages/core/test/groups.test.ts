import { inspect } from 'node:util';
import { createSim } from '@tickwork/core';
import fc from 'fast-check';
import { empty, inWorld } from './sandbox';

test('groups agree with a list of plain objects under any spawns, kills, writes and rewinds', () => {
  const operation = fc.tuple(
    fc.constantFrom('spawn', 'spawn', 'spawn', 'kill', 'write', 'tick', 'keep', 'rewind', 'burst'),
    fc.nat(999),
  );
  fc.assert(
    fc.property(
      fc.array(operation, { maxLength: 40, size: 'max' }),
      fc.array(operation, { maxLength: 6 }),
      (outer, inner) => {
        const sim = createSim(empty);
        let model = {
          nextId: 1,
          ships: [] as { id: number; x: number; hp: number; angle: number; mood: string }[],
        };
        let kept = { snapshot: sim.snapshot(), model: structuredClone(model) };
        for (const step of outer) {
          if (step[0] === 'keep')
            kept = { snapshot: sim.snapshot(kept.snapshot), model: structuredClone(model) };
          if (step[0] === 'rewind') {
            sim.restore(kept.snapshot);
            model = structuredClone(kept.model);
          }
          sim.arrange((w) => {
            for (const [kind, n] of [step, ...inner]) {
              for (let made = 0; made < (kind === 'burst' ? n % 60 : kind === 'spawn' ? 1 : 0); made++) {
                w.ships.spawn({ x: n + made });
                model.ships.push({ id: model.nextId++, x: n + made, hp: 3, angle: 0, mood: 'calm' });
              }
              const chosen = model.ships[n % model.ships.length];
              if (chosen && kind === 'kill') {
                w.ships.get(chosen.id)!.kill();
                model.ships = model.ships.filter((ship) => ship !== chosen);
              }
              if (chosen && kind === 'write') {
                const change = { hp: n, angle: n / 7, mood: 'angry' } as const;
                Object.assign(w.ships.get(chosen.id)!, change);
                Object.assign(chosen, change);
              }
            }
            expect(w.ships.count).toBe(model.ships.length);
          });
          const seen = [...sim.world.ships].map(({ id, x, hp, angle, mood }) => ({ id, x, hp, angle, mood }));
          expect(JSON.stringify(seen)).toBe(JSON.stringify(model.ships));
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('when A kills B in the middle of a loop, C is visited once and B not at all', () => {
  inWorld((w) => {
    const [a, b, c] = [1, 2, 3].map(() => w.ships.spawn());
    const visited = [];
    for (const ship of w.ships) {
      visited.push(ship.id);
      b.kill();
    }
    expect(visited).toEqual([a.id, c.id]);
  });
});

test('a loop over a union takes its members in order and skips what is spawned during it', () => {
  inWorld((w) => {
    w.rocks.spawn();
    w.ships.spawn();
    const visited = [];
    for (const solid of w.solids) {
      visited.push(`${solid.group}#${solid.id}`);
      w.rocks.spawn();
      w.ships.spawn();
    }
    expect(visited).toEqual(['ships#2', 'rocks#1']);
    expect(w.solids.count).toBe(6);
  });
});

test('a dead id never names another sprite, even after its group is cleared', () => {
  const sim = inWorld((w) => w.ships.spawn());
  sim.arrange((w) => {
    w.solids.clear();
    expect(w.ships.get(1)).toBeUndefined();
  });
  sim.arrange((w) => expect(w.ships.spawn().id).toBe(2));
  expect([0, 1, 2].map((id) => sim.world.solids.get(id)?.id)).toEqual([undefined, undefined, 2]);
});

test('get finds exactly the live ids, however unevenly they are spread', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, 0, 1, 2, 40), { maxLength: 60, size: 'max' }), (gaps) => {
      const ids: number[] = [];
      const { world } = inWorld((w) => {
        for (const gap of gaps) {
          for (let made = 0; made < gap; made++) w.rocks.spawn();
          ids.push(w.ships.spawn().id);
        }
      });
      const asked = Array.from({ length: 2 * (ids.at(-1) ?? 0) + 6 }, (_, half) => half / 2 - 1);
      expect([NaN, ...asked].flatMap((id) => world.ships.get(id)?.id ?? [])).toEqual(ids);
    }),
    { seed: 6 },
  );
});

test('a wrong field or option is an error that names it', () => {
  expect(() => inWorld((w) => w.ships.spawn({ hpp: 1 } as never))).toThrow(
    'Sprites of ships have no field "hpp"',
  );
  expect(() => inWorld((w) => (w.ships.spawn().mood = 'sad' as never))).toThrow(
    'mood cannot be "sad": expected one of "calm", "angry"',
  );
});

test('move, wrap and cull act on every member', () => {
  const sim = inWorld((w) => {
    w.ships.spawn({ x: 99, vx: 3, y: 1, vy: -205 });
    w.rocks.spawn({ x: -1e-20 });
    w.solids.move();
    w.solids.wrap(100, 100);
    for (const x of [-1, -1.1, 101, 101.1]) w.shots.spawn({ x });
    w.shots.cull(100, 100);
  });
  expect([...sim.world.solids].map(({ x, y }) => [x, y])).toEqual([
    [2, 96],
    [0, 0],
  ]);
  expect([...sim.world.shots].map(({ x }) => x)).toEqual([-1, 101]);
});

test('play sets the look and the time that its frames count from', () => {
  const sim = inWorld((w) => w.ships.spawn());
  sim.skip(9);
  sim.arrange((w) => w.ships.first()!.play('blue'));
  expect(sim.inspect().groups.ships[0]).toMatchObject({ look: 'blue', playedAt: 9 });
});

test('a million sprites work, and the limit is a clear error', () => {
  const fill = (count) => (w) => {
    for (let made = 0; made < count; made++) w.rocks.spawn();
  };
  const sim = inWorld(fill(1_000_000));
  expect(sim.world.rocks.get(1_000_000)?.id).toBe(1_000_000);
  expect(() => sim.arrange(fill(3_000_001))).toThrow('at most 4000000 sprites');
});

test('a sprite prints as its fields', () => {
  expect(inspect(inWorld((w) => w.ships.spawn({ hp: 7 })).world.ships.first())).toContain('hp: 7');
});

test('filter gives the live sprites that pass, in order', () => {
  inWorld((w) => {
    for (const x of [1, 2, 3, 4]) w.rocks.spawn({ x });
    w.ships.spawn({ x: 9, hp: 5 });
    w.rocks.get(3)!.kill();
    expect(w.solids.filter(({ x }) => x > 1).map(({ x }) => x)).toEqual([9, 2, 4]);
    expect(w.solids.filter((solid) => solid.group === 'ships')[0].hp).toBe(5);
  });
});
