import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  autoplay,
  createBot,
  createSim,
  gridMap,
  isSolidAt,
  loadSim,
  record,
  setTile,
  tileAt,
} from 'tickwork';
import { fuzz, matchers, script } from 'tickwork/testing';
import { horde } from './game';
import { gate, legend } from './graveyard';
import { LICH_HP } from './lich';

expect.extend(matchers);

const read = (file) => readFileSync(join(__dirname, file), 'utf8');
const mapOf = (w) => gridMap(w.state.walls, legend);
const beside = (x, y = 0) => ({ x: gate.x + x, y: gate.y + y });
const begin = (config) => script(horde, { config }).wait(1).press('Begin the night');
/** A night in which nothing rises by itself. */
const quiet = (config = {}) => begin({ mostFoes: 0, ...config });
const SHORT = { nightSeconds: 6, mostFoes: 40 };

test('a foe finds its way round a wall, and the sword slays it', () => {
  const run = quiet().arrange((w) => {
    for (let y = -48; y <= 48; y += 16) setTile(mapOf(w), beside(72, y), 'wall');
    w.foes.spawn({ ...beside(100), look: 'ghoul', hp: 1 });
  });
  run.until((w) => w.state.slain === 1, { within: 400 });
  expect(run.events('struck')).toMatchObject([{ slain: true }]);
});

test('brick cracks, and then falls and lets a hero through', () => {
  const run = quiet().arrange((w) => setTile(mapOf(w), beside(24), 'brick'));
  for (const tile of ['cracked', 'rubble']) run.until((w) => tileAt(mapOf(w), beside(24)) === tile);
  expect(isSolidAt(mapOf(run.world), beside(24))).toBe(false);
});

test("poison goes on wounding out of any weapon's reach", () => {
  const run = quiet().arrange((w) => {
    w.state.boons.push('venom');
    w.foes.spawn({ ...beside(110), look: 'ogre', hp: 12, speed: 0 });
  });
  run.until((w) => w.state.slain === 1, { within: 300 });
  expect(run.events('struck')).toMatchObject(Array(3).fill({ poisoned: true, damage: 4 }));
});

test('players choose boons in turn, and a level-up brings the fallen back', () => {
  const { sim } = quiet();
  const pick = { commands: [{ type: 'chooseItem', screen: 'levelUp', item: 0 }] };
  sim.step({ players: [{}, {}] });
  sim.arrange((w) => {
    w.heroes.first().kill();
    w.state.gems = 10;
  });
  sim.step();
  sim.step({ players: [pick, {}] });
  expect([sim.world.state.screen, sim.world.heroes.count]).toEqual(['levelUp', 1]);
  sim.step({ players: [{}, pick] });
  expect([sim.world.state.boons.length, sim.world.heroes.count]).toEqual([1, 2]);
});

test('the lich has three phases, and its death wins the night', () => {
  const run = quiet({ nightSeconds: 1 }).until((w) => w.liches.count === 1);
  const lookAt = (share) =>
    run
      .arrange((w) => void (w.liches.first().hp = LICH_HP * share))
      .wait(3)
      .world.liches.first().look;
  expect([1, 0.6, 0.001].map(lookAt)).toEqual(['lich', 'lichCalling', 'lichRaging']);
  expect(run.waitFor('ended').score).toBe(10_001);
  expect(run.sim.status).toBe('won');
});

test('a hero who stands still loses, and the next night starts afresh', () => {
  const run = begin({ nightSeconds: 20, mostFoes: 100 });
  run.until((w, sim) => sim.status === 'lost', { input: ({ tick }) => ({ choose: tick % 2 === 0 }) });
  expect(run.press('Begin the night').world.state).toMatchObject({ status: 'playing', slain: 0, boons: [] });
});

test('a short night plays and looks as it always has', () => {
  const run = script(horde, { seed: 'golden', config: SHORT }).autoplay(700);
  expect(run).toMatchGolden('short-night');
  expect(run.sim.scene()).toMatchGoldenScene('short-night');
});

test('so does one with four players', () => {
  const sim = createSim(horde, { seed: 'golden', config: SHORT });
  const recording = record(sim);
  autoplay(
    sim,
    450,
    [0, 1, 2, 3].map((seat) => createBot(horde, { seat })),
  );
  expect(script(horde, { replay: recording.replay() })).toMatchGolden('four-players');
});

test('the fuzzer finds no fault', () => {
  const invariants = {
    'nobody is inside a wall': (w) => [...w.heroes, ...w.foes].every((body) => !isSolidAt(mapOf(w), body)),
    'a hero has a player': (w) =>
      [...w.heroes].every((hero) => w.players.some(({ seat }) => seat === hero.seat)),
  };
  expect(fuzz(horde, { runs: 1, ticks: 900, config: SHORT, invariants }).failure?.message).toBeUndefined();
});

test('a run that version 1 saved keeps its gems and boons, and plays on', () => {
  const save = read('goldens/version-1.save.json');
  const { xp, boons, slain } = JSON.parse(save).state;
  const sim = loadSim(horde, save);
  expect(xp).toBeGreaterThan(0);
  expect(sim.world.state).toMatchObject({ gems: xp, boons, slain });
  autoplay(sim, 200);
  expect(sim.score).toBeGreaterThan(slain);
});

test('the rules and the view take at most 500 lines', () => {
  const isRules = (file) => /^\w+\.ts$/.test(file) && !/^(assets|bot|embed|main)\./.test(file);
  const lines = readdirSync(__dirname).filter(isRules).map(read).join('').match(/\n/g);
  expect(lines.length).toBeLessThanOrEqual(500);
});
