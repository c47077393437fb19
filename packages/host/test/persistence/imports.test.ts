import { createSim } from '@tickwork/core';
import { keepSim } from '@tickwork/host';
import { MAIN, SELL, SharedStorage, shop } from './shop';

let shared: SharedStorage;
beforeEach(() => void (shared = new SharedStorage()));

const open = () => keepSim(shop, { storage: shared.connect(), key: 'k', now: () => 0, onNotice: () => {} });

function saveWith(sales) {
  const sim = createSim(shop);
  for (let sale = 0; sale < sales; sale++) sim.step(SELL);
  return sim.save();
}

async function openWithOneSale() {
  const keeper = await open();
  keeper.send(SELL.commands);
  await keeper.save();
  return keeper;
}

test('imports are undone one by one, in later visits', async () => {
  const keeper = await openWithOneSale();
  await Promise.all([keeper.importSave(saveWith(5)), keeper.importSave(saveWith(9))]);
  for (const sold of [5, 1]) {
    await (await open()).undoImport();
    expect((await open()).sim.score).toBe(sold);
  }
  expect((await open()).canUndoImport).toBe(false);
});

test('an import is undone while storage fails', async () => {
  const keeper = await openWithOneSale();
  shared.fails = () => true;
  await keeper.importSave(saveWith(5));
  await keeper.undoImport();
  shared.fails = () => false;
  await keeper.save();
  expect(await open()).toMatchObject({ sim: { score: 1 }, canUndoImport: false });
});

test('an import is not stored, even at closing, before the game that it replaces is', async () => {
  const keeper = await openWithOneSale();
  shared.fails = (method, key) => method === 'set' && key.includes('/imports/');
  await keeper.importSave(saveWith(5));
  keeper.saveAtClosing();
  expect((await open()).sim.score).toBe(1);
});

test('an undo that is not stored can be made again', async () => {
  const keeper = await openWithOneSale();
  await keeper.importSave(saveWith(5));
  shared.fails = (method, key) => method === 'swap' && key === MAIN;
  await keeper.undoImport();
  expect(await open()).toMatchObject({ sim: { score: 5 }, canUndoImport: true });
});

test('a keeper that reopens goes on from what another left at closing, with each action once', async () => {
  const first = await openWithOneSale();
  first.send(SELL.commands);
  first.saveAtClosing();
  const { sim } = first;
  await first.reopen();
  expect(first.sim).toBe(sim);

  const second = await open();
  second.send(SELL.commands);
  second.saveAtClosing();
  await first.reopen();
  expect(first.sim.score).toBe(3);
});
