import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, defineGame, dictionaryOf, listOf, oneOf, openReplay } from '@tickwork/core';
import { diffReplay, matchGolden, script } from '@tickwork/testing';

const BEFORE = {
  config: { speed: 1 },
  state: { bag: listOf({ price: 1 }, [{}]), seen: dictionaryOf(0) },
  counter: 'coins',
  group: 'enemies',
  fields: { health: 3 },
  sparkFields: {},
  timer: 'spawn',
  control: 'fire',
  update() {},
};

/** One game, under any names. */
function build(changes = {}) {
  const { config, state, counter, group, fields, sparkFields, timer, control, update } = {
    ...BEFORE,
    ...changes,
  };
  return defineGame({
    id: 'names',
    width: 9,
    height: 9,
    config,
    state: { ...state, [counter]: 0 },
    input: { [control]: button('Space') },
    groups: { [group]: { fields }, sparks: { lifetime: 2, fields: sparkFields }, spare: {} },
    timers: { [timer]: null },
    start: (w) => void w.timers.every(25, timer),
    onTimer: { [timer]: (w) => void w[group].spawn({ vx: 1 }) },
    update(w) {
      w[group].move();
      w.state[counter]++;
      if (w.tick === 33) w.sparks.spawn();
      update(w);
    },
  });
}

const play = (game) =>
  script(game)
    .tap({ [Object.keys(game.input)[0]]: true })
    .wait(98);
const folder = mkdtempSync(join(tmpdir(), 'tickwork-golden-'));
const file = join(folder, 'run.replay.json');
const match = (changes) => () => matchGolden(play(build(changes)), file, { update: 'none' });
beforeAll(() => void matchGolden(play(build()), file, { update: 'new' }));
afterAll(() => rmSync(folder, { recursive: true }));

const added = { state: { ...BEFORE.state, combo: 0 } };
const angry = (w) => w.enemies.filter((enemy) => (enemy.mood = 'angry'));

test.each([
  ['the state field state.combo was added', added],
  ['the state field state.seen was removed', { state: { bag: BEFORE.state.bag } }],
  ['the state field state.coins was renamed to state.gold', { counter: 'gold' }],
  [
    'the state field state.bag[].worn was added',
    { state: { ...BEFORE.state, bag: listOf({ price: 1, worn: false }, [{}]) } },
  ],
  ['the sprite field enemies.glow was added', { fields: { health: 3, glow: 0 } }],
  ['the sprite field enemies.health was removed', { fields: {} }],
  ['the sprite field sparks.heat was added', { sparkFields: { heat: 0 } }],
  [
    'the sprite field enemies.mood was added, or is set for the first time',
    { fields: { health: 3, mood: oneOf('calm', 'angry') }, update: angry },
  ],
  ['the group enemies was renamed to foes', { group: 'foes' }],
  ['the timer spawn was renamed to wave', { timer: 'wave' }],
])('a golden and a diff say that all that differs is that %s', (change, changes) => {
  const text = `differs only in what is declared:\n    ${change}\n  All else agrees`;
  expect(match(changes)).toThrow(text);
  const sides = { expected: { game: build() }, actual: { game: build(changes) } };
  expect(diffReplay(play(build()).replay(), sides)?.message).toContain(text);
});

test('a change of play is not hidden behind an added field or a renamed group', () => {
  const update = (w) => void (w.tick === 55 && w.state.coins++);
  expect(match({ ...added, update })).toThrow(
    'state.combo was added\n  So does the play, by tick 60:\n    state.coins is 61, expected 60',
  );
  const moved = match({ group: 'foes', update: (w) => void (w.tick === 55 && w.foes.first().x++) });
  expect(moved).toThrow(/the group foes was added\n.*the group enemies was removed/);
  expect(moved).not.toThrow('only');
});

test("a dictionary's new key is play, and not a declaration", () => {
  expect(match({ update: (w) => void (w.state.seen.door = 1) })).toThrow(
    'state.seen.door is 1, expected nothing',
  );
});

test('an added or renamed config key and a renamed control are named', () => {
  expect(match({ config: { speed: 1, lives: 3 } })).toThrow(
    'plays as before, and differs only in what is declared:\n  the config key config.lives was added',
  );
  expect(match({ config: { pace: 1 } })).toThrow('the config key config.speed was renamed to config.pace');
  expect(match({ control: 'shoot' })).toThrow('the control fire was removed, or renamed to shoot');
});

test('whatever opens a replay names a renamed config key, as the command line does', () => {
  const open = (config) => () => openReplay(build({ config }), play(build()).replay());
  expect(open({ pace: 1, lives: 3 })).toThrow(/the config key config.speed was renamed to config.pace$/);
  expect(open({ pace: 2 })).toThrow(/config.speed was removed, or renamed to config.pace$/);
  expect(open({ speed: 1 })).not.toThrow();
});
