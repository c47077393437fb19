import { arena, at, enemy, hero, hunter, mapWith, picturesOf, setEnemy, setHero, shoot } from './arena';

const near = { enemies: [{ ...hunter, spawn: [12, 10], waypoints: [[12, 10]] }] };
const blind = { hunter: { sightRadius: 0 } };

test('a shot leaves from the muzzle and flies away from the ship', () => {
  const run = arena().hold({ fire: true }, 1);
  expect(run.world.heroShots.first()).toMatchObject({ x: at(3, 10).x + 28 + 13, y: at(3, 10).y });
  expect(run.wait(10).world.heroShots.first().x).toBe(at(3, 10).x + 28 + 13 * 11);
  expect(run.wait(40).world.heroShots.count).toBe(0);
});

test('a shot takes health from the ship that it strikes, and is spent', () => {
  const run = arena(near);
  setEnemy(run, { mode: 'search', lookTicks: 1 }).tap({ fire: true });
  expect(run.waitFor('enemyHit')).toMatchObject({ health: 4, ambush: false });
  expect(run.world.heroShots.count).toBe(0);
  expect(run.waitFor('heroHit')).toEqual({ health: 9 });
});

test('a hit animation plays on the ship that is struck', () => {
  for (const group of ['heroes', 'enemies'] as const) {
    const run = shoot(arena(), group).wait(5);
    const ship = run.world[group].first();
    const hit = run.items().find((item) => item.look === 'shipHit');
    expect(hit).toMatchObject({ follow: ship.id, playedAt: run.world.time - 5 });
    expect(hit.x).toBeCloseTo(ship.x - 14);
    expect(picturesOf(run.wait(25))).not.toContain('shipHit');
  }
});

test('a shot from outside the cone is an ambush, which does double damage and raises the alarm', () => {
  const run = arena(near, blind).tap({ fire: true });
  expect(run.waitFor('enemyHit')).toMatchObject({ health: 3, ambush: true });
  expect(enemy(run).mode).toBe('alert');
});

test('rock stops a shot, however fast', () => {
  const run = arena({ ...near, map: mapWith(['#', 11, 10, 11, 10]) }, { ...blind, hero: { shotSpeed: 30 } });
  run.tap({ fire: true }).waitFor('rockHit');
  expect(picturesOf(run)).toContain('rockHit');
  expect(enemy(run.wait(30)).health).toBe(5);
});

test('a muzzle that pokes through a corner of rock does not shoot past it', () => {
  const run = arena({ map: mapWith(['#', 5, 10, 5, 10]) });
  setHero(run, { x: 182.5, y: 408, angle: -0.4 }).hold({ fire: true }, 1);
  expect(run.events('rockHit')).toHaveLength(1);
  expect(hero(run).ammo).toBe(11);
});
