import fc from 'fast-check';
import { visitSim } from '@tickwork/host';
import { BACKUP, createShop, MAIN, SELL, SharedStorage, shop } from './shop';

const HOUR = 3_600_000;
let shared: SharedStorage;
beforeEach(() => (shared = new SharedStorage()));

const visit = (at = 0, options = {}, game = shop) =>
  visitSim(game, { storage: shared.connect(), key: 'k', now: () => at, realTime: true, ...options });
const kinds = ({ notices }) => notices.map(({ kind }) => kind);

describe('time', () => {
  test('a real-time game catches up, with the wall time of each event', async () => {
    await visit(1000);
    const { awayTicks, events } = await visit(151_000);
    expect(awayTicks).toBe(1500);
    expect(events).toEqual([
      { name: 'minute', payload: { count: 1 }, at: 61_000 },
      { name: 'minute', payload: { count: 2 }, at: 121_000 },
    ]);
  });

  test('any other game waits where it was left', async () => {
    await visit(0, { realTime: false, ...SELL });
    expect((await visit(HOUR, { realTime: false })).sim).toMatchObject({ tick: 1, score: 1 });
  });

  test('however often it is visited, no time is lost or gained', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(250), { maxLength: 12 }), async (gaps) => {
        shared = new SharedStorage();
        let at = 1_900_000_000_123;
        await visit(at);
        for (const gap of gaps) await visit((at += gap), gap > 200 ? SELL : {});
        expect((await visit(1_900_000_060_123)).sim.tick).toBe(600);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('a clock that gives no number is refused', async () => {
    await expect(visit(NaN)).rejects.toThrow('now()');
  });
});

describe('visits at the same time all count', () => {
  test('on a plain Map', async () => {
    const storage = new Map();
    await Promise.all(Array.from({ length: 30 }, () => visit(0, { storage, ...SELL })));
    expect((await visit(0, { storage })).sim.score).toBe(30);
  });

  test('from several processes', async () => {
    await Promise.all(Array.from({ length: 12 }, () => visit(0, SELL)));
    expect((await visit()).sim.score).toBe(12);
  });
});

test('no key reaches the entries of another', async () => {
  for (const key of ['k', '../backup/k', 'k/', '__proto__'])
    expect((await visit(0, { key, ...SELL })).sim.score).toBe(1);
  await expect(visit(0, { key: undefined })).rejects.toThrow('key: found nothing');
});

describe('a damaged save', () => {
  const damages = {
    empty: () => '',
    'cut off': (text) => text.slice(0, 200),
    'not a save': () => 'null',
    'with a changed time': (text) => text.replace('"savedAt":', '"savedAt":-9'),
    'with a changed version': (text) => text.replace('"gameVersion":1', '"gameVersion":7'),
    'with a changed value': (text) => text.replace('"sold":1', '"sold":7'),
  };

  test.each(Object.entries(damages))('%s: is set aside, and the last good one is used', async (_, damage) => {
    await visit(0, SELL);
    const damaged = damage(shared.entries.get(MAIN));
    shared.entries.set(MAIN, damaged);
    const result = await visit();
    expect([result.sim.score, kinds(result)]).toEqual([1, ['damaged', 'restored']]);
    expect(kinds(await visit())).toEqual([]);
    expect(shared.setAside).toEqual([damaged]);
  });

  test('with no good one, a new game starts, and nothing is destroyed then or later', async () => {
    for (const round of [1, 2]) {
      shared.entries.set(MAIN, `main ${round}`).set(BACKUP, `backup ${round}`);
      expect((await visit()).sim.tick).toBe(0);
    }
    expect(shared.setAside).toEqual(['main 1', 'backup 1', 'main 2', 'backup 2']);
  });

  test('stays where it is while there is no room to set it aside', async () => {
    shared.entries.set(MAIN, '{"cut');
    shared.fails = (method) => method === 'set';
    await expect(visit()).rejects.toThrow('No room');
    expect([...shared.entries]).toEqual([[MAIN, '{"cut']]);
  });
});

test('a save from an older version opens, and a lost one comes back from its backup', async () => {
  await visit(0, SELL);
  shared.entries.delete(MAIN);
  const result = await visit(0, {}, createShop(2));
  expect([result.sim.score, kinds(result)]).toEqual([1, ['restored']]);
});

test('a visit that rejects has changed nothing, and one that has saved does not reject', async () => {
  await visit(0, SELL);
  const before = [...shared.entries];
  await expect(visit(HOUR, { commands: [{ type: 'steal' }] })).rejects.toThrow('steal');
  for (const failing of ['get', 'swap']) {
    shared.fails = (method) => method === failing;
    await expect(visit(HOUR, SELL)).rejects.toThrow('No room');
  }
  expect([...shared.entries]).toEqual(before);
  shared.fails = (_, key) => key === BACKUP;
  expect((await visit(HOUR, SELL)).sim.score).toBe(2);
});

test('storage whose swap never succeeds is an error, not a hang', async () => {
  await expect(visit(0, { storage: { ...shared.connect(), swap: () => false } })).rejects.toThrow(
    'refused to swap',
  );
});
