import { block, button, createSim, defineGame, defineSchema, limits, loadSim } from '@tickwork/core';
import { openReplay, record, verifyReplay, type Rules, type Sim } from '@tickwork/core';
import { flashScreen, flashSprite, floatingText, particles, playLook } from '../src';
import { shakeScreen, squashSprite, trail } from '../src';

const schema = defineSchema({
  config: { hitsAtOnce: 1 },
  art: { orc: block('green'), boom: { width: 8, height: 8, frames: [[], [], []], ticksPerFrame: 2 } },
  groups: { orcs: { look: 'orc', width: 10 } },
  input: { hit: button('Space'), pause: button('KeyP'), clear: button('KeyC') },
  events: { hit: { id: 0, x: 0, y: 0, vx: 0, vy: 0, damage: 0 }, roared: {} },
});
type Arena = Rules<typeof schema>;

function arena(effects: Arena['effects'], view?: Arena['view']) {
  return defineGame({
    ...schema,
    id: 'arena',
    width: 200,
    height: 100,
    start: (w) => void w.orcs.spawn({ x: 50, y: 50, vx: 1 }),
    onInput(w) {
      if (w.pressed('pause')) w.paused = !w.paused;
      if (w.input.clear) w.clearEffects();
      for (let hits = w.input.hit ? w.config.hitsAtOnce : 0; hits > 0; hits--) {
        const { id, x, y, vx, vy } = w.orcs.first()!;
        w.emit('hit', { id, x, y, vx, vy, damage: w.random.int(1, 99) });
      }
    },
    update: (w) => w.orcs.move(),
    effects,
    view,
  });
}

const everything: Arena['effects'] = {
  hit: (hit) => [
    particles(hit, { gravity: 0.1 }),
    floatingText(hit.damage, hit, { scatter: 9 }),
    playLook('boom', hit.id),
    trail(hit),
    [flashSprite(hit.id), squashSprite(hit.id)],
    hit.damage > 50 && [shakeScreen(5), flashScreen('red')],
  ],
};

const items = (sim: Sim) => sim.scene().layers.flatMap((layer) => layer.items);
const picture = (sim: Sim) => JSON.stringify(sim.scene());

function struck(effects: Arena['effects'], view?: Arena['view']) {
  const sim = createSim(arena(effects, view));
  sim.step({ hit: true });
  return sim;
}

function brawl(effects: Arena['effects']) {
  const sim = createSim(arena(effects));
  const recording = record(sim);
  const pictures = [picture(sim)];
  for (let tick = 1; tick <= 300; tick++) {
    sim.step({ hit: tick % 7 === 0, pause: tick % 40 === 0, clear: tick === 222 });
    pictures.push(picture(sim));
  }
  return { sim, pictures, replay: recording.replay() };
}

test('effects change no hash, save or replay', () => {
  const [plain, showy] = [brawl(undefined), brawl(everything)];
  expect(showy.pictures).not.toEqual(plain.pictures);
  expect(showy.sim.hash()).toBe(plain.sim.hash());
  expect(showy.sim.save()).toBe(plain.sim.save());
  expect(showy.replay).toEqual(plain.replay);
  expect(items(loadSim(arena(everything), struck(everything).save()))).toEqual([]);
});

test('a seek, forward or back, shows what was seen in play', () => {
  const { pictures, replay } = brawl(everything);
  const reader = openReplay(arena(everything), replay);
  for (const tick of [290, 8, 150, 125, 60, 223, 0, 300]) {
    reader.seek(tick);
    expect(picture(reader.sim)).toBe(pictures[tick]);
  }
});

test('a snapshot keeps its own effects, whatever is played after it or after an earlier one', () => {
  const sim = struck(everything);
  const [early, earlyPicture] = [sim.snapshot(), picture(sim)];
  sim.step({ hit: true });
  const [late, latePicture] = [sim.snapshot(), picture(sim)];
  sim.restore(early);
  expect(picture(sim)).toBe(earlyPicture);
  sim.step();
  for (let tick = 0; tick < 3 * limits.effectsPerEvent; tick++) sim.step({ hit: true });
  sim.restore(late);
  expect(picture(sim)).toBe(latePicture);
});

test('no effect is made until something is drawn, and then only once', () => {
  let made = 0;
  const { replay } = brawl(undefined);
  const effects = { hit: () => (made++, shakeScreen(1)) };
  expect(verifyReplay(arena(effects), replay).ok).toBe(true);
  const sim = struck(effects);
  expect(made).toBe(0);
  sim.scene();
  sim.scene();
  expect(made).toBe(1);
});

test('an effect lasts its ticks, and a look one pass', () => {
  const sim = struck({ hit: (hit) => [playLook('boom', hit), floatingText('ow', hit, { ticks: 3 })] });
  const counts = Array.from({ length: 8 }, () => [items(sim).length, sim.step()][0]);
  expect(counts).toEqual([2, 2, 2, 1, 1, 1, 0, 0]);
});

test('a look that is played on a sprite goes where it goes, and ends with it', () => {
  const sim = struck({ hit: ({ id }) => playLook('boom', id, { offset: { x: 0, y: -5 } }) });
  sim.step();
  expect(items(sim)).toMatchObject([{ look: 'boom', x: 52, y: 45, follow: 1, playedAt: 1 }]);
  sim.arrange((w) => w.orcs.clear());
  expect(items(sim)).toEqual([]);
});

test('a flood of one event keeps its newest, and pushes out no other', () => {
  const game = arena({
    hit: (hit) => floatingText(hit.x, hit),
    roared: () => floatingText('roar', { x: 0, y: 0 }),
  });
  const sim = createSim(game, { config: { hitsAtOnce: limits.effectsPerEvent } });
  sim.arrange((w) => w.emit('roared'));
  for (let tick = 0; tick < 5; tick++) sim.step({ hit: true });
  const texts = items(sim).map((item) => item.type === 'text' && item.text);
  expect(texts).toEqual([...Array(limits.effectsPerEvent).fill('54'), 'roar']);
});

test('a pause holds an effect still, unless it asks to go on or began in the pause', () => {
  const ages = (sim: Sim) => items(sim).map((item) => item.type === 'text' && item.text);
  const clock = (whilePaused: boolean): Arena['effects'] => ({
    hit: () => ({
      ticks: 99,
      whilePaused,
      draw: (draw, { age }) => draw.shape({ type: 'text', text: `${age}` }),
    }),
  });
  for (const whilePaused of [false, true]) {
    const sim = struck(clock(whilePaused));
    sim.step({ pause: true });
    sim.step({ hit: true });
    sim.skip(5);
    expect(ages(sim)).toEqual([whilePaused ? '7' : '1', '5']);
  }
});

test('clearEffects ends those before it, and not those after', () => {
  const sim = struck({ hit: (hit) => floatingText(hit.x, hit) });
  sim.step({ clear: true, hit: true });
  expect(items(sim)).toMatchObject([{ text: '51' }]);
});

test('two events of one tick scatter differently', () => {
  const sim = createSim(arena({ hit: (hit) => particles(hit, { count: 1 }) }), { config: { hitsAtOnce: 2 } });
  sim.step({ hit: true });
  sim.step();
  const [first, second] = items(sim);
  expect(first).not.toEqual(second);
});

test('what moves gives its last step as its velocity, so that it is smooth between ticks', () => {
  const sim = struck({ hit: (hit) => [particles(hit, { gravity: 0.2 }), floatingText('ow', hit)] });
  const places = () => items(sim) as { x: number; y: number; vx?: number; vy: number }[];
  for (let tick = 0; tick < 20; tick++) {
    const before = places();
    sim.step();
    places().forEach(({ x, y, vx = 0, vy }, index) => {
      expect(x - vx).toBeCloseTo(before[index].x);
      expect(y - vy).toBeCloseTo(before[index].y);
    });
  }
});

test('an effect is drawn where the view names its depth, or else over the world and under the interface', () => {
  const sim = struck(
    {
      hit: (hit) => ['ground', undefined, 'unnamed'].map((depth) => floatingText(`${depth}`, hit, { depth })),
    },
    (_, draw) => {
      draw.effects('ground');
      draw.text('world', 0, 0);
      draw.layer(0);
      draw.text('screen', 0, 0);
    },
  );
  const texts = sim
    .scene()
    .layers.map((layer) => layer.items.map((item) => item.type === 'text' && item.text));
  expect(texts).toEqual([['ground', 'world'], ['undefined', 'unnamed'], ['screen']]);
});

test('the strongest shake and wash show, the view’s own among them', () => {
  const effects = { hit: () => [shakeScreen(5), shakeScreen(2), flashScreen('red', { opacity: 0.2 })] };
  const sim = struck(effects, (_, draw) => (draw.shake(3), draw.flash('blue', 0.5)));
  expect(sim.scene()).toMatchObject({ shake: 5, flash: { color: 'blue' } });
});

test('a listener that changes its payload changes no effect', () => {
  const sim = createSim(arena({ hit: (hit) => floatingText(hit.x, hit) }));
  sim.on('hit', (hit) => (hit.x = -1));
  sim.step({ hit: true });
  expect(items(sim)).toMatchObject([{ text: '50' }]);
});

test('an unknown event or look, or an effect with no function around it, is refused by name', () => {
  expect(() => arena({ hti: () => false })).toThrow('effects.hti');
  expect(() => arena({ hit: shakeScreen(1) })).toThrow('effects.hit must be a function');
  expect(() => struck({ hit: (hit) => playLook('bang', hit) }).scene()).toThrow('bang');
});
