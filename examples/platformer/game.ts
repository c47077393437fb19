import {
  cellAt,
  defineGame,
  inFile,
  isSolidAt,
  lerp,
  mapFile,
  moveBox,
  showScreen,
  sign,
  tileAt,
  withScreens,
  type Menu,
  type Status,
  type StoredGame,
} from 'tickwork';
import type { Invariants } from 'tickwork/testing';
import { bot } from './bot';
import { moveFerries, spawnFerries } from './ferries';
import { launch, moveHero, type Hero } from './hero';
import { isFooting, mapOf, openLevel, placesOf, TILE } from './level';
import { schema, type PlatformerWorld, type PlatformerView } from './schema';
import { mapOfText } from './text-level';
import { drawEnding, drawReady, effects, view } from './view';

/** Beetles do no harm for this long after a fall, so that one at a lamp cannot take every life. */
const SAFE_TICKS = 90;

function spawnLevel(w: PlatformerWorld): void {
  const map = mapOf(w.config);
  for (const { x, y } of placesOf(map, 'beetle')) w.beetles.spawn({ x, y: y + 4, vx: -0.4 });
  for (const { x, y } of placesOf(map, 'lamp')) w.lamps.spawn({ x, y: y - 8 });
  for (const place of placesOf(map, 'firefly'))
    w.fireflies.spawn({ ...place, playedAt: -w.random.int(0, 11) });
  for (const place of placesOf(map, 'mushroom')) w.mushrooms.spawn(place);
  for (const place of placesOf(map, 'thorns')) w.thorns.spawn(place);
  spawnFerries(w);
  [w.state.checkpoint] = placesOf(map, 'start');
  w.state.camera = { ...w.state.checkpoint };
  w.heroes.spawn(w.state.checkpoint);
}

/** Beetles turn back at a wall, an edge, a ramp or thorns. */
function moveBeetles(w: PlatformerWorld): void {
  const map = mapOf(w.config);
  for (const beetle of w.beetles) {
    const x = beetle.x + sign(beetle.vx) * 7;
    const ahead = cellAt(map, { x, y: beetle.y });
    const thorny = [...w.thorns].some((thorns) => cellAt(map, thorns) === ahead);
    const ramp = tileAt(map, { x, y: beetle.y }) === '/';
    if (thorny || ramp || !isFooting(tileAt(map, { x, y: beetle.y + TILE }))) beetle.vx = -beetle.vx;
    moveBox(map, beetle, { bounce: 1 });
    beetle.scale = sign(beetle.vx);
  }
}

function touchThings(w: PlatformerWorld): void {
  w.collide(w.heroes, w.fireflies, (_, firefly) => {
    firefly.kill();
    w.state.fireflies++;
    w.emit('caught', { x: firefly.x, y: firefly.y });
  });
  w.collide(w.heroes, w.lamps, (_, lamp) => {
    if (lamp.lit) return;
    lamp.lit = true;
    lamp.play('litLamp');
    w.state.lampsLit++;
    w.state.checkpoint = { x: lamp.x, y: lamp.y + 8 };
    w.emit('lit', { x: lamp.x, y: lamp.y - 8 });
  });
  w.collide(w.heroes, w.mushrooms, (hero) => {
    if (hero.vy < 0) return;
    launch(hero, w.config.jumpSpeed * 1.5);
    w.emit('bounced');
  });
}

/** Stomps what can be stomped, and says whether anything else has hurt the hero. */
function meetDangers(w: PlatformerWorld, hero: Hero): boolean {
  let hurt = hero.y > mapOf(w.config).height + TILE;
  const falling = hero.vy > 0;
  w.collide(w.heroes, w.thorns, () => (hurt = true));
  w.collide(w.heroes, w.beetles, (_, beetle) => {
    if (falling) {
      beetle.kill();
      launch(hero, w.config.jumpSpeed * 0.7);
      w.emit('stomped', { x: beetle.x, y: beetle.y });
    } else if (w.time - w.state.fellAt > SAFE_TICKS) hurt = true;
  });
  return hurt;
}

function fall(w: PlatformerWorld, hero: Hero): void {
  hero.kill();
  w.heroes.spawn(w.state.checkpoint);
  w.state.falls++;
  w.state.fellAt = w.time;
  w.emit('fell');
}

function status({ state, config, lamps }: PlatformerView): Status {
  return state.lampsLit === lamps.count ? 'won' : state.falls >= config.lives ? 'lost' : 'playing';
}

function update(w: PlatformerWorld): void {
  if (status(w) !== 'playing') return showScreen(w, 'over');
  const hero = w.heroes.first()!;
  moveFerries(w);
  const crushed = moveHero(w, hero);
  moveBeetles(w);
  touchThings(w);
  const { camera } = w.state;
  camera.x = lerp(camera.x, hero.x + hero.scale * 24, 0.08);
  camera.y = lerp(camera.y, hero.y - 12, 0.08);
  if (meetDangers(w, hero) || crushed) fall(w, hero);
}

/** Version 1 had no ready screen, and its sparks were sprites, with the only timers. */
function migrate({ config, groups, timers }: StoredGame): void {
  config.startAtOnce = true;
  delete groups?.sparks;
  for (const field in timers) timers[field] = [];
}

const rules = defineGame({
  ...schema,
  id: 'platformer',
  version: 2,
  title: 'Lamplighter',
  width: 320,
  height: 180,
  expandsTo: { width: 420, height: 180 },
  start(w) {
    if (!w.config.startAtOnce) showScreen(w, 'ready');
  },
  score: ({ state }) => state.fireflies * 10 + state.lampsLit * 100,
  status,
  view,
  effects,
  bot,
  migrate,
  files: {
    level(text) {
      openLevel(mapOfText(text));
      return { level: text };
    },
    map: mapFile('map'),
  },
  checkConfig: (config) => void inFile(config.level ? 'config.level' : 'config.map', () => mapOf(config)),
  sounds: {
    jumped: { wave: 'square', pitch: 260, glideTo: 520, volume: 0.15 },
    bounced: { wave: 'triangle', pitch: 140, glideTo: 700, release: 0.3 },
    stomped: { wave: 'square', pitch: 220, glideTo: 70, volume: 0.3 },
    caught: { pitch: 1050, jump: { by: 520, after: 0.05 }, release: 0.15, volume: 0.3 },
    lit: { wave: 'triangle', pitch: 520, jump: { by: 260, after: 0.1 }, sustain: 0.15, release: 0.5 },
    fell: { wave: 'saw', pitch: 300, glideTo: 60, release: 0.4, volume: 0.3 },
  },
});

function playButton(label: string): Menu<typeof schema> {
  return { y: 97, width: 110, height: 26, items: [{ label, choose: (w) => showScreen(w, 'play') }] };
}

/** Light every lamp on the hill. A lit lamp is where you start again after a fall. */
export const platformer = withScreens(
  rules,
  {
    play: { clears: 'all', enter: spawnLevel, update },
    ready: { view: drawReady, menu: playButton('Play') },
    // Space jumps too, so a last jump must not start the next run.
    over: { view: drawEnding, menu: { ...playButton('Play again'), guardTicks: 30 } },
  },
  {
    controls: { confirm: 'confirm' },
    theme: { button: { fill: '#ffd35c', color: '#1a1433', size: 11, radius: 5 }, hint: { size: 8 } },
  },
);

/** What `tickwork fuzz` checks after every tick. */
export const invariants: Invariants<typeof schema> = {
  'there is one hero': (w) => w.heroes.count === 1,
  'nobody is inside the ground': (w) =>
    [...w.heroes, ...w.beetles].every((body) => !isSolidAt(mapOf(w.config), body)),
  'the count of lit lamps is true': (w) => w.lamps.filter((lamp) => lamp.lit).length === w.state.lampsLit,
};
