import { PI, TAU } from '@tickwork/core';
import { canSee, castRay, hasClearance, hasLineOfSight, isSolidAt, visionOutline } from '@tickwork/kit';
import fc from 'fast-check';
import { anyMap, anyPoint, between, centre, mapOf, SEEDED } from './maps';

const cone = { radius: 100, fieldOfView: PI / 2 };
const facing = (angle) => ({ x: 0, y: 0, angle });
const toward = (angle) => ({ x: Math.cos(angle) * 50, y: Math.sin(angle) * 50 });
const along = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

test('sight reaches the edge of the radius and no further', () => {
  expect(canSee(facing(0), { x: 80, y: 60 }, cone)).toBe(true);
  expect(canSee(facing(0), { x: 80.001, y: 60 }, cone)).toBe(false);
});

test.each([1, -1])('sight reaches the edge of the cone and no further, on side %i', (side) => {
  expect(canSee(facing(0), { x: 50, y: 50 * side }, cone)).toBe(true);
  expect(canSee(facing(0), { x: 50, y: 50.001 * side }, cone)).toBe(false);
});

test.each([PI - 0.1, -PI + 0.1, PI, -PI, 7 * PI])(
  'a cone that faces %f is whole across the wrap of the angle',
  (angle) => {
    expect([-0.78, 0, 0.78].map((off) => canSee(facing(angle), toward(angle + off), cone))).toEqual([
      true,
      true,
      true,
    ]);
    expect([-0.79, 0.79, PI].map((off) => canSee(facing(angle), toward(angle + off), cone))).toEqual([
      false,
      false,
      false,
    ]);
  },
);

test('a full turn sees behind, and any cone sees its own point', () => {
  expect(canSee(facing(0), { x: -9, y: 0 }, { radius: 9, fieldOfView: TAU })).toBe(true);
  expect(canSee(facing(2), { x: 0, y: 0 }, cone)).toBe(true);
});

test('nothing is seen behind a solid cell', () => {
  const map = mapOf(['..#..', '.....']);
  expect(canSee({ ...centre(0, 0), angle: 0 }, centre(4, 0), cone, map)).toBe(false);
  expect(canSee({ ...centre(0, 1), angle: 0 }, centre(4, 1), cone, map)).toBe(true);
});

test('a ray reports how far it got', () => {
  expect(castRay(mapOf(['..#..']), centre(0, 0), centre(4, 0))).toBe(15 / 40);
  expect(castRay(mapOf(['..#..']), centre(2, 0), centre(4, 0))).toBe(0);
  expect(castRay(mapOf(['..#..']), centre(0, 0), centre(0, 0))).toBe(Infinity);
});

test('a ray does not slip between cells that touch at a corner', () => {
  const map = mapOf(['.#', '#.']);
  expect(hasLineOfSight(map, centre(0, 0), centre(1, 1))).toBe(false);
  expect(hasLineOfSight(map, centre(1, 1), centre(0, 0))).toBe(false);
});

test('a ray enters an unwalled map from outside, and an endless one ends', () => {
  const map = mapOf(['.#'], false);
  expect(castRay(map, { x: -90, y: 5 }, { x: 110, y: 5 })).toBe(0.5);
  expect(castRay(map, centre(0, 0), { x: -1e300, y: 5 })).toBe(Infinity);
});

test('every point before the end of a ray is open, and a ray that is stopped ends at a solid cell', () => {
  fc.assert(
    fc.property(anyMap, anyPoint, (map, to) => {
      const from = { x: 43.21, y: 46.87 };
      const end = castRay(map, from, to);
      for (let part = 0; part < Math.min(1, end - 1e-9); part += 0.01)
        expect(isSolidAt(map, along(from, to, part))).toBe(false);
      if (end < 1) expect(isSolidAt(map, along(from, to, end + 1e-9))).toBe(true);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a body has clearance exactly where no corner of it meets a solid cell', () => {
  fc.assert(
    fc.property(anyMap, anyPoint, between(1, 4), (map, to, radius) => {
      const from = { x: 45.013, y: 44.979 };
      const offsets = [-radius - 1e-7, radius + 1e-7].map((offset) => offset * 0.99999);
      const corners = offsets.flatMap((dx) => offsets.map((dy) => (at) => ({ x: at.x + dx, y: at.y + dy })));
      expect(hasClearance(map, from, to, radius)).toBe(
        corners.every((corner) => hasLineOfSight(map, corner(from), corner(to))),
      );
    }),
    SEEDED,
  );
});

test('the outline of a cone stops at a solid cell', () => {
  const viewer = { ...centre(0, 0), angle: 0 };
  const narrow = { radius: 40, fieldOfView: 0 };
  expect(visionOutline(viewer, narrow, mapOf(['..#..']), 1)).toEqual([0, 0, 15, 0, 15, 0]);
  expect(visionOutline(viewer, narrow, undefined, 1)).toEqual([0, 0, 40, 0, 40, 0]);
});
