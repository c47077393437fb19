import { autoplay, createSim, defineGame, dictionaryOf, openReplay, record } from '@tickwork/core';
import { keepSim, openProfile } from '@tickwork/host';
import { SharedStorage } from './persistence/shop';

const dice = (changes = {}) =>
  defineGame({
    id: 'dice',
    width: 10,
    height: 10,
    profile: { best: 0, rolls: 0, faces: dictionaryOf(0) },
    commands: { roll: { face: 0 }, again: {} },
    events: { rolled: { face: 0 }, started: {} },
    onCommand: { roll: (w, { face }) => w.emit('rolled', { face }), again: (w) => w.emit('started') },
    records: {
      rolled(profile, { face }) {
        profile.best = Math.max(profile.best, face);
        profile.rolls++;
      },
    },
    runStarts: 'started',
    view: (_, draw) => draw.text(`Best ${draw.profile.best}`, 0, 0),
    bot: () => () => roll(6),
    ...changes,
  });
const game = dice();
const roll = (face) => ({ commands: [{ type: 'roll' as const, face }] });
const AGAIN = { commands: [{ type: 'again' as const }] };
const ENTRY = 'dice/profile/k';

let shared: SharedStorage;
beforeEach(() => (shared = new SharedStorage()));

async function open(build = game, sim = createSim(build)) {
  const errors = [];
  const profile = openProfile(build, {
    storage: shared.connect(),
    key: 'k',
    onError: (error) => errors.push(error),
  });
  profile.follow(sim);
  await profile.settled;
  const play = (face) => (sim.step(roll(face)), profile.settled);
  return { profile, sim, errors, play };
}

const stored = async (build = game) => (await open(build)).profile.value;

test('a record outlives its run, and reaches the view but no hash', async () => {
  const { play, sim } = await open();
  await play(4);
  const textOf = (scene) => scene.layers[0].items[0].text;
  expect([textOf(sim.scene()), textOf(sim.scene({ profile: await stored() }))]).toEqual(['Best 0', 'Best 4']);
  const plain = createSim(dice({ profile: {}, records: {} }));
  plain.step(roll(4));
  expect(sim.hash()).toBe(plain.hash());
});

test('what several hosts record at once all counts, once', async () => {
  const hosts = [await open(), await open(), await open()];
  await Promise.all([5, 2, 3, 1, 1, 4].map((face, turn) => hosts[turn % 3].play(face)));
  expect(await stored()).toMatchObject({ best: 5, rolls: 6 });
});

describe('no record is set', () => {
  test.each([
    ['by a bot', (sim) => autoplay(sim, 3)],
    ['after a rewind', (sim) => sim.restore(sim.snapshot())],
  ])('%s, until a new run starts', async (_, assist) => {
    const { play, sim, profile } = await open();
    assist(sim);
    await play(5);
    expect(profile.value.rolls).toBe(0);
    sim.step(AGAIN);
    await play(2);
    expect(await stored()).toMatchObject({ best: 2, rolls: 1 });
  });

  test('by a replay', async () => {
    const sim = createSim(game);
    const recording = record(sim);
    for (const input of [AGAIN, roll(6)]) sim.step(input);
    const reader = openReplay(game, recording.replay());
    const { profile } = await open(game, reader.sim);
    reader.step(2);
    expect(profile.value.rolls).toBe(0);
  });

  test("by a bot's run that was saved and loaded", async () => {
    const keep = () => keepSim(game, { storage: shared.connect(), key: 'k', now: () => 0, onNotice() {} });
    const keeper = await keep();
    autoplay(keeper.sim, 1);
    await keeper.save();
    await (await open(game, (await keep()).sim)).play(6);
    expect((await stored()).rolls).toBe(0);
  });
});

describe('under another build', () => {
  beforeEach(async () => (await open()).play(4));

  test('an addition takes its default, and a rename goes through migrateProfile', async () => {
    expect(await stored(dice({ profile: { ...game.profile, hints: true } }))).toMatchObject({
      best: 4,
      hints: true,
    });
    const renamed = dice({
      version: 2,
      profile: { top: 0 },
      migrateProfile(values) {
        values.top = values.best;
        for (const key of ['best', 'rolls', 'faces']) delete values[key];
      },
    });
    expect(await stored(renamed)).toEqual({ top: 4 });
  });

  test.each([
    ['profile.faces', game, dice({ profile: { best: 0, rolls: 0 } })],
    ['a newer version', dice({ version: 2 }), game],
  ])('one that cannot be opened is never replaced: %s', async (cause, writer, reader) => {
    await (await open(writer)).play(1);
    const before = [...shared.entries];
    const { play, profile, errors } = await open(reader);
    await play(2);
    expect([profile.value.best, errors[0].message, [...shared.entries]]).toEqual([
      2,
      expect.stringContaining(cause),
      before,
    ]);
  });
});

test('a damaged profile is set aside, and its backup is used', async () => {
  await (await open()).play(4);
  const damaged = shared.entries.get(ENTRY).replace('"best":4', '"best":9');
  shared.entries.set(ENTRY, damaged);
  expect([(await stored()).best, shared.setAside]).toEqual([4, [damaged]]);
});

test('a damaged profile gives way to its backup also when storage is full, and is not written over', async () => {
  await (await open()).play(4);
  shared.entries.set(ENTRY, 'damaged');
  shared.fails = (method) => method === 'set';
  const { play, profile } = await open();
  await play(1);
  expect([profile.value.best, shared.entries.get(ENTRY)]).toEqual([4, 'damaged']);
});

test('a profile that was stored reports no error for want of its backup', async () => {
  const { play, errors } = await open();
  shared.fails = (method, key) => method === 'set' && key.includes('backup');
  await play(6);
  expect([errors, (await stored()).best]).toEqual([[], 6]);
});

test('what is recorded while storage fails is stored once it works', async () => {
  const { play, errors } = await open();
  shared.fails = () => true;
  await play(6);
  shared.fails = () => false;
  await play(1);
  expect([errors.length, await stored()]).toMatchObject([1, { best: 6, rolls: 2 }]);
});

test('a change that cannot be stored names its field at once, and spoils nothing', async () => {
  const { profile, play } = await open();
  expect(() => profile.update((values) => values.faces.six++)).toThrow('profile.faces.six is NaN');
  await play(3);
  expect(await stored()).toEqual({ best: 3, rolls: 1, faces: {} });
});

test('a record counts once though the answer to its write is lost', async () => {
  const { play } = await open();
  shared.losesAnswers = true;
  await play(6);
  shared.losesAnswers = false;
  await play(1);
  expect((await stored()).rolls).toBe(2);
});
