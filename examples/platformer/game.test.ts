import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSim, InputError, loadFile } from 'tickwork';
import { readMaps, readSheet } from 'tickwork/assets';
import { fuzz, matchers, script } from 'tickwork/testing';
import { art, maps } from './assets';
import { invariants, platformer } from './game';

expect.extend(matchers);

/** Plays a level given by its rows, from the moment that the hero has settled. */
const play = (...rows) =>
  script(platformer, { config: { level: rows.join('\n'), startAtOnce: true } }).wait(5);
const heroOf = (run) => run.world.heroes.first();

function heightOfJump(heldTicks) {
  const run = play('@..L', 'XXXX');
  const floor = heroOf(run).y;
  run.hold({ jump: true }, heldTicks).until(() => heroOf(run).vy >= 0);
  return floor - heroOf(run).y;
}

test('a held jump clears three tiles, and a tap about one', () => {
  expect(heightOfJump(19)).toBeGreaterThan(48);
  expect(heightOfJump(1)).toBeLessThan(20);
});

test.each([
  [3, 1],
  [8, 0],
])('%i ticks after leaving an edge, a press makes %i jumps', (late, jumps) => {
  const run = play('@......L', 'XX.....X', 'XX.....X');
  run.until(() => heroOf(run).vy > 0, { input: { run: 1 } });
  expect(run.wait(late).tap({ jump: true }).events('jumped')).toHaveLength(jumps);
});

test('a plank lets the hero up through it, and then holds', () => {
  const run = play('....', '=...', '@..L', 'XXXX').hold({ jump: true }, 60);
  expect(heroOf(run)).toMatchObject({ y: 9, vy: 0 });
});

test('the hero faces the way that it runs, and cannot leave by the side', () => {
  expect(heroOf(play('@..L', 'XXXX').hold({ run: -1 }, 60))).toMatchObject({ x: 5, scale: -1 });
});

test('a fall costs a life and leads back to the last lamp', () => {
  const run = play('@.L.......L', 'XXXX......X');
  run.waitFor('fell', { input: { run: 1 } });
  expect(run.world.state.falls).toBe(1);
  expect(heroOf(run).x).toBe(40);
});

test('thorns hurt, and the last life loses the game', () => {
  const run = play('@.^.L', 'XXXXX').until((_, sim) => sim.status !== 'playing', { input: { run: 1 } });
  expect([run.sim.status, run.events('fell').length]).toEqual(['lost', 5]);
});

test('a run waits for a key, and after its end the same key starts a fresh one', () => {
  const run = script(platformer, { config: { level: '@o.L\nXXXX' } }).hold({ run: 1 }, 60);
  expect([run.sim.scene().screen, heroOf(run).x]).toEqual(['ready', 8]);
  run.tap({ confirm: true }).waitFor('lit', { input: { run: 1 } });
  expect(run.wait(5).tap({ confirm: true }).texts()).toContain('The hill is alight');
  run.wait(30).tap({ confirm: true });
  expect([run.sim.status, run.sim.score, run.world.fireflies.count]).toEqual(['playing', 0, 1]);
});

test('a beetle hurts from the side, and is stomped from above', () => {
  expect(play('@..b.L', 'XXXXXX').wait(120).events('fell')).toHaveLength(1);
  const run = play('@...', '....', 'b..L', 'X..X');
  run.waitFor('stomped');
  expect([run.world.beetles.count, run.world.state.falls]).toEqual([0, 0]);
});

test('a beetle keeps to its plank', () => {
  const run = play('@L...b...', 'XX..===..').wait(600);
  expect(run.world.beetles.first().y).toBe(12);
  expect(Math.abs(run.world.beetles.first().x - 88)).toBeLessThan(24);
});

test('a mushroom throws the hero higher than a jump', () => {
  const run = play('@.m.....L', 'XXXXXXXXX');
  run.waitFor('bounced', { input: { run: 1 } });
  run.until(() => heroOf(run).vy >= 0);
  expect(heroOf(run).y).toBeLessThan(-96);
});

test('the hero runs over a hill without leaving the ground', () => {
  const run = play('.../X\\....', '@./XXX\\..L', 'XXXXXXXXXX');
  const looks = new Set();
  run.until(() => looks.add(heroOf(run).look) && run.sim.status === 'won', { input: { run: 1 } });
  expect(looks).not.toContain('leap');
});

test('a ferry carries the hero over a pit and back', () => {
  const run = play('@......L', '------.X');
  expect(heroOf(run.wait(59)).x - run.world.ferries.first().x).toBeCloseTo(-8, -1);
  expect([heroOf(run).x > 60, heroOf(run.wait(64)).x < 10, run.events('fell')]).toEqual([true, true, []]);
});

test('a ferry pushes the hero along, and hurts only against a wall', () => {
  const pushed = play('..@.......L', '...........', '------.....', 'XXXXXXXXXXX')
    .hold({ run: 1 }, 15)
    .wait(120);
  expect([heroOf(pushed).x, pushed.events('fell')]).toEqual([101, []]);
  const crushed = play('.....@.L', '------XX', 'XXXXXXXX').wait(60);
  expect(crushed.events('fell')).toHaveLength(1);
});

test('the hero drops through a plank, and not through the ground', () => {
  const run = play('@..L', '=..X', '....', 'XXXX').tap({ drop: true }).wait(30);
  expect([heroOf(run).y, heroOf(run.hold({ drop: true }, 30)).y]).toEqual([41, 41]);
});

test('the camera follows the hero, and stops at the ends of the map', () => {
  const run = script(platformer);
  expect(run.sim.scene().camera.x).toBe(160);
  expect(Math.abs(run.autoplay(400).sim.scene().camera.x - heroOf(run).x)).toBeLessThan(32);
  expect(run.autoplay(3000).sim.scene().camera.x).toBe(138 * 16 - 160);
});

test.each([
  ['@.L\nXXZ', /line 2, column 3/],
  ['@@L\nXXX', /found 2 starts/],
  ['@..\nXXX', /no lamp/],
])('the level %j is refused, as a file and as config', (level, message) => {
  expect(() => loadFile(platformer, 'level', level)).toThrow(message);
  expect(() => createSim(platformer, { config: { level } })).toThrow(InputError);
});

test('the bot lights every lamp, as it always has', () => {
  const run = script(platformer, { seed: 'dusk' }).autoplay(3000);
  expect(run.sim.status).toBe('won');
  expect(run).toMatchGolden('hillside');
  expect(run).toStayInSync({ invariants });
});

test('the imported module is what the map and the sheets give; `npm run levels` takes in an edit', () => {
  const read = (path) => readFileSync(join(__dirname, path));
  expect(maps.hillside).toEqual(readMaps('art/hillside.tmx', { read }).maps[0]);
  expect(art).toMatchObject(
    readSheet(JSON.parse(String(read('art/hero.json'))), { src: () => art.stand.image.src }),
  );
});

test('wild input breaks nothing', () => {
  expect(fuzz(platformer, { runs: 2, ticks: 2000, invariants }).failure?.message).toBeUndefined();
});
