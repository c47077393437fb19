import { createRandom, createSim, defineGame, type AnySprite } from '@tickwork/core';
import fc from 'fast-check';
import { inWorld, type Sandbox } from './sandbox';

const isRound = (sprite: AnySprite) => sprite.group === 'rocks' || sprite.group === 'balls';
const isSwept = (sprite: AnySprite) => sprite.group === 'shots' || sprite.group === 'balls';

const bodyOf = (sprite: AnySprite) => ({
  id: sprite.id,
  x: sprite.x,
  y: sprite.y,
  vx: isSwept(sprite) ? sprite.vx : 0,
  vy: isSwept(sprite) ? sprite.vy : 0,
  radius: isRound(sprite) ? sprite.width / 2 : 0,
  halfX: isRound(sprite) ? 0 : sprite.width / 2,
  halfY: isRound(sprite) ? 0 : sprite.height / 2,
});
const { abs, hypot, max } = Math;

/** The signed gap between two shapes at a fraction of their moves. */
function gap(a, b, time) {
  const x = abs(a.x - b.x - (a.vx - b.vx) * (1 - time)) - a.halfX - b.halfX;
  const y = abs(a.y - b.y - (a.vy - b.vy) * (1 - time)) - a.halfY - b.halfY;
  return (x > 0 && y > 0 ? hypot(x, y) : max(x, y)) - a.radius - b.radius;
}

/** The gap is convex in time, so thirds close in on its least value. */
function leastGap(a, b) {
  let [low, high] = [0, 1];
  for (let round = 0; round < 60; round++) {
    const third = (high - low) / 3;
    if (gap(a, b, low + third) < gap(a, b, high - third)) high -= third;
    else low += third;
  }
  return gap(a, b, low);
}

const layouts = {
  spread: (random) => ({ x: random.int(-60, 60), y: random.int(-60, 60) }),
  clump: (random) => ({ x: random.range(0, 5), y: random.range(0, 5) }),
  line: (random) => ({ x: random.int(-300, 300), y: 7 }),
  'far apart': (random) => ({
    x: random.pick([-1e12, 0, 3e9]) + random.int(0, 30),
    y: random.pick([-5e10, 0]) + random.int(0, 30),
  }),
  'sizes that span several cells': (random) => ({
    x: random.range(-300, 300),
    y: random.range(-300, 300),
    width: random.pick([6, 6, 6, 6, random.range(0, 200)]),
    height: random.pick([6, 6, 6, 6, random.range(0, 200)]),
  }),
  'mixed sizes': (random) => ({
    x: random.int(-99, 99),
    y: random.int(-99, 99),
    width: random.pick([0, 1, 4, 4, 30, 400, 1e7]),
    height: random.pick([1, 4, 4, 90]),
  }),
};

function populate(w: Sandbox, seed: number, layout: string, moving = false) {
  const random = createRandom(String(seed));
  // Ships come twice, so that the order of a union is not that of its ids.
  for (const group of [w.ships, w.rocks, w.shots, w.balls, w.ships]) {
    for (let left = random.pick([0, 1, 3, 12, 40]); left > 0; left--) {
      const sprite = group.spawn(layouts[layout](random));
      if (moving)
        Object.assign(sprite, { vx: random.pick([0, random.range(-90, 90)]), vy: random.range(-9, 9) });
      if (random.chance(0.1)) sprite.kill();
    }
  }
}

function pairsOf(w: Sandbox, first, second) {
  const pairs: number[][] = [];
  w.collide<AnySprite, AnySprite>(first, second, (a, b, time) => pairs.push([a.id, b.id, time]));
  return pairs;
}

describe.each(Object.keys(layouts))('with sprites laid out as: %s', (layout) => {
  test('pairs and their order match a check of every pair', () => {
    const name = fc.constantFrom('ships', 'rocks', 'solids');
    fc.assert(
      fc.property(fc.nat(), name, name, (seed, first, second) => {
        inWorld((w) => {
          populate(w, seed, layout);
          const [as, bs] = [first, second].map((group) => [...w[group]].map(bodyOf));
          const mutual = (a, b) => w[second].get(a.id) && w[first].get(b.id);
          const expected = as.flatMap((a) =>
            bs.filter((b) => gap(a, b, 1) < 0 && !(mutual(a, b) && a.id >= b.id)).map((b) => [a.id, b.id, 0]),
          );
          expect(pairsOf(w, w[first], w[second]).join(' ')).toBe(expected.join(' '));
        });
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test('swept pairs match a search along every pair of paths, and come in the order of time', () => {
    const tolerance = layout === 'far apart' ? 1e-3 : 1e-6;
    fc.assert(
      fc.property(
        fc.nat(),
        fc.shuffledSubarray(['shots', 'balls', 'solids'], { minLength: 2, maxLength: 2 }),
        (seed, [first, second]) => {
          inWorld((w) => {
            populate(w, seed, layout, true);
            for (const group of [w.shots, w.balls]) group.move();
            const pairs = pairsOf(w, w[first], w[second]);
            const times = new Map(pairs.map(([a, b, time]) => [`${a} ${b}`, time]));
            const bs = [...w[second]].map(bodyOf);
            const wrong = [...w[first]].map(bodyOf).flatMap((a) =>
              bs.filter((b) => {
                const time = times.get(`${a.id} ${b.id}`);
                if (time === undefined) return leastGap(a, b) < -tolerance;
                return gap(a, b, time) > tolerance || (time > 0 && gap(a, b, time) < -tolerance);
              }),
            );
            expect(wrong).toEqual([]);
            expect(pairs.every(([, , time], index) => index === 0 || time >= pairs[index - 1][2])).toBe(true);
            expect(times.size).toBe(pairs.length);
          });
        },
      ),
      { seed: 3, numRuns: 25 },
    );
  });

  test('within, nearest and best match a check of every sprite, with an index and without', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(-20, 0, 5, 40, 1e4, Infinity),
        fc.constantFrom(1, 20, 300),
        (seed, radius, indexRadius) => {
          inWorld((w) => {
            populate(w, seed, layout);
            const point = layouts[layout](createRandom(`point ${seed}`));
            const square = ({ x, y }) => (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
            const inRange = [...w.solids].filter((solid) => radius >= 0 && square(solid) <= radius * radius);
            const odd = ({ id }) => id % 2 === 1;
            const nearest = inRange.filter(odd).sort((a, b) => square(a) - square(b))[0];
            const rate = ({ id }) => (id % 2 ? id % 5 : -Infinity);
            const best = inRange.filter(odd).sort((a, b) => rate(b) - rate(a))[0];
            for (const search of [w.solids, w.solids.indexed(indexRadius)]) {
              expect(search.within(point, radius).map(({ id }) => id)).toEqual(inRange.map(({ id }) => id));
              expect(search.nearest(point, radius, odd)?.id).toBe(nearest?.id);
              expect(search.best(point, radius, rate)?.id).toBe(best?.id);
            }
          });
        },
      ),
      { seed: 4, numRuns: 40 },
    );
  });
});

test('a bullet at 100 units a tick hits the nearest target 10 units thick, from every offset and in either order', () => {
  for (let offset = 0; offset < 100; offset += 0.5) {
    const hits: number[] = [];
    const sim = inWorld((w) => {
      for (const x of [330, 300, 315]) w.ships.spawn({ x });
      w.shots.spawn({ x: offset, vx: 100 });
    });
    const hit = (shot, ship) => {
      hits.push(ship.x);
      shot.kill();
    };
    for (let tick = 0; tick < 5; tick++) {
      sim.arrange((w) => {
        w.shots.move();
        if (offset % 1) w.collide(w.shots, w.ships, hit);
        else w.collide(w.ships, w.shots, (ship, shot) => hit(shot, ship));
      });
    }
    expect(hits).toEqual([300]);
  }
});

describe('a swept sprite', () => {
  /** A shot at x = 90 that is about to cross a ship at x = 20 and leave the field. */
  function hitsAfter(tick: (w: Sandbox) => void) {
    let hits = -1;
    const sim = inWorld((w) => [w.ships.spawn({ x: 20 }), w.shots.spawn({ x: 90, vx: -100 })]);
    sim.arrange((w) => {
      tick(w);
      hits = pairsOf(w, w.shots, w.ships).length;
    });
    return hits;
  }

  test('hits along the move that it made, by move() or by hand, even if it has since turned', () => {
    expect(hitsAfter((w) => [w.shots.move(), (w.shots.first()!.vx = 100)])).toBe(1);
    expect(hitsAfter((w) => (w.shots.first()!.x -= 100))).toBe(1);
  });

  test('is not culled before it can hit what it crossed on its way out', () => {
    expect(hitsAfter((w) => [w.shots.move(), w.shots.cull(100, 100)])).toBe(1);
    expect(hitsAfter((w) => [w.shots.move(), w.shots.move(), w.shots.cull(100, 100)])).toBe(1);
  });

  test('that has not moved since its spawn does not hit what lies behind it', () => {
    expect(hitsAfter((w) => [w.shots.clear(), w.shots.move(), w.shots.spawn({ x: 50, vx: 100 })])).toBe(0);
    expect(hitsAfter((w) => [w.shots.clear(), w.shots.spawn({ x: 50, vx: 100 })])).toBe(0);
  });
});

test('two groups with no size are an error, since they could never touch', () => {
  const game = defineGame({
    id: 'points',
    width: 1,
    height: 1,
    groups: { dots: {} },
    start: (w) => void w.dots.spawn(),
    update: (w) => w.collide(w.dots, w.dots, () => {}),
  });
  expect(() => createSim(game).step()).toThrow('dots and dots can never touch');
});

test('a handler may kill, move, spawn and collide without changing which pairs touch', () => {
  inWorld((w) => {
    const rocks = [0, 0, 0].map(() => w.rocks.spawn());
    for (const x of [0, 0, 500]) w.ships.spawn({ x });
    const seen: string[] = [];
    w.collide(w.ships, w.rocks, (ship, rock) => {
      seen.push(`${ship.id}-${rock.id}`);
      rocks[1].kill();
      for (const other of w.ships) other.x = other.id === 6 ? 0 : 900;
      for (let made = 0; made < 20; made++) w.rocks.spawn();
      pairsOf(w, w.rocks, w.rocks);
    });
    expect(seen).toEqual(['4-1', '4-3', '5-1', '5-3']);
  });
});

test('endless and lost sprites neither hang the grid nor hide other pairs', () => {
  inWorld((w) => {
    for (const x of [0, 40, 80, 120, Infinity, 1e300]) w.rocks.spawn({ x });
    for (const x of [40, 999, 1999, 2999, -Infinity]) w.ships.spawn({ x });
    const wall = w.ships.spawn({ x: 0, width: Infinity });
    expect(pairsOf(w, w.rocks, w.ships).filter(([, ship]) => ship !== wall.id)).toEqual([[2, 7, 0]]);
    expect(
      pairsOf(w, w.rocks, w.ships)
        .filter(([, ship]) => ship === wall.id)
        .map(([rock]) => rock),
    ).toEqual([1, 2, 3, 4, 6]);
  });
});
