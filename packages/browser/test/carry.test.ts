import {
  button,
  createSim,
  createTimeline,
  defineGame,
  gridOf,
  listOf,
  loadSim,
  oneOf,
  record,
  screenState,
  showScreen,
  withScreens,
} from 'tickwork';
import { carry } from '../src/hot/carry';
import { carryConfig } from '../src/hot/carry-config';
import { EarlierPlay, JoinedTimeline } from '../src/hot/earlier-play';
import { soundRun } from '../src/hot/handover';
import { lastSoundTick, playOn } from '../src/hot/recorded-input';

const definition = {
  id: 'meadow',
  width: 100,
  height: 100,
  config: { speed: 1, size: { wide: 2, tall: 3 } },
  state: { steps: 0, lives: 3, bag: listOf({ count: 0, name: '' }), ground: gridOf(0, [[0, 0, 0]]) },
  input: { go: button('KeyA'), stop: button('KeyB') },
  groups: { sheep: { width: 8, fields: { wool: 0, mood: oneOf('calm', 'wild') } }, crows: {} },
  timers: { bleat: 'sheep', rain: null },
  start(w) {
    w.timers.every(50, 'bleat', w.sheep.spawn({ x: 10, mood: 'wild' }));
    w.timers.every(100, 'rain');
  },
  onTimer: { bleat() {}, rain() {} },
  update(w) {
    w.state.steps++;
    for (const sheep of w.sheep) if (w.input.go) sheep.x += w.config.speed;
  },
};
const meadow = defineGame(definition);

function played() {
  const sim = createSim(meadow, { seed: 'a' });
  sim.arrange((w) => {
    w.crows.spawn();
    w.state.bag.push({ count: 2, name: 'hay' });
    w.state.ground.set(0, 0, 5);
  });
  for (let tick = 0; tick < 10; tick++) sim.step({ go: true, stop: true });
  return sim;
}

const into = (sim, game) => carry(sim, game, carryConfig(sim, game, []));
const edited = (changes) => into(played(), defineGame({ ...definition, ...changes })).inspect();

test('an edit that changes nothing keeps every bit of the run', () => {
  const sim = played();
  expect(into(sim, defineGame(definition)).save()).toBe(sim.save());
});

test('what is removed or retyped is dropped, and the rest of the run is kept', () => {
  const { state, groups, timers, input, tick } = edited({
    state: { steps: 0, lives: 'many', bag: listOf({ count: 0, name: false }), luck: 4 },
    input: { go: button('KeyA') },
    groups: { sheep: { width: 8, fields: { mood: oneOf('calm', 'sleepy'), tag: 'new' } }, wolves: {} },
    timers: { rain: null },
    onTimer: { rain() {} },
    start() {},
  });
  expect(state).toEqual({ steps: 10, lives: 'many', bag: [{ count: 2, name: false }], luck: 4 });
  expect(groups).toEqual({
    sheep: [expect.objectContaining({ x: 20, mood: 'calm', tag: 'new' })],
    wolves: [],
  });
  expect([tick, input, timers.map(({ kind }) => kind)]).toEqual([10, { go: true }, ['rain']]);
});

test('an edited default reaches what play has not changed', () => {
  const { state, groups } = edited({
    state: { ...definition.state, steps: 100, lives: 5 },
    groups: { ...definition.groups, sheep: { ...definition.groups.sheep, width: 20 } },
  });
  expect([state.steps, state.lives, groups.sheep[0].width]).toEqual([10, 5, 20]);
});

test('an edited cell of a grid shows beside those that play has changed', () => {
  const game = defineGame({ ...definition, state: { ...definition.state, ground: gridOf(0, [[0, 0, 9]]) } });
  const { ground } = into(played(), game).world.state;
  expect([0, 1, 2].map((column) => ground.get(column, 0))).toEqual([5, 0, 9]);
});

test('sprites and timers that start now sets up join the run', () => {
  const { groups, timers } = edited({
    timers: { ...definition.timers, wind: null },
    onTimer: { ...definition.onTimer, wind() {} },
    start(w) {
      for (const x of [70, 10]) w.timers.every(50, 'bleat', w.sheep.spawn({ x }));
      w.timers.every(5, 'rain');
      w.timers.after(7, 'wind');
    },
  });
  expect(groups.sheep.map(({ x }) => x)).toEqual([20, 70]);
  expect(timers.map(({ kind, due }) => `${kind} ${due}`)).toEqual([
    'bleat 50',
    'rain 15',
    'bleat 60',
    'wind 17',
  ]);
});

test('a level that a screen lays out gains, loses and moves sprites, and what was taken stays taken', () => {
  const level = (places) =>
    withScreens(
      defineGame({
        id: 'coins',
        width: 9,
        height: 9,
        state: screenState('title', 'play'),
        groups: { coins: {} },
      }),
      { title: {}, play: { clears: 'all', enter: (w) => places.forEach((x) => w.coins.spawn({ x })) } },
    );
  let sim = createSim(level([1, 2, 3]));
  sim.arrange((w) => showScreen(w, 'play'));
  sim.arrange((w) => w.coins.first().kill());
  const seen = [
    [0, 1, 2, 3],
    [0, 1, 3],
    [0, 1, 8],
  ].map((places) => [...(sim = into(sim, level(places))).world.coins].map(({ x }) => x));
  expect(seen).toEqual([
    [2, 3, 0],
    [3, 0],
    [8, 0],
  ]);
});

test("config takes edited defaults, and keeps the host's choices and a save's own settings", () => {
  const sim = loadSim(meadow, createSim(meadow, { config: { size: { tall: 30 } } }).save());
  const game = defineGame({ ...definition, config: { speed: 5, size: { wide: 6, tall: 3 }, fog: true } });
  expect(carryConfig(sim, game, [{ speed: 1 }])).toEqual({
    speed: 1,
    size: { wide: 6, tall: 30 },
    fog: true,
  });
});

test('recorded input is played without the controls that are gone', () => {
  const sim = createSim(meadow);
  const recording = record(sim);
  for (let tick = 0; tick < 3; tick++) sim.step({ go: true, stop: true });
  const again = createSim(defineGame({ ...definition, input: { go: button('KeyA') } }), {
    config: { speed: 2 },
  });
  expect([
    [...playOn(again, [{ replay: recording.replay(), lastTick: Infinity }])].length,
    again.world.sheep.first().x,
  ]).toEqual([3, 16]);
});

test.each([
  ['throws', (w) => w.fly()],
  ['leaves a NaN', (w) => (w.sheep.first().x = NaN)],
])('a run is kept up to the tick before a rule %s', (_, fault) => {
  const game = defineGame({ ...definition, update: (w) => ++w.state.steps === 130 && fault(w) });
  const sim = createSim(game);
  const recording = record(sim);
  expect(() => Array.from({ length: 300 }, () => sim.step())).toThrow();
  expect(lastSoundTick(game, recording.replay()).world.state.steps).toBe(129);
});

test('the timeline reaches back past edits, shows each tick as it was played, and can be taken over there', () => {
  const earlier = new EarlierPlay();
  let sim = createSim(meadow, { seed: 'a' });
  for (const speed of [2, 3]) {
    const recording = record(sim);
    for (let tick = 0; tick < 10; tick++) sim.step({ go: true });
    earlier.add(sim.game, recording.replay(), new Map([['baa', [sim.tick - 1]]]), sim.tick);
    sim = into(sim, defineGame({ ...definition, config: { speed } }));
  }
  const timeline = new JoinedTimeline(earlier, createTimeline(sim), (old) => into(old, sim.game));
  const place = () => [timeline.sim.world.sheep.first().x, timeline.sim.config.speed, timeline.live];
  const places = [0, 5, 20, 15].map((tick) => (timeline.seek(tick), place()));
  expect(places).toEqual([
    [10, 3, false],
    [15, 3, false],
    [40, 3, true],
    [30, 3, false],
  ]);
  expect(timeline.marks.get('baa')).toEqual([9, 19]);

  timeline.step();
  timeline.takeOver();
  timeline.sim.step({ go: true });
  expect([timeline.firstTick, timeline.lastTick, ...place()]).toEqual([0, 17, 35, 3, true]);
  expect(timeline.marks.get('baa')).toEqual([9]);
  expect(new JoinedTimeline(earlier, createTimeline(played()), (old) => old).firstTick).toBe(10);
});

test('a crash in a run that is not recorded goes back to a recent snapshot', () => {
  const sim = createSim(defineGame({ ...definition, update: (w) => w.tick > 7 && w.fly() }));
  sim.skip(5);
  const recent = sim.snapshot();
  expect(() => sim.skip(5)).toThrow('fly');
  expect(soundRun(sim, undefined, recent).tick).toBe(5);
});
