import { createBot, loadFile, loadSim } from '@tickwork/core';
import { openProfile } from '@tickwork/host';
import { script } from '@tickwork/testing';
import { mapKey, parseWorld, towerDefense, towers } from '../src';
import { battle, build, LANE } from './setup';

const screenOf = (run) => run.world.state.screen;
const selectedOn = (run) => run.items('button').find(({ selected }) => selected).label;
const maps = [parseWorld(`${LANE}name=One lives=1\nwave 1 fast`), parseWorld(`${LANE}name=Two`)];

/** Paused in the first wave of the first map, with one tower. */
function underWay() {
  const run = script(towerDefense).press('Clover Meadow');
  return run
    .send(build(5, 3, 'Gatling'))
    .press('Call wave 1')
    .wait(200)
    .press('Pause and build');
}

test('a chosen map names its enemies, and waits until its first wave is called', () => {
  const run = script(towerDefense).press('Clover Meadow').wait(1500);
  expect(run.texts()).toEqual(expect.arrayContaining(['Slime', 'Imp', 'Knight', 'Bat', 'Ogre']));
  expect(run.world.state).toMatchObject({ screen: 'ready', wave: 0 });
  expect(run.tap({ callWave: true }).world.state).toMatchObject({ screen: 'battle', wave: 1 });
});

test('the menu keeps a paused battle, through a save too, and Continue goes on with it', () => {
  const [left, stayed] = [underWay(), underWay()];
  left.press('Menu').tap({ across: 1 }).tap({ across: 1 }).wait(500);
  expect(loadSim(towerDefense, left.sim.save()).hash()).toBe(left.sim.hash());
  expect(selectedOn(left.tap({ down: -1 }))).toBe('Continue');
  left.tap({ confirm: true });
  const [one, other] = [left, stayed].map((run) => run.press('Resume the battle').wait(600).world.state);
  expect(other.kills).toBeGreaterThan(0);
  expect(one).toMatchObject({ map: 0, clock: other.clock, money: other.money, lives: other.lives });
});

test('a battle that was left before its first wave still waits', () => {
  expect(screenOf(script(towerDefense).press('Clover Meadow').press('Menu').press('Continue'))).toBe('ready');
});

test("another map replaces a battle only at the player's word", () => {
  const run = underWay().tap({ menu: true }).press('Ember Canyon');
  expect(run.texts()).toContain('It will be lost if you start Ember Canyon.');
  expect(run.tap({ confirm: true }).world.state).toMatchObject({ screen: 'battle', map: 0, wave: 1 });
  run.press('Menu').press('Ember Canyon').press('Give it up');
  expect(run.world.state).toMatchObject({ screen: 'ready', map: 1, wave: 0, money: 380 });
  expect(towers(run.world)).toEqual([]);
});

test('a key starts a battle again, once it has asked', () => {
  const run = underWay().tap({ restart: true }).tap({ cancel: true });
  expect(towers(run.world)).toHaveLength(1);
  run.tap({ restart: true }).tap({ restart: true });
  expect(run.world.state).toMatchObject({ screen: 'ready', map: 0, money: 320 });
});

test('the bot goes back to a battle that is kept', () => {
  expect(underWay().press('Menu').autoplay(100).world.state).toMatchObject({ screen: 'battle', map: 0 });
});

test('the result follows the keys, but not those meant for the battle', () => {
  const won = () => {
    const run = battle({ config: { maps } }).send(build(3, 0), { type: 'callWave' });
    run.waitFor('won');
    return run.tap({ confirm: true }).wait(30);
  };
  expect(selectedOn(won())).toBe('Next map');
  expect(screenOf(won().tap({ menuAcross: -1 }).tap({ confirm: true }))).toBe('menu');
  expect(won().tap({ restart: true }).world.state).toMatchObject({ screen: 'ready', map: 0 });
});

test("one's own world joins the standard maps, once however often it is edited", () => {
  const config = loadFile(towerDefense, 'world', LANE, loadFile(towerDefense, 'world', '3223\n0000'));
  expect(config.maps.map(({ name }) => name)).toEqual([
    'Your world',
    'Clover Meadow',
    'Ember Canyon',
    'Frostbite Pass',
  ]);
  const run = script(towerDefense, { config: { ...config, startMap: null } });
  expect(selectedOn(run.press('Previous map'))).toBe('Frostbite Pass');
  expect(run.tap({ confirm: true }).world.state.map).toBe(3);
});

test('with the interface off, no screen draws a button or takes a key', () => {
  const run = battle({ config: { maps, interface: false } }).send({ type: 'callWave' });
  run.waitFor('lost');
  run.wait(40).tap({ cancel: true }).tap({ confirm: true });
  expect([screenOf(run), run.items('button')]).toEqual(['lost', []]);
  run.send({ type: 'openMenu' }).tap({ confirm: true });
  expect([screenOf(run), run.items('button')]).toEqual(['menu', []]);
});

describe('the profile', () => {
  function followed() {
    const run = battle({ config: { maps } });
    const profile = openProfile(towerDefense, { storage: new Map(), key: 'ada' });
    profile.follow(run.sim);
    return { run, profile };
  }

  test("keeps a map's best score and stars through a worse battle, and its card shows them", async () => {
    const { run, profile } = followed();
    run.send(build(3, 0), { type: 'callWave' }).waitFor('won');
    const [key, { score }] = [mapKey(maps[0]), run.sim];
    run.press('Play again').press('Call wave 1').waitFor('lost');
    await profile.settled;
    expect(profile.value).toEqual({ best: { [key]: score }, stars: { [key]: 3 } });
    const { layers } = run.press('Menu').sim.scene({ profile: profile.value });
    expect(layers.at(-1).items).toContainEqual(expect.objectContaining({ text: `1 wave · best ${score}` }));
  });

  test("takes nothing from the bot's battle, and counts the player's next", async () => {
    const { run, profile } = followed();
    const bot = createBot(towerDefense);
    while (run.sim.status === 'playing') run.sim.step(bot(run.sim));
    await profile.settled;
    expect(profile.value.best).toEqual({});
    run.sim.step({ commands: [{ type: 'start', map: 0 }, { type: 'callWave' }] });
    run.sim.skip(600);
    await profile.settled;
    expect(Object.keys(profile.value.best)).toEqual([mapKey(maps[0])]);
  });

  test('tells apart two worlds of one name, but not two tunings of one world', () => {
    expect(mapKey(parseWorld(LANE))).not.toBe(mapKey(parseWorld('3223\n0000')));
    expect(mapKey(parseWorld(LANE))).toBe(mapKey(parseWorld(`${LANE}money=5`)));
  });
});
