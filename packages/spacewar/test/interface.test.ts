import { createBot, createSim } from '@tickwork/core';
import { spacewar } from '@tickwork/spacewar';
import { script } from '@tickwork/testing';
import { arena, at, hunter, picturesOf, setEnemy, setHero, shoot } from './arena';

const reading = (run, label) => run.texts()[run.texts().indexOf(label) + 1];

test("the screen shows the hero's health", () => {
  const run = arena();
  expect(reading(run, 'Health')).toBe('10');
  expect(reading(shoot(run, 'heroes', 3), 'Health')).toBe('7');
});

test('the screen shows the reload time left', () => {
  const run = arena().hold({ fire: true }, 1);
  expect([0, 30, 29, 1].map((ticks) => reading(run.wait(ticks), 'Reload'))).toEqual([
    '1.0 s',
    '0.5 s',
    '0.1 s',
    '0.0 s',
  ]);
});

test('the screen shows the ammunition left', () => {
  const run = arena();
  expect(reading(run, 'Ammo')).toBe('12');
  expect(reading(run.tap({ fire: true }), 'Ammo')).toBe('11');
});

test('the screen points to enemies, and to an open goal, only while they are off it', () => {
  const run = arena(
    { base: [36, 19], enemies: [{ ...hunter, spawn: [36, 16], waypoints: [[36, 16]] }] },
    { hunter: { sightRadius: 0 } },
  );
  const pointers = () =>
    run.sim
      .scene()
      .layers.filter((layer) => layer.hud)
      .flatMap((layer) => layer.items)
      .filter((item) => item.type === 'path' || item.type === 'picture');
  expect(pointers()).toMatchObject([{ type: 'path', open: true }]);
  for (const { x, y } of pointers()) expect([x > 900 && x < 960, y > 308 && y < 540]).toEqual([true, true]);
  setHero(run, at(30, 17)).wait(90);
  expect(pointers()).toEqual([]);
  setHero(run, at(3, 10)).arrange((w) => w.enemies.clear());
  expect(run.wait(90).texts()).toContain('base');
});

test('the screen shows the score in play', () => {
  const run = arena();
  expect(reading(run, 'Score')).toBe('0');
  expect(reading(shoot(setEnemy(run, { health: 1 }), 'enemies'), 'Score')).toBe('350');
});

test('a gauge fades while an enemy is beneath it', () => {
  const run = setHero(arena({}, { hunter: { sightRadius: 0 } }), at(20, 10)).wait(200);
  const opacities = () =>
    ['Ammo', 'Health'].map((name) => run.items('text').find(({ text }) => text === name).opacity);
  expect(opacities()).toEqual([1, 1]);
  const { x, y } = run.sim.scene().camera;
  setEnemy(run, { x, y: y - 250 });
  expect(opacities()).toEqual([0.35, 1]);
});

test('the camera brings an attacker from above into the picture', () => {
  const run = setHero(
    arena({ enemies: [{ ...hunter, spawn: [20, 5], waypoints: [[20, 5]] }] }, { hunter: { speed: 0.1 } }),
    at(20, 13),
  );
  run.until((w) => w.enemies.first().mode === 'chase').wait(30);
  expect(run.sim.scene().camera.y - run.world.enemies.first().y).toBeLessThan(200);
});

test('a host can hide the interface, and still sees the field', () => {
  const items = arena()
    .sim.scene({ hud: false })
    .layers.flatMap((layer) => layer.items);
  expect(items.filter((item) => item.type === 'text')).toEqual([]);
  expect(items.some((item) => item.type === 'tiles')).toBe(true);
});

test('each ship has four distinct animations, whose frames differ', () => {
  const looks = ['hero', 'hunter', 'patroller', 'sentry'].flatMap((ship) =>
    ['Idle', 'Moving', 'Shooting', 'Destroyed'].map((action) =>
      spacewar.art[ship + action].frames.map((frame) => JSON.stringify(frame)),
    ),
  );
  expect(new Set(looks.map((frames) => frames[1])).size).toBe(16);
  for (const frames of looks) expect(new Set(frames).size).toBeGreaterThanOrEqual(4);
});

test('drawing changes no hash, nor does other art, and all type is large enough for a phone', () => {
  const plain = { width: 1, height: 1, frames: [[]] };
  const art = Object.fromEntries(Object.keys(spacewar.art).map((name) => [name, plain]));
  const [run, unseen] = [script(spacewar), createSim({ ...spacewar, art })];
  const { sim } = run;
  const bot = createBot(spacewar);
  const sizes = new Set<number>();
  const pictures = new Set<string>();
  while (sim.status === 'playing') {
    const input = bot(sim);
    sim.step(input);
    unseen.step(input);
    if (sim.tick % 25 !== 0) continue;
    for (const item of run.items('text')) sizes.add(item.size);
    for (const look of picturesOf(run)) pictures.add(look);
  }
  expect(sim.hash()).toBe(unseen.hash());
  expect(Math.min(...sizes)).toBeGreaterThan(20);
  expect([...pictures].filter((look) => !spacewar.art[look])).toEqual([]);
});
