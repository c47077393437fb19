import { createRandom } from '@tickwork/core';
import { tileMap } from '@tickwork/kit';

export const COSTS = { '~': 4 };

/** A question about a map of 13 by 11 cells of 10 units, with rock (#) and mud (~). `span` is the body's width in cells. */
export function anyQuestion(seed: number) {
  const random = createRandom(`paths ${seed}`);
  const span = random.pick([1, 1, 2, 3]);
  const rock = random.pick([0.05, 0.25, 0.4]) / span ** 2;
  const cell = () => (random.chance(rock) ? '#' : random.chance(0.2) ? '~' : '.');
  const rows = Array.from({ length: 11 }, () => Array.from({ length: 13 }, cell).join(''));
  const makeMap = () => tileMap(rows, { cellSize: 10, symbols: '.#~', solid: '#' });
  const anyPoint = () => ({ x: random.range(0, 130), y: random.range(0, 110) });
  const costs = random.pick([undefined, COSTS]);
  const options = { radius: span * 5 - 1, diagonal: random.chance(0.8), costs };

  const tilesAt = (x, y) =>
    Array.from({ length: span * span }, (_, at) => rows[y + Math.floor(at / span)]?.[x + (at % span)] ?? '#');
  /** Every place where the body fits, by its top left cell, and where its centre then is. */
  const places = rows
    .flatMap((line, row) => [...line].map((_, column) => ({ column, row })))
    .filter(({ column, row }) => !tilesAt(column, row).includes('#'))
    .map((place) => ({
      ...place,
      x: (place.column + span / 2) * 10,
      y: (place.row + span / 2) * 10,
      weight: costs && tilesAt(place.column, place.row).includes('~') ? 4 : 1,
    }));
  const byCell = new Map(places.map((place) => [place.row * 100 + place.column, place]));
  const beside = ({ column, row }, dx, dy) => byCell.get((row + dy) * 100 + column + dx);
  const steps = places.flatMap((from) =>
    [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dy) => {
        const to = beside(from, dx, dy);
        const isOpen = to && to !== from && beside(from, dx, 0) && beside(from, 0, dy);
        return isOpen && (options.diagonal || !dx || !dy)
          ? { from, to, cost: (dx && dy ? 7 : 5) * to.weight }
          : [];
      }),
    ),
  );

  /** The cost from each place that has a way to one of `ends`, by relaxing until nothing changes. */
  function costsTo(ends) {
    const found = new Map<(typeof places)[number], number>(ends.map((end) => [end, 0]));
    for (let changed = true; changed;) {
      changed = false;
      for (const { from, to, cost } of steps) {
        if (!(found.get(to) + cost < (found.get(from) ?? Infinity))) continue;
        found.set(from, found.get(to) + cost);
        changed = true;
      }
    }
    return found;
  }
  const placesOver = ({ x, y }) =>
    places.filter((place) => Math.abs(place.x - x) < span * 5 && Math.abs(place.y - y) < span * 5);
  return { random, makeMap, anyPoint, options, places, steps, costsTo, placesOver };
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

export const nearestOf = (places, { x, y }) =>
  [...places].sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
