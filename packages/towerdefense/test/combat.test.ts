import { EnemyController, money } from '../src';
import { addEnemy, battle, build, damageTo } from './setup';

/** A tower at (3, 0), above the point 96 units along the road, that shoots once. */
const oneShot = (pairs = '') => battle({ towers: `name=Gun delay=9999 damage=10 ${pairs}` });
const fire = (run) => run.send(build(3, 0)).wait(40);

test.each([
  ['first', 3],
  ['last', 0],
  ['nearest', 1],
  ['strongest', 2],
] as const)('a tower that aims at the %s hits that one', (at, index) => {
  const run = oneShot();
  const ids = [30, 100, 130, 170, 300].map((travelled, order) =>
    addEnemy(run, 'plain', travelled, { health: [50, 50, 90, 50, 999][order] }),
  );
  run.send(build(3, 0), { type: 'aim', x: 3, y: 0, at }).wait(40);
  expect(ids.filter((id) => damageTo(run, id) > 0)).toEqual([ids[index]]);
});

test('where the road doubles back, first means furthest along the road', () => {
  const run = battle({
    world: '7 3 0 0\n3222223\n0000002\n3222223',
    towers: 'name=Gun delay=9999 range=200',
  });
  const nearFinishAsTheCrowFlies = addEnemy(run, 'plain', 10);
  const furthest = addEnemy(run, 'plain', 270);
  run.send(build(3, 1)).wait(40);
  expect([damageTo(run, nearFinishAsTheCrowFlies), damageTo(run, furthest)]).toEqual([0, 6]);
});

test.each([
  [40, 10],
  [39.9, 0],
])('range is in units of which a cell has 32: range %d does %d', (range, damage) => {
  const run = oneShot(`range=${range}`);
  const id = addEnemy(run, 'plain', 96 + 24);
  expect(damageTo(fire(run), id)).toBe(damage);
});

test('delay is the ticks between two shots', () => {
  const run = battle({ towers: 'name=Gun delay=7' });
  addEnemy(run, 'plain', 96);
  expect(run.send(build(3, 0)).wait(69).events('fired')).toHaveLength(10);
});

test.each([
  ['ground', [10, 0]],
  ['air', [0, 10]],
  ['all', [10, 10]],
])('a tower for %s hurts those alone, by splash too', (targets, damage) => {
  const run = oneShot(`targets=${targets} splash=50`);
  const ids = [addEnemy(run, 'plain', 96), addEnemy(run, 'flying', 100)];
  fire(run);
  expect(ids.map((id) => damageTo(run, id))).toEqual(damage);
});

test.each([
  [10, 6],
  [2.5, 0.5],
])('armour takes its part of a hit of %d, but never all', (damage, taken) => {
  const run = battle({ towers: `name=Gun delay=9999 damage=${damage}` });
  const id = addEnemy(run, 'armoured', 96);
  expect(damageTo(fire(run), id)).toBe(taken);
});

test('splash hurts everyone within its radius, once', () => {
  const run = oneShot('splash=30');
  const ids = [120, 95, 85].map((travelled) => addEnemy(run, 'plain', travelled));
  fire(run);
  expect(ids.map((id) => damageTo(run, id))).toEqual([10, 10, 0]);
});

test('a piercing shot goes on through so many enemies in its line', () => {
  const run = battle({ world: '8 1 7 0\n03222223', towers: 'name=Gun delay=9999 damage=10 pierce=2' });
  const ids = [150, 170, 110, 130, 20].map((travelled) => addEnemy(run, 'plain', travelled));
  run.send(build(0, 0)).wait(40);
  expect(ids.map((id) => damageTo(run, id))).toEqual([10, 10, 0, 10, 0]);
});

test('slowing takes its percentage off, does not add up, and wears off', () => {
  const run = oneShot('slow=50 range=200');
  const id = addEnemy(run, 'plain', 60, { walks: true });
  run.send(build(3, 0), build(3, 2)).wait(20);
  expect(run.world.enemies.get(id).vx).toBe(0.4);
  expect(run.wait(90).world.enemies.get(id).vx).toBe(0.8);
});

test('a kill is paid once, however many shots are on their way', () => {
  const run = oneShot();
  addEnemy(run, 'plain', 96, { health: 1 });
  run.send(build(3, 0), build(3, 2), build(5, 0)).wait(40);
  expect(run.events('enemyKilled')).toMatchObject([{ type: 'plain', reward: 15 }]);
  expect([money(run.world), run.sim.score, run.world.shots.count]).toEqual([1000 - 600 + 15, 15, 0]);
});

test.each([
  ['hits whoever stands there', '', 165, 10],
  ['hurts nobody further off', '', 140, 0],
  ['still explodes', 'splash=40', 140, 10],
])('a shot whose target has died lands where that was, and %s', (_, pairs, travelled, damage) => {
  const run = oneShot(pairs);
  const [target, other] = [addEnemy(run, 'plain', 170), addEnemy(run, 'plain', travelled)];
  run
    .send(build(3, 0))
    .arrange((w) => w.enemies.get(target).kill())
    .wait(40);
  expect([damageTo(run, other), run.world.shots.count]).toEqual([damage, 0]);
});

test('a shot lands after its tower is sold', () => {
  const run = oneShot();
  const id = addEnemy(run, 'plain', 170);
  expect(damageTo(run.send(build(3, 0)).send({ type: 'sell', x: 3, y: 0 }).wait(40), id)).toBe(10);
});

test('a crowd large enough to be indexed is fought by the same rules', () => {
  const run = oneShot('splash=30');
  run.arrange((w) => {
    const controller = new EnemyController(w);
    for (let made = 0; made < 5000; made++)
      controller.slow(controller.create('plain', { travelled: 400 }), 100, 999);
  });
  const ids = [120, 95, 85].map((travelled) => addEnemy(run, 'plain', travelled));
  fire(run);
  expect(ids.map((id) => damageTo(run, id))).toEqual([10, 10, 0]);
});
