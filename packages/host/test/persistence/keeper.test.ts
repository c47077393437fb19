import fc from 'fast-check';
import { createSim, loadSim } from '@tickwork/core';
import { keepSim } from '@tickwork/host';
import { createShop, MAIN, SELL, SharedStorage, shop } from './shop';

let shared: SharedStorage;
let time: number;
beforeEach(() => {
  shared = new SharedStorage();
  time = 0;
});

async function open(options = {}, game = shop) {
  const notices = [];
  const keeper = await keepSim(game, {
    storage: shared.connect(),
    key: 'k',
    now: () => time,
    realTime: true,
    onNotice: ({ kind }) => notices.push(kind),
    ...options,
  });
  const sell = () => {
    keeper.catchUp();
    keeper.sim.step(SELL);
    keeper.acted(SELL);
    return keeper.save();
  };
  return { keeper, notices, sell };
}

const savedScore = async () => (await open()).keeper.sim.score;

test('a game is new at first, and then loaded and brought up to the present', async () => {
  const first = await open();
  expect(first.keeper.loaded).toBe(false);
  await first.sell();
  time = 60_000;
  const { keeper } = await open();
  expect([keeper.loaded, keeper.ticksDue, keeper.catchUp(), keeper.sim.tick]).toEqual([true, 599, 599, 600]);
});

test('however the actions and saves of three hosts interleave, each action counts once', async () => {
  const moves = fc.array(fc.record({ host: fc.nat(2), acts: fc.boolean(), turns: fc.nat(25) }), {
    maxLength: 20,
  });
  await fc.assert(
    fc.asyncProperty(moves, async (plan) => {
      shared = new SharedStorage();
      const hosts = [await open(), await open(), await open()];
      for (const { host, acts, turns } of plan) {
        time += 70;
        void (acts ? hosts[host].sell() : hosts[host].keeper.save());
        for (let turn = 0; turn < turns; turn++) await Promise.resolve();
      }
      await Promise.all(hosts.map(({ keeper }) => keeper.save()));
      expect(await savedScore()).toBe(plan.filter(({ acts }) => acts).length);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('a host that watches the storage follows the others', async () => {
  let changed;
  const replaced = new Promise((resolve) => {
    const storage = { ...shared.connect(), watch: (_, listener) => ((changed = listener), () => {}) };
    void open({ storage, onReplace: resolve });
  });
  await (await open()).sell();
  changed();
  expect(await replaced).toMatchObject({ score: 1 });
});

describe('storage that fails', () => {
  test('is reported once, the game goes on, and all is saved when it works again', async () => {
    const { sell, notices } = await open();
    shared.fails = () => true;
    await sell();
    await sell();
    shared.fails = () => false;
    await sell();
    expect([notices, await savedScore()]).toEqual([['notSaving', 'savingAgain'], 3]);
  });

  test('at the start never lets the stand-in game overwrite the real one', async () => {
    await (await open({ config: { price: 100 } })).sell();
    shared.fails = () => true;
    const { keeper, sell } = await open();
    await sell();
    expect(keeper.sim.score).toBe(1);
    shared.fails = () => false;
    await keeper.save();
    expect([keeper.sim.score, await savedScore()]).toEqual([100, 100]);
    expect(shared.entries.get('shop/replaced/k')).toContain('"sold":1}');
  });

  test.each([
    ['is restarted', (keeper) => keeper.replace(createSim(shop))],
    ['cannot be set aside', (keeper) => ((shared.fails = (method) => method === 'set'), keeper.save())],
  ])('at the start leaves the real game safe from a stand-in that %s', async (_, meanwhile) => {
    await (await open()).sell();
    shared.fails = () => true;
    const { keeper } = await open();
    await meanwhile(keeper);
    shared.fails = () => false;
    await keeper.save();
    expect([keeper.sim.score, await savedScore()]).toEqual([1, 1]);
  });

  test('at the start still lets an import be undone, back to the real game', async () => {
    await (await open()).sell();
    shared.fails = () => true;
    const { keeper } = await open();
    await keeper.importSave(createSim(shop).save());
    shared.fails = () => false;
    await keeper.save();
    expect(await savedScore()).toBe(0);
    await (await open()).keeper.undoImport();
    expect(await savedScore()).toBe(1);
  });

  test('to answer a write that has landed makes no action count twice', async () => {
    const { keeper, sell } = await open();
    shared.losesAnswers = true;
    await sell();
    await sell();
    shared.losesAnswers = false;
    await sell();
    expect([keeper.sim.score, await savedScore()]).toEqual([3, 3]);
  });

  test('to set a damaged save aside leaves it in place, and still uses the last good one', async () => {
    await (await open()).sell();
    shared.entries.set(MAIN, '{"cut');
    shared.fails = (method) => method === 'set';
    const { keeper, sell, notices } = await open();
    await sell();
    expect([keeper.sim.score, shared.entries.get(MAIN)]).toEqual([2, '{"cut']);
    expect(notices).toEqual(['damaged', 'restored', 'notSaving']);
  });
});

test('a save that is damaged or cleared under a running game is replaced by that game', async () => {
  const { sell } = await open();
  await sell();
  shared.entries.set(MAIN, 'scribble');
  await sell();
  expect(shared.setAside).toEqual(['scribble']);
  shared.entries.clear();
  await sell();
  expect(await savedScore()).toBe(3);
});

test("an action that throws in someone else's game leaves their save alone", async () => {
  const sellOnce = (w) => expect(w.state.sold++).toBeLessThan(2);
  const { sell, notices, keeper } = await open({}, createShop(1, { onCommand: { sell: sellOnce } }));
  const other = await open();
  await other.sell();
  await other.sell();
  await sell();
  await keeper.save();
  expect([notices, await savedScore()]).toEqual([['unsavable'], 2]);
});

test('an old version that is still running leaves the save of a newer one alone', async () => {
  const old = await open();
  await old.sell();
  await (await open({}, createShop(2))).sell();
  const before = [...shared.entries];
  await old.sell();
  old.keeper.saveAtClosing();
  await old.keeper.save();
  expect([old.notices, [...shared.entries]]).toEqual([['outdated'], before]);
});

describe('what is left at closing', () => {
  async function close() {
    const { keeper, sell } = await open();
    await sell();
    keeper.sim.step(SELL);
    keeper.saveAtClosing();
  }

  test('is what the next start goes on from, once', async () => {
    await close();
    await (await open()).sell();
    expect(await savedScore()).toBe(3);
  });

  test('never takes the place of what another host has saved', async () => {
    const stale = await open();
    await stale.sell();
    await (await open()).sell();
    stale.keeper.saveAtClosing();
    expect(await savedScore()).toBe(2);
  });
});

describe('importing', () => {
  test('goes on from an export, as of its time, and keeps the game that it replaces', async () => {
    const { keeper, sell } = await open();
    await sell();
    const exported = keeper.exportSave();
    await sell();
    time = 60_000;
    await keeper.importSave(
      `\uFEFF\r\n${JSON.stringify(JSON.parse(exported), null, 2).replaceAll('\n', '  \r\n')}`,
    );
    keeper.catchUp();
    expect([keeper.sim.tick, await savedScore()]).toEqual([600, 1]);
    expect(shared.entries.get('shop/replaced/k')).toContain('"sold":2}');
  });

  test('takes a plain save too, and wins over a save made meanwhile', async () => {
    const { keeper } = await open();
    await (await open()).sell();
    const sim = createSim(shop, { config: { price: 9 } });
    sim.step(SELL);
    await keeper.importSave(sim.save());
    expect([keeper.sim.hash(), await savedScore()]).toEqual([loadSim(shop, sim.save()).hash(), 9]);
    expect(shared.entries.get('shop/replaced/k')).toContain('"sold":1}');
  });

  test('refuses anything else with an InputError, and changes nothing', async () => {
    const { keeper, sell } = await open();
    await sell();
    const [text, { sim }] = [keeper.exportSave(), keeper];
    fc.assert(
      fc.property(fc.nat(text.length - 2), fc.constantFrom('', '"', '[', 'x'), (at, patch) => {
        const cut = text.slice(0, at) + patch;
        expect(() => keeper.importSave(cut)).toThrow(expect.objectContaining({ name: 'InputError' }));
      }),
      { seed: 3, numRuns: 100 },
    );
    expect(keeper.sim).toBe(sim);
  });
});
