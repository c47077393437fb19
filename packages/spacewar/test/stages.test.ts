import { autoplay, createSim, distance, loadSim, resolveConfig } from '@tickwork/core';
import { openProfile } from '@tickwork/host';
import { levelStatus, spacewar } from '@tickwork/spacewar';
import { matchers, script } from '@tickwork/testing';
import { at, hero, levelWith, picturesOf, setEnemy, setHero, shoot } from './arena';

expect.extend(matchers);

const { levels } = resolveConfig(spacewar);
const onLevel = (startLevel) => script(spacewar, { config: { startLevel } });
const destroyOne = (run) =>
  shoot(setEnemy(run, { health: 1, ...at(...levels[run.world.state.level - 1].base) }), 'enemies');
const destroyAllBut = (run, left) => {
  while (run.world.enemies.count > left) destroyOne(run);
  return run;
};
const won = () => setHero(destroyAllBut(onLevel(3), 0), at(...levels[2].base)).wait(150);
const lost = () => shoot(onLevel(1), 'heroes', 10).wait(100);

test('the game opens on a menu, which starts it by button or by key', () => {
  const menu = () => script(spacewar).wait(600);
  expect(picturesOf(menu())).toContain('spacewarTitle');
  expect(levelStatus(menu().world)).toBeNull();
  for (const run of [menu().press('Start'), menu().tap({ confirm: true }), menu().hold({ fire: true }, 20)]) {
    expect(levelStatus(run.world)).toMatchObject({ level: 1, levelCount: 3 });
    expect([hero(run).ammo, run.events('refused')]).toEqual([12, []]);
  }
});

test('the menu tells the goal of each level that a run goes through', () => {
  const goals = (config) =>
    script(spacewar, { config })
      .send({ type: 'menu' })
      .texts()
      .filter((text) => text.startsWith('Level'));
  const [gate, base] = ['then fly through the gate', 'then hold their base'].map(
    (end) => `destroy every enemy, ${end}`,
  );
  expect(goals({})).toEqual([`Levels 1 to 2: ${gate}`, `Level 3: ${base}`]);
  expect(goals({ startLevel: 2 })).toEqual([`Level 2: ${gate}`, `Level 3: ${base}`]);
  expect(goals({ levels: [levelWith()] })).toEqual([`Level 1: ${base}`]);
});

test('a run from the menu waits until the player is ready', () => {
  const ready = () => script(spacewar).press('Start').wait(300);
  expect([ready().world.state.screen, ready().world.time]).toEqual(['ready', 1]);
  for (const run of [
    ready().press('Launch'),
    ...[{ confirm: true }, { fire: true }, { down: 1 }].map((keys) => ready().tap(keys)),
  ])
    expect([run.world.state.screen, run.world.paused, hero(run).ammo]).toEqual(['play', false, 12]);
});

test('a run can be paused, and then resumed, restarted or quit', () => {
  const paused = () => destroyOne(onLevel(2).wait(50)).tap({ pause: true }).wait(100);
  const standing = (run) => [run.world.state.screen, run.world.enemies.count, run.sim.score > 0];
  expect(paused().world.time).toBe(52);
  expect(standing(paused().tap({ pause: true }))).toEqual(['play', 3, true]);
  expect(standing(paused().tap({ restart: true }))).toEqual(['ready', 4, false]);
  expect(standing(paused().tap({ back: true }))).toEqual(['menu', 0, true]);
  expect(standing(paused().tap({ menuAcross: -1 }).tap({ fire: true }))).toEqual(['menu', 0, true]);
});

test('the best score outlives a run, however that ends, and each campaign has its own', async () => {
  const profile = openProfile(spacewar, { storage: new Map(), key: 'ada' });
  const texts = (run) =>
    run.sim.scene({ profile: profile.value }).layers.flatMap(({ items }) => items.map(({ text }) => text));
  const run = onLevel(1);
  profile.follow(run.sim);
  const { score } = destroyOne(run).send({ type: 'menu' }).sim;
  shoot(run.send({ type: 'start' }), 'heroes', 10).wait(100);
  await profile.settled;
  expect(score).toBeGreaterThan(0);
  expect(texts(run)).toContain(`Score 0     Best ${score}`);
  expect(texts(script(spacewar))).toContain(`Best ${score}`);
  expect(texts(script(spacewar, { config: { levels: [levelWith()] } }))).not.toContain(`Best ${score}`);
});

describe.each([1, 2, 3])('level %i', (number) => {
  const level = levels[number - 1];

  test('a level has three to five enemies of all three kinds, which appear on its perimeter', () => {
    const enemies = [...onLevel(number).world.enemies];
    expect(enemies).toHaveLength(number + 2);
    expect(new Set(enemies.map(({ behaviour }) => behaviour)).size).toBe(3);
    for (const { x, y } of enemies) expect(Math.min(x, y, 48 * 40 - x, 30 * 40 - y)).toBe(20);
  });

  test('its enemies go to defend the area of their base, and keep to their rounds', () => {
    const blind = { sightRadius: 0 };
    const run = script(spacewar, {
      config: { startLevel: number, hunter: blind, patroller: blind },
    });
    const nearest = level.enemies.map(() => Infinity);
    const waypoints = level.enemies.map(() => new Set());
    while (run.sim.tick < 3000) {
      for (const enemy of run.wait(20).world.enemies) {
        nearest[enemy.slot] = Math.min(nearest[enemy.slot], distance(enemy, at(...level.base)));
        waypoints[enemy.slot].add(enemy.waypoint);
      }
    }
    expect(Math.max(...nearest)).toBeLessThan(400);
    expect(waypoints.map((set) => set.size)).toEqual(level.enemies.map((enemy) => enemy.waypoints.length));
  });

  test('a level has its own landscape, larger than the screen, under a following camera', () => {
    const run = onLevel(number);
    const tiles = run.items().find((item) => item.type === 'tiles');
    expect(tiles.looks.at(-1)).toMatch(['asteroids', 'nebula', 'fortress'][number - 1]);
    expect(tiles.cells.filter((cell) => tiles.looks[cell] !== null).length).toBeGreaterThan(200);
    expect(tiles.columns * tiles.cellSize).toBeGreaterThan(spacewar.width * 1.5);
    expect(distance(run.sim.scene().camera, at(24, 15))).toBeGreaterThan(400);
    expect(distance(setHero(run, at(24, 15)).wait(60).sim.scene().camera, hero(run))).toBeLessThan(60);
  });
});

test.each([1, 2])('the gate opens when every enemy is destroyed, and not before (level %i)', (number) => {
  const gate = at(...levels[number - 1].gate);
  const run = setHero(destroyAllBut(onLevel(number), 1), { ...gate, health: 6, ammo: 2 }).wait(10);
  expect(picturesOf(run)).toContain('gateLocked');
  expect(run.texts()).toContain('Gate locked: 1 enemy left');
  expect(picturesOf(destroyOne(setHero(run, { x: gate.x - 100 })))).toContain('gateOpen');
  expect(run.waitFor('levelStarted', { input: { across: 1 }, within: 30 })).toEqual({ level: number + 1 });
  expect(hero(run)).toMatchObject({ health: 6, ammo: 12 });
  expect(run.sim.status).toBe('playing');
});

test('capturing the base on level 3, once every enemy is destroyed, wins the game', () => {
  const run = setHero(destroyAllBut(onLevel(3), 1), at(...levels[2].base)).wait(10);
  expect(run.events('refused')).toEqual([{ reason: 'shielded' }]);
  expect(levelStatus(run.world).captured).toBe(0);
  expect(destroyOne(run).wait(100).sim.status).toBe('playing');
  expect(run.wait(50).sim.status).toBe('won');
});

test('the base of an earlier level cannot be captured', () => {
  const run = setHero(destroyAllBut(onLevel(1), 0), at(...levels[0].base)).wait(200);
  expect(levelStatus(run.world)).toMatchObject({ level: 1, captured: 0 });
});

test('losing all health loses the game, even on an open gate', () => {
  const run = shoot(destroyAllBut(onLevel(1), 0), 'heroes', 9);
  expect(run.wait(200).sim.status).toBe('playing');
  setHero(shoot(run, 'heroes', 5), at(...levels[0].gate)).waitFor('defeat', { within: 100 });
  expect([run.sim.status, run.world.state.level]).toEqual(['lost', 1]);
});

describe.each([
  ['victory', won],
  ['defeat', lost],
])('%s', (name, end) => {
  test('an ending has its own scene, with a way back to the menu', () => {
    expect(picturesOf(end())).toContain(`${name}Title`);
    for (const run of [end().press('Menu'), end().tap({ back: true })])
      expect([run.world.state.stage, run.sim.status]).toEqual(['menu', 'playing']);
  });

  test('a key plays again', () => {
    for (const key of ['restart', 'confirm']) expect(hero(end().tap({ [key]: true })).health).toBe(10);
  });

  test('a player who is still firing does not skip it, and can then play again from nothing', () => {
    const run = end().tap({ fire: true });
    expect(run.world.state.stage).toBe(name);
    expect([hero(run.press('Play again')).health, run.sim.score]).toEqual([10, 0]);
  });
});

test('each of the six scenes has its own backdrop', () => {
  const runs = [script(spacewar), onLevel(1), onLevel(2), onLevel(3), won(), lost()];
  expect(new Set(runs.map((run) => JSON.stringify(run.sim.scene().background))).size).toBe(6);
});

test('a save is refused under a config with fewer levels or enemies than it has in play', () => {
  const load = (level) =>
    loadSim(spacewar, onLevel(level).sim.save(), { config: { startLevel: 1, levels: [levelWith()] } });
  expect(() => load(3)).toThrow('found a game on level 3, but the config has only 1');
  expect(() => load(1)).toThrow('found enemy 2 of level 1, but the config has only 1');
});

test('the bot wins from the menu on most seeds', () => {
  const outcomes = [1, 2, 3, 4, 5, 6].map((seed) => {
    const sim = createSim(spacewar, { seed });
    autoplay(sim, 20_000);
    return sim.status;
  });
  expect(outcomes.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(5);
});

test('a victory plays as it always has', () => {
  const run = script(spacewar, { seed: 'victory' }).autoplay(20_000);
  expect(run.sim.status).toBe('won');
  expect(run.wait(60)).toMatchGolden('victory');
});

test('a defeat plays as it always has', () => {
  const run = script(spacewar, { seed: 'defeat', config: { readyScreen: false } })
    .wait(30)
    .tap({ confirm: true });
  run.until((w) => [...w.enemies].some(({ mode }) => mode === 'chase'), { input: 'bot' });
  run.waitFor('defeat', { within: 2000 });
  expect(run.wait(60)).toMatchGolden('defeat');
});
