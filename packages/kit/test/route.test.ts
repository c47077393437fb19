import { PI } from '@tickwork/core';
import { createRoute, nextWaypoint, pointAlong } from '@tickwork/kit';

const corners = [
  { x: 0, y: 0 },
  { x: 30, y: 0 },
  { x: 30, y: 40 },
];

test('a distance along a route gives the position, the direction and the leg', () => {
  const route = createRoute(corners);
  expect(route.length).toBe(70);
  expect(pointAlong(route, 15)).toEqual({ x: 15, y: 0, angle: 0, leg: 0 });
  expect(pointAlong(route, 30)).toEqual({ x: 30, y: 0, angle: PI / 2, leg: 1 });
  expect(pointAlong(route, 50)).toEqual({ x: 30, y: 20, angle: PI / 2, leg: 1 });
});

test('an open route stops at its ends, and a loop goes round again', () => {
  expect(pointAlong(createRoute(corners), -5)).toMatchObject(corners[0]);
  expect(pointAlong(createRoute(corners), 99)).toMatchObject(corners[2]);
  const loop = createRoute(corners, { loop: true });
  expect(pointAlong(loop, 135)).toMatchObject({ x: 15, y: 0 });
  expect(pointAlong(loop, -25)).toMatchObject({ x: 15, y: 20 });
});

test('repeated waypoints and a route of one point give no NaN', () => {
  expect(pointAlong(createRoute([corners[0], corners[1], corners[1]]), 30)).toMatchObject(corners[1]);
  expect(pointAlong(createRoute([corners[2]], { loop: true }), 3)).toEqual({
    x: 30,
    y: 40,
    angle: 0,
    leg: 0,
  });
  expect(() => createRoute([])).toThrow('at least one waypoint');
});

test('the next waypoint comes once the present one is within reach, and the first follows the last', () => {
  expect(nextWaypoint({ x: 24, y: 0 }, corners, 1, 5)).toBe(1);
  expect(nextWaypoint({ x: 25, y: 0 }, corners, 1, 5)).toBe(2);
  expect(nextWaypoint(corners[2], corners, 2, 5)).toBe(0);
});
