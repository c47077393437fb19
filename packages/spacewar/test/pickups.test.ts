import { distance } from '@tickwork/core';
import { arena, at, hero, mapWith, setHero, spritesOf } from './arena';

const ahead = (kind) => arena({ pickups: [{ kind, at: [6, 10] }] });

test('touching a health pickup gives health', () => {
  const run = setHero(ahead('health'), { health: 4 });
  expect(spritesOf(run)).toContain('healthPickup');
  expect(run.waitFor('healthTaken', { input: { across: 1 } })).toEqual({ health: 7 });
  expect(run.world.pickups.count).toBe(0);
  expect(run.texts()).toContain('+3');
});

test('touching an ammunition pickup gives ammunition', () => {
  const run = ahead('ammo');
  expect(spritesOf(run)).toContain('ammoPickup');
  expect(run.waitFor('ammoTaken', { input: { across: 1 } })).toEqual({ ammo: 18 });
  expect(run.world.pickups.count).toBe(0);
});

test('a pickup never overfills, and one that would give nothing stays and says so', () => {
  expect(setHero(ahead('ammo'), { ammo: 19 }).waitFor('ammoTaken', { input: { across: 1 } })).toEqual({
    ammo: 20,
  });
  const run = ahead('health').hold({ across: 1 }, 60);
  expect(run.events('refused')).toEqual([{ reason: 'healthFull' }]);
  expect(run.texts()).toContain('Health is full');
  expect(run.world.pickups.count).toBe(1);
});

test('an empty gun brings a crate nearby, every time', () => {
  const run = setHero(arena({}, { hero: { ammo: 1 }, pickups: { ammo: 1 } }), at(15, 18));
  for (let round = 0; round < 3; round++) {
    run.waitFor('heroFired', { input: { fire: true } });
    run.waitFor('supplyDropped', { within: 150 });
    expect(distance(hero(run), run.world.pickups.first())).toBeLessThan(320);
    expect(run.waitFor('ammoTaken', { input: 'bot' })).toEqual({ ammo: 1 });
  }
});

test('a level with no ammunition at all can still be won', () => {
  const run = arena({ map: mapWith(['#', 6, 0, 6, 18]) }, { hero: { ammo: 0 }, pickups: { ammo: 3 } });
  expect(run.autoplay(10_000).sim.status).toBe('won');
});

test('an empty gun points to the nearest crate', () => {
  const run = arena({ pickups: [{ kind: 'ammo', at: [30, 10] }] });
  expect(run.texts()).not.toContain('ammo');
  expect(setHero(run, { ammo: 0 }).texts()).toContain('ammo');
});
