import {
  autoplay,
  createSim,
  disc,
  loadFile,
  loadSim,
  record,
  stringifyReplay,
  verifyReplay,
} from '@tickwork/core';
import { createTowerDefense, terrainAt, towerAt, towerDefense, whyNotBuild, type Extensions } from '../src';
import { addEnemy, battle, build, refusalOf } from './setup';

const extensions: Extensions = {
  cells: {
    4: (rectangle) => ({ ...rectangle, name: 'mud', ground: 'road', pace: 0.5, look: 'blob' }),
    5: (rectangle) => ({ ...rectangle, name: 'hill', ground: 'grass', reach: 1.5 }),
    6: (rectangle) => ({ ...rectangle, name: 'pond', ground: 'rock', look: 'blob' }),
  },
  enemies: { snail: (wave) => ({ look: 'blob', health: 10 * wave, speed: 0.5, reward: 3 }) },
  effects: { shove: (hit, distance) => hit.victims.forEach((enemy) => hit.pushBack(enemy, distance)) },
  art: { blob: disc('brown') },
};
const game = createTowerDefense({ id: 'swamp', ...extensions });
const WORLD = '05600000\n32442223\n00000002\n00000003\nwave 9 snail, 5 plain';
const TOWERS = 'name=Gun damage=1 delay=60 shove=40';
const swamp = () => battle({ game, extensions, world: WORLD, towers: TOWERS });

test('a cell is made by the factory of its digit, with its rectangle', () => {
  expect(terrainAt(swamp().world, { x: 2, y: 0 })).toMatchObject({
    name: 'pond',
    x: 80,
    y: 16,
    width: 32,
    height: 32,
  });
  expect(whyNotBuild(swamp().world, { x: 2, y: 0 })).toBe('notGrass');
});

test('a cell can lengthen the range of its tower', () => {
  expect(towerAt(swamp().send(build(1, 0)).world, { x: 1, y: 0 }).range).toBe(150);
});

test('a cell can slow those that walk over it, but not those that fly', () => {
  const run = swamp();
  const ids = ['plain', 'flying'].map((type) => addEnemy(run, type, 50, { walks: true }));
  expect(ids.map((id) => run.world.enemies.get(id).vx)).toEqual([0.4, 1.1]);
  expect(run.wait(160).world.enemies.get(ids[0]).vx).toBe(0.8);
});

test('an added effect acts on each hit, here back around a corner', () => {
  const run = swamp();
  const id = addEnemy(run, 'snail', 240);
  expect(run.send(build(6, 2)).wait(20).world.enemies.get(id)).toMatchObject({
    travelled: 200,
    x: 216,
    y: 48,
  });
});

test('saves and replays work with added cells, enemies and effects', () => {
  const config = loadFile(game, 'towers', TOWERS, loadFile(game, 'world', WORLD));
  const sim = createSim(game, { seed: 1, config });
  const recording = record(sim);
  autoplay(sim, 500);
  expect([...sim.world.enemies].map(({ breed }) => breed)).toContain('snail');
  const copy = loadSim(game, sim.save());
  sim.skip(600);
  copy.skip(600);
  expect(copy.hash()).toBe(sim.hash());
  expect(verifyReplay(game, stringifyReplay(recording.replay()))).toMatchObject({
    ok: true,
    hash: sim.hash(),
  });
});

test('a copy that replaces checkConfig and start keeps the cells and enemies of its original', () => {
  const original = createTowerDefense({ id: 'muddy', ...extensions });
  const copy = { ...original, id: 'copy', checkConfig() {}, start() {} };
  const sim = createSim(copy, { config: loadFile(copy, 'world', WORLD) });
  sim.step({ commands: [{ type: 'start', map: 0 }] });
  sim.step({ commands: [{ type: 'callWave' }] });
  sim.skip(60);
  expect([...sim.world.enemies].map(({ health }) => health)).toContain(10);
});

test('a variant leaves the standard game as it is', () => {
  expect(refusalOf(() => loadFile(towerDefense, 'world', WORLD))).toMatch(/found "5"/);
  expect(refusalOf(() => loadFile(towerDefense, 'towers', TOWERS))).toMatch(/unknown key "shove"/);
});

test('a name that no file could hold is refused', () => {
  expect(() => createTowerDefense({ id: 'x', effects: { price() {} } })).toThrow('"price"');
  expect(() => createTowerDefense({ id: 'x', enemies: { 'big snail': extensions.enemies.snail } })).toThrow(
    '"big snail"',
  );
});

test('other art changes no hash', () => {
  const plain = createTowerDefense({
    id: 'towerdefense',
    art: { blast: disc('red'), plain: disc('red'), more: disc('red') },
  });
  const [one, other] = [towerDefense, plain].map((each) => createSim(each, { seed: 1 }));
  autoplay(one, 1500);
  autoplay(other, 1500);
  expect(other.hash()).toBe(one.hash());
});
