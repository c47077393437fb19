import { changeConfig, createSim, dictionaryOf, InputError, loadSim } from '@tickwork/core';
import { keepSim, visitSim } from '@tickwork/host';
import { BACKUP, createShop, MAIN, SELL, shop } from './shop';

let storage: Map<string, string>;
beforeEach(() => (storage = new Map()));

const visit = (game, options = {}) => visitSim(game, { storage, key: 'k', now: () => 0, ...options });

async function keep(game, options = {}) {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  return { notices, keeper: await keepSim(game, { storage, key: 'k', now: () => 0, onNotice, ...options }) };
}

test('a game goes on under a build that has gained state', async () => {
  await visit(shop, SELL);
  const { sim, notices } = await visit(createShop(2, { state: { sold: 0, minutes: 0, gems: 3 } }));
  expect([sim.world.state, notices]).toEqual([{ sold: 1, minutes: 0, gems: 3 }, []]);
});

test('a save that was set aside is offered until its import has been stored', async () => {
  await visit(createShop(2), SELL);
  await (await keep(shop)).keeper.startAnew();
  const noRoom = () => Promise.reject(new Error('No room'));
  const full = { get: (key) => storage.get(key), set: (key, text) => storage.set(key, text), swap: noRoom };
  const { keeper, notices } = await keep(createShop(2), { storage: full });
  await keeper.importSave(notices[0].text);
  expect((await keep(createShop(2))).notices).toMatchObject([{ kind: 'opensAgain' }]);
});

const fixed = createShop(2);
const throwing = createShop(3, {
  migrate() {
    throw new TypeError('A slip');
  },
});

describe.each([
  ['newer', 'a newer version of the game', shop],
  [
    'unfit',
    'state.sold',
    createShop(2, { state: { sales: 0, minutes: 0 }, score: () => 0, onCommand: { sell() {} } }),
  ],
  ['unfit', 'A slip', throwing],
])('a sound save that is %s (%s)', (kind, cause, build) => {
  let before;
  beforeEach(async () => {
    await visit(fixed, SELL);
    before = [...storage];
  });

  test('makes a visit reject with the cause, and stays', async () => {
    await expect(visit(build, SELL)).rejects.toThrow(cause);
    expect([...storage]).toEqual(before);
    expect((await visit(fixed)).sim.score).toBe(1);
  });

  test('stays too when it is the backup of a damaged one', async () => {
    storage.set(MAIN, '{"cut');
    await expect(visit(build)).rejects.toThrow(cause);
    expect(storage.get(BACKUP)).toBe(before[0][1]);
  });

  test('is not replaced by anything that a keeper does unasked', async () => {
    const { keeper, notices } = await keep(build);
    keeper.send(SELL.commands);
    await keeper.save();
    await keeper.replace(createSim(build));
    keeper.saveAtClosing();
    expect(notices).toMatchObject([{ kind, problem: expect.stringContaining(cause) }]);
    expect([keeper.blocked, [...storage]]).toEqual([true, before]);
  });

  test('is kept when the player starts anew, and offered once by a build that opens it', async () => {
    const blocked = await keep(build);
    await blocked.keeper.startAnew();
    expect([blocked.keeper.blocked, (await keep(build)).notices]).toEqual([false, []]);
    const corrected = createShop(3, {
      migrate: (stored) => (stored.state = { sold: stored.state.sold ?? 0, minutes: 0 }),
    });
    const { keeper, notices } = await keep(corrected);
    await keeper.importSave(notices.find((notice) => notice.kind === 'opensAgain').text);
    expect([keeper.sim.score, (await keep(corrected)).notices]).toEqual([1, []]);
  });
});

test('a running game stops saving when a build of the same version stores what it cannot open', async () => {
  const { keeper, notices } = await keep(shop);
  await keeper.save();
  await visit(createShop(1, { state: { sold: 0, minutes: 0, gems: 3 } }));
  const before = [...storage];
  await keeper.save();
  expect([notices.map(({ kind }) => kind), [...storage]]).toEqual([['outdated'], before]);
});

test("state that cannot be saved is the game's fault, and the last save stays", async () => {
  const { keeper, notices } = await keep(shop);
  await keeper.save();
  const before = [...storage];
  keeper.sim.arrange((w) => (w.state.sold = NaN));
  await keeper.save();
  keeper.saveAtClosing();
  expect(notices).toMatchObject([{ kind: 'unsavable', error: { message: 'state.sold is NaN' } }]);
  expect([...storage]).toEqual(before);
});

describe('retuned defaults', () => {
  const tuned = (by, changes = {}) =>
    createShop(1, {
      config: { price: by, rent: { day: by, night: by }, stock: dictionaryOf(0, { tea: by }) },
      ...changes,
    });
  const configOf = async (game, options?) => (await visit(game, options)).sim.config;

  test('reach a kept game, but for what its host set, even to the old default', async () => {
    await visit(tuned(1), { config: { rent: { day: 1 }, stock: { jam: 7 } } });
    for (const by of [2, 3])
      expect(await configOf(tuned(by), { config: { price: 9 } })).toEqual({
        price: by,
        rent: { day: 1, night: by },
        stock: { jam: 7, tea: by },
      });
  });

  test('reach a setting that was added after the game began', async () => {
    await visit(shop);
    await visit(tuned(1));
    expect((await configOf(tuned(2))).rent).toEqual({ day: 2, night: 2 });
  });

  test('reach a game that was handed to a keeper, and not one that loadSim opens', async () => {
    const game = tuned(1);
    const sim = createSim(game, { config: changeConfig(game, { price: 1 }, { rent: { day: 5 } }) });
    await (await keep(game, { sim })).keeper.save();
    expect((await keep(tuned(2))).keeper.sim.config).toMatchObject({ price: 1, rent: { day: 5, night: 2 } });
    expect(loadSim(tuned(2), sim.save()).config).toEqual(sim.config);
  });

  test('wait for as long as checkLoaded refuses them', async () => {
    const picky = tuned(2, {
      checkLoaded({ config, state }) {
        if (config.price === 2 && state.sold === 0) throw new InputError('too early');
      },
    });
    await visit(tuned(1));
    expect([(await configOf(picky, SELL)).price, (await configOf(picky)).price]).toEqual([1, 2]);
  });

  test('reach the run that follows one which had to keep its own', async () => {
    const picky = tuned(2, {
      checkLoaded({ config, state }) {
        if (config.price === 2 && state.sold > 0) throw new InputError('too late');
      },
    });
    await visit(tuned(1), SELL);
    const { keeper } = await keep(picky);
    await keeper.replace(createSim(picky, { config: keeper.sim.config }));
    expect((await configOf(picky)).price).toBe(2);
  });

  test("leave the host's setting alone when a migration renames it", async () => {
    await visit(shop, { config: { price: 5 } });
    const migrate = (stored) => (stored.config = { cost: stored.config.price });
    expect(await configOf(createShop(2, { config: { cost: 1 }, migrate }))).toEqual({ cost: 5 });
  });
});
