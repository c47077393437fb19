import { distance, PI } from '@tickwork/core';
import { arrive, leadTarget, seek, steer, turnToward } from '@tickwork/kit';
import fc from 'fast-check';
import { anyPoint, between, SEEDED } from './maps';

const origin = { x: 0, y: 0 };
const resting = () => ({ x: 0, y: 0, vx: 0, vy: 0 });

test('a turn takes the shorter way, across the wrap too, and stops on its target', () => {
  expect(turnToward(PI - 0.05, -PI + 0.3, 0.1)).toBeCloseTo(-PI + 0.05);
  expect(turnToward(0, -1, 0.25)).toBe(-0.25);
  expect(turnToward(0, 0.1, 0.25)).toBe(0.1);
});

test('steering changes a velocity by at most the acceleration', () => {
  const mover = resting();
  steer(mover, 30, 40, 5);
  expect(mover).toMatchObject({ vx: 3, vy: 4 });
  steer(mover, 0, 0, 9);
  expect(mover).toEqual(resting());
});

test('seeking goes at full speed, and gives no NaN on the spot', () => {
  const agility = { speed: 5, acceleration: 9 };
  const [seeker, arrived] = [resting(), resting()];
  seek(seeker, { x: 30, y: 40 }, agility);
  seek(arrived, origin, agility);
  expect([seeker.vx, seeker.vy, arrived.vx]).toEqual([3, 4, 0]);
});

test('arriving stops on the target without passing it', () => {
  const mover = resting();
  let furthest = 0;
  for (let tick = 0; tick < 200; tick++) {
    arrive(mover, { x: 200, y: 0 }, { speed: 4, acceleration: 0.1 });
    furthest = Math.max(furthest, (mover.x += mover.vx));
  }
  expect(furthest).toBeCloseTo(200, 6);
  expect(mover.vx).toBeCloseTo(0, 6);
});

test('a led shot and its target reach the mark together', () => {
  fc.assert(
    fc.property(anyPoint, between(-3, 3), between(1, 3), (place, vx, vy) => {
      const mark = leadTarget(origin, { ...place, vx, vy }, 5);
      expect(distance(origin, mark) / 5).toBeCloseTo((mark.y - place.y) / vy, 6);
    }),
    SEEDED,
  );
});

test('a target as fast as the shot is met if it approaches, and aimed at if it escapes', () => {
  expect(leadTarget(origin, { x: 100, y: 0, vx: -5, vy: 0 }, 5)).toEqual({ x: 50, y: 0 });
  expect(leadTarget(origin, { x: 100, y: 0, vx: 5, vy: 0 }, 5)).toEqual({ x: 100, y: 0 });
  expect(leadTarget(origin, { x: 100, y: 0, vx: 0, vy: 9 }, 5)).toEqual({ x: 100, y: 0 });
});

test('a shot that seeks with a bare speed has it at once, whatever way it went before', () => {
  const shot = { ...origin, vx: -50, vy: 9 };
  seek(shot, { x: 30, y: 40 }, 5);
  expect([shot.vx, shot.vy]).toEqual([3, 4]);
});
