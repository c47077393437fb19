import { lives, money, waves } from '../src';
import { addEnemy, battle, build, LANE } from './setup';

const withWaves = (lines, config = {}) =>
  battle({ world: LANE + lines, config: { firstWaveTicks: 100, waveGapTicks: 600, ...config } });

test('the first wave starts by itself, and the next after a wait', () => {
  const run = withWaves('wave 2 plain gap=10\nwave 1 fast');
  run.waitFor('waveStarted');
  expect(run.sim.tick).toBe(100);
  expect(run.waitFor('waveStarted', { within: 1000 })).toMatchObject({ wave: 2, bonus: 0 });
  expect(run.sim.tick).toBe(100 + 20 + 600);
});

test('squads enter in order, tougher in each wave', () => {
  const run = withWaves('wave 1 plain\nwave 1 plain gap=5 health=200%, 2 flying gap=5', {
    toughenPercent: 50,
  });
  run.send({ type: 'callWave' }, { type: 'callWave' }).wait(30);
  expect([...run.world.enemies].map(({ breed, health }) => `${breed} ${health}`)).toEqual([
    'plain 40',
    'plain 120',
    'flying 57',
    'flying 57',
  ]);
});

test('the next wave can be previewed', () => {
  expect(waves(withWaves('wave 2 plain, 1 boss, 3 plain').wait(10).world)).toMatchObject({
    current: 0,
    total: 1,
    next: {
      enemies: [
        { type: 'plain', count: 5 },
        { type: 'boss', count: 1 },
      ],
      ticksLeft: 90,
    },
  });
});

test('calling a wave early pays the quoted bonus for the seconds skipped, and the last cannot be followed', () => {
  const run = withWaves('wave 1 plain', { firstWaveTicks: 400 }).wait(100);
  expect(waves(run.world).next.bonus).toBe(10);
  run.send({ type: 'callWave' }, { type: 'callWave' });
  expect(money(run.world)).toBe(1010);
  expect(run.events('refused')).toMatchObject([{ reason: 'noMoreWaves' }]);
});

test('an enemy keeps its speed around corners', () => {
  const run = battle({ world: '3 3 0 0\n323\n002\n323' });
  const id = addEnemy(run, 'plain', 0, { walks: true });
  const { x, y } = run.wait(200).world.enemies.get(id);
  expect([x, y]).toEqual([expect.closeTo(48), expect.closeTo(80)]);
});

test.each([
  ['plain', 1],
  ['armoured', 2],
  ['boss', 10],
])('a %s that leaks costs %d, and pays nothing', (type, cost) => {
  const run = battle();
  addEnemy(run, type, 410, { walks: true });
  expect(run.waitFor('enemyLeaked')).toMatchObject({ type, lives: cost });
  expect([lives(run.world), money(run.world), run.world.enemies.count]).toEqual([20 - cost, 1000, 0]);
});

test('the game is lost with the last life, even to the last enemy', () => {
  const run = withWaves('lives=3\nwave 1 boss');
  run.waitFor('lost', { within: 2000 });
  expect([run.wait(100).sim.status, lives(run.world), run.events('lost').length]).toEqual(['lost', 0, 1]);
});

test('the game is won when every wave is destroyed, and lives add to the score', () => {
  const run = withWaves('wave 1 plain\nwave 2 plain gap=400').send(build(2, 0));
  expect(run.waitFor('won', { within: 3000 })).toEqual({ score: 3 * 15 + 20 * 100 });
  expect([run.sim.status, run.events('enemyKilled').length]).toEqual(['won', 3]);
});

test('in a pause the battle stands still, and one can build', () => {
  const run = withWaves('wave 3 plain').wait(120).send({ type: 'setPaused', paused: true });
  const { enemies } = run.sim.inspect().groups;
  run.send(build(2, 0)).wait(200);
  expect([run.sim.inspect().groups.enemies, run.world.towers.count]).toEqual([enemies, 1]);
  expect(run.send({ type: 'setPaused', paused: false }).wait(2).events('fired')).toHaveLength(1);
});

test('fast-forward is the same battle in fewer ticks', () => {
  const [slow, fast] = [1, 3].map((speed) => {
    const run = withWaves('wave 30 fast gap=6\nwave 9 armoured gap=20').send(build(4, 0), {
      type: 'setSpeed',
      speed,
    });
    const { world } = run.wait(1200 / speed - 1);
    return [
      world.state.clock,
      money(world),
      lives(world),
      [...world.enemies].map(({ travelled, health }) => [travelled, health]),
    ];
  });
  expect(fast).toEqual(slow);
  expect(slow[1]).toBeGreaterThan(900);
});

test('a new battle keeps nothing of the last', () => {
  const run = withWaves('wave 9 plain').send(build(2, 0)).wait(200).send({ type: 'start', map: 0 });
  expect(run.world.state).toMatchObject({ money: 1000, lives: 20, wave: 0, score: 0 });
  expect(Object.values(run.sim.inspect().groups).flat()).toEqual([]);
});
