import { createRandom } from '@tickwork/core';
import fc from 'fast-check';
import { ContactQueue } from '../src/collision/contact-queue';
import { inWorld } from './sandbox';

function pairsOf(w, first, second) {
  const pairs: number[][] = [];
  w.collide(first, second, (a, b, time) => pairs.push([a.id, b.id, time]));
  return pairs;
}

describe('a swept group that is moved several times in a tick', () => {
  test('hits all that it would if it were collided after each move, when it first would, and nothing else', () => {
    function play(seed, moves, targets, afterEachMove) {
      const random = createRandom(String(seed));
      const anywhere = () => ({ x: random.range(0, 200), y: random.range(0, 200) });
      const times = new Map();
      inWorld((w) => {
        for (let made = 0; made < 15; made++)
          for (const group of [w.shots, w[targets]]) group.spawn(anywhere());
        for (let move = 0; move < moves; move++) {
          for (const group of targets === 'balls' ? [w.shots, w.balls] : [w.shots]) {
            for (const each of group)
              Object.assign(each, { vx: random.range(-90, 90), vy: random.range(-90, 90) });
            group.wrap(200, 200);
            group.move();
          }
          if (!afterEachMove && move < moves - 1) continue;
          for (const [a, b, time] of pairsOf(w, w.shots, w[targets]))
            if (!times.has(`${a} ${b}`)) times.set(`${a} ${b}`, afterEachMove ? (move + time) / moves : time);
        }
      });
      return [...times].map(([pair, time]) => `${pair} ${time.toFixed(6)}`);
    }
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 2, max: 4 }),
        fc.constantFrom('ships', 'rocks', 'balls'),
        (...scene) => {
          expect(play(...scene, false).sort()).toEqual(play(...scene, true).sort());
        },
      ),
      { seed: 5, numRuns: 60 },
    );
  });

  test('meets a group that was moved once where both were at that time', () => {
    inWorld((w) => {
      w.shots.spawn({ x: 0, vx: 100 });
      const [crossing] = [150, 50].map((x) => w.balls.spawn({ x, y: -750, vy: 1000 }));
      for (const group of [w.shots, w.shots, w.balls]) group.move();
      expect(pairsOf(w, w.shots, w.balls)).toEqual([[1, crossing.id, expect.closeTo(0.75, 1)]]);
    });
  });

  test('does not meet a group again along a move that was collided with it, but still meets others', () => {
    inWorld((w) => {
      w.shots.spawn({ x: 0, vx: 100 });
      for (const group of [w.ships, w.rocks]) group.spawn({ x: 50 });
      w.shots.move();
      expect(pairsOf(w, w.shots, w.ships)).toHaveLength(1);
      w.shots.move();
      expect(pairsOf(w, w.shots, w.ships)).toHaveLength(0);
      expect(pairsOf(w, w.rocks, w.shots)).toHaveLength(1);
    });
  });

  test('has no path from before a sprite was spawned', () => {
    inWorld((w) => {
      w.ships.spawn({ x: 50 });
      w.shots.move();
      w.shots.spawn({ x: 100, vx: 100 });
      w.shots.move();
      expect(pairsOf(w, w.shots, w.ships)).toEqual([]);
    });
  });
});

test('every sprite of a swept group hits its target, however many there are', () => {
  inWorld((w) => {
    for (let y = 0; y < 400 * 20; y += 20) {
      w.ships.spawn({ x: 50, y });
      w.shots.spawn({ y, vx: 100 });
      w.shots.move();
      expect(pairsOf(w, w.shots, w.ships)).toHaveLength(1);
    }
  });
});

test('in a clump, a handler that kills gets the pairs that a sorted list of all pairs would give it', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 5 }), (seed, hitsToKill) => {
      const random = createRandom(String(seed));
      inWorld((w) => {
        for (let made = 0; made < 40; made++) {
          w.shots.spawn({ x: random.int(-30, 10), y: random.int(0, 9), vx: 60 });
          w.ships.spawn({ x: random.int(0, 20), y: random.int(0, 9) });
        }
        w.shots.move();
        const hits = new Array(81).fill(0);
        const expected = pairsOf(w, w.shots, w.ships)
          .sort((one, other) => one[2] - other[2] || one[0] - other[0] || one[1] - other[1])
          .filter(([a, b]) => hits[a] < hitsToKill && hits[b] < hitsToKill && ++hits[a] && ++hits[b]);
        hits.fill(0);
        const found: number[][] = [];
        w.collide(w.shots, w.ships, (shot, ship, time) => {
          found.push([shot.id, ship.id, time]);
          for (const each of [shot, ship]) if (++hits[each.id] === hitsToKill) each.kill();
        });
        expect(found).toEqual(expected);
      });
    }),
    { seed: 6, numRuns: 30 },
  );
});

test('more contacts than the queue holds come each once and in order, though many share a time', () => {
  const side = 250;
  let [count, disordered, last, batches] = [0, 0, -1, 0];
  const queue = new ContactQueue({
    isLive: () => true,
    report(a, b, time) {
      const rank = (time * 8 * side + a) * side + b;
      if (rank <= last) disordered++;
      last = rank;
      return ++count > 0;
    },
  });
  queue.begin();
  do {
    queue.open(0, Infinity);
    for (let a = 0; a < side; a++) for (let b = 0; b < side; b++) queue.offer(a, b, ((a * 3 + b) % 7) / 8);
    queue.flush();
    batches++;
  } while (queue.overflowed);
  expect({ count, disordered }).toEqual({ count: side * side, disordered: 0 });
  expect(batches).toBeGreaterThan(2);
});

test.each([
  ['shots', 'ships'],
  ['rocks', 'shots'],
  ['balls', 'solids'],
  ['balls', 'balls'],
])(
  '%s and %s with too many contacts to sort at once meet as they would in small parties',
  (first, second) => {
    for (const [seed, lives] of [
      [1, 1],
      [1, 999],
      [999, 1],
      [2, 3],
      [999, 999],
    ].entries()) {
      const random = createRandom(String(seed));
      const spread = () => (seed % 2 ? random.int(0, 3) : random.range(0, 3));
      const spots = Array.from({ length: 400 }, (_, index) => {
        const group = [first, second][index % 2].replace('solids', random.pick(['ships', 'rocks']));
        const flies = first === second ? index % 2 === 0 : group === 'shots' || group === 'balls';
        return { group, x: flies ? -8 * spread() : 9 + spread(), y: spread() / 2, vx: flies ? 60 : 0 };
      });
      const play = (indices, onTouch) =>
        inWorld((w) => {
          const indexOf = new Map();
          for (const index of indices) {
            const { group, ...spot } = spots[index];
            indexOf.set(w[group].spawn(spot), index);
          }
          for (const group of [w.shots, w.balls]) group.move();
          w.collide(w[first], w[second], (a, b, time) => onTouch(indexOf.get(a), indexOf.get(b), time, a, b));
        });
      const times = new Map();
      const party = (from) => Array.from({ length: 80 }, (_, index) => from + index);
      for (let one = 0; one < 400; one += 80)
        for (let other = one + 80; other < 400; other += 80)
          play([...party(one), ...party(other)], (a, b, time) => times.set(a * 400 + b, [a, b, time]));
      const rank = (index) => index + (second === 'solids' && spots[index].group === 'rocks' ? 400 : 0);
      const hits = new Array(400).fill(0);
      const dies = (index) => hits[index] >= lives[index % 2];
      const expected = [...times.values()]
        .sort((one, other) => one[2] - other[2] || one[0] - other[0] || rank(one[1]) - rank(other[1]))
        .filter(([a, b]) => !dies(a) && !dies(b) && ++hits[a] && ++hits[b]);
      hits.fill(0);
      const found: number[][] = [];
      play(spots.keys(), (a, b, time, one, other) => {
        found.push([a, b, time]);
        for (const index of [a, b]) hits[index]++;
        if (dies(a)) one.kill();
        if (dies(b)) other.kill();
      });
      expect(times.size).toBeGreaterThan(30_000);
      expect(found.join(' ')).toBe(expected.join(' '));
    }
  },
);
