import { autoplay } from '@tickwork/core';
import { script } from '@tickwork/testing';
import { cellAtScreen, parseWorld, screenAtCell, towerAt, towerDefense, towers } from '../src';
import { addEnemy, battle, build, LANE } from './setup';

const pointer = (run, x, y, down = false) => ({ pointer: { ...screenAtCell(run.world, { x, y }), down } });
const touch = (run, x, y) => run.hold(pointer(run, x, y, true), 1).wait(1);

test('the menu offers three maps, by button and by keys', () => {
  expect(script(towerDefense).press('Frostbite Pass').world.state).toMatchObject({
    screen: 'ready',
    map: 2,
  });
  expect(script(towerDefense).tap({ across: 1 }).tap({ confirm: true }).world.state).toMatchObject({
    screen: 'ready',
    map: 1,
  });
});

test('the preview shows the range, and why a cell is refused', () => {
  const run = battle().press('Gun, 100');
  run.hold(pointer(run, 4, 1), 1);
  expect(run.items()).toContainEqual(expect.objectContaining({ type: 'circle', x: 144, y: 48, radius: 100 }));
  expect(run.texts()).toContain('Keep the road clear');
});

test('a finger builds where it lifts, and nowhere if it has slid off the map', () => {
  const run = battle().press('Gun, 100');
  run
    .hold(pointer(run, 1, 0, true), 3)
    .hold(pointer(run, 2, 0, true), 3)
    .wait(1);
  run
    .hold(pointer(run, 5, 0, true), 3)
    .hold({ pointer: { x: 300, y: 630, down: true } }, 3)
    .wait(1);
  expect(towers(run.world)).toMatchObject([{ x: 2, y: 0 }]);
});

test("a tower's panel upgrades it, changes its aim and sells it", () => {
  const run = touch(battle().send(build(2, 0)), 2, 0);
  run.press('Upgrade, 75').press('Aim: first');
  expect(towerAt(run.world, { x: 2, y: 0 })).toMatchObject({ level: 2, aim: 'last' });
  expect(run.press('Sell, 122').world.towers.count).toBe(0);
});

test('a successful build shows no refusal, not even the one before it', () => {
  const run = touch(battle().press('Gun, 100'), 2, 1);
  run.hold(pointer(run, 2, 0, true), 1).hold(pointer(run, 2, 0), 1);
  expect(run.world.towers.count).toBe(1);
  expect(run.texts().join()).not.toMatch(/stands here|road clear/);
});

test("a tower's panel says what its upgrade changes", () => {
  const run = battle({ towers: 'name=Gun range2=100 damage2=9 delay2=10 splash2=20' }).send(build(2, 0));
  expect(touch(run, 2, 0).texts()).toContain('Upgrade: damage 6 → 9 · shots/s 5 → 6 · splash 0 → 20');
});

test('cards say what their towers hit, and a wave that flies is warned of', () => {
  const run = battle({
    world: `${LANE}wave 1 flying\nwave 1 plain`,
    towers: 'targets=air\ntargets=ground\nprice=1',
  });
  const warning = 'Next wave: the Bat flies over ground-only towers';
  expect(run.texts()).toEqual(expect.arrayContaining(['air only', 'ground only', 'ground, air', warning]));
  expect(run.press('Call wave 1').texts()).not.toContain(warning);
  expect(run.texts()).toEqual(expect.arrayContaining(['Wave 1', 'Slime']));
});

test('a kill shows its reward for a moment', () => {
  const run = battle().send(build(2, 0));
  addEnemy(run, 'plain', 50, { health: 1 });
  run.waitFor('enemyKilled');
  expect(run.texts()).toContain('+15');
  expect(run.wait(60).texts()).not.toContain('+15');
});

test('a refused key is shown and told', () => {
  const run = battle().tap({ upgrade: true });
  expect(run.texts()).toContain('There is no tower here');
  expect(run.events('refused')).toMatchObject([{ command: 'upgrade', reason: 'noTower' }]);
});

test('a held key repeats, stops at the edge, and is not undone by a resting mouse', () => {
  const run = battle();
  const resting = pointer(run, 5, 0);
  expect(run.hold(resting, 1).hold({ ...resting, across: -1 }, 10).world.state.cursorX).toBe(4);
  expect(run.hold({ ...resting, across: -1 }, 100).world.state.cursorX).toBe(0);
});

test('the keys act on the tower under the cursor once it has moved on from the selected one', () => {
  const run = battle().send(build(2, 0), build(3, 0));
  touch(run, 2, 0).tap({ across: 1 }).tap({ sell: true });
  expect(towers(run.world)).toMatchObject([{ x: 2 }]);
});

test('a long catalogue has pages', () => {
  const run = battle({ towers: 'price=1\n'.repeat(6) });
  expect(run.press('More towers').press('Tower 6, 1').world.state.chosen).toBe(5);
});

test('a hurt enemy has a health bar', () => {
  const run = battle();
  const id = addEnemy(run, 'plain', 50, { health: 100 });
  run.arrange((w) => void (w.enemies.get(id).health = 25));
  expect(run.items().filter(({ type }) => type === 'bar')).toMatchObject([{ value: 0.25, follow: id }]);
});

test('defeat offers another try, and victory the next map', () => {
  const maps = [parseWorld(`${LANE}lives=1\nwave 1 fast`), parseWorld(LANE)];
  const run = battle({ config: { maps } }).send({ type: 'callWave' });
  run.waitFor('lost');
  run.press('Try again').send(build(3, 0), { type: 'callWave' }).waitFor('won');
  expect(run.texts()).toContain('Victory!');
  expect(run.press('Next map').world.state).toMatchObject({ screen: 'ready', map: 1 });
});

test('with the interface off, nothing of it is drawn and no key acts', () => {
  const run = battle({ config: { interface: false } }).tap({ callWave: true });
  expect([run.world.state.wave, run.texts()]).toEqual([0, []]);
});

test.each([
  [2, 1],
  [200, 2],
  [2, 150],
  [40, 40],
])('a map of %d by %d fits between the bar and the shop', (width, height) => {
  const rows = ['2'.repeat(width), ...Array(height - 1).fill('0'.repeat(width))];
  const { world, sim } = battle({ world: rows.join('\n') });
  const half = sim.scene().camera.zoom * 16 - 1e-6;
  const last = { x: width - 1, y: height - 1 };
  const [from, to] = [screenAtCell(world, { x: 0, y: 0 }), screenAtCell(world, last)];
  expect(Math.min(from.x, from.y - 60, 720 - to.x, 492 - to.y)).toBeGreaterThanOrEqual(half);
  expect(cellAtScreen(world, to)).toEqual(last);
});

test.each([0, 1, 2])('every look that map %d draws is in the art', (map) => {
  const run = script(towerDefense, { seed: 2, config: { startMap: map } });
  const { sim } = run;
  const looks = new Set<string>();
  while (sim.status === 'playing') {
    autoplay(sim, 301);
    for (const item of run.items()) for (const look of item.looks ?? [item.look]) if (look) looks.add(look);
  }
  expect(looks.size).toBeGreaterThan(30);
  expect([...looks].filter((look) => !towerDefense.art[look])).toEqual([]);
});
