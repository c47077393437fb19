import { keepSim, visitSim } from '@tickwork/host';
import { createShop, SELL, shop } from './shop';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const YEAR = 365 * DAY;
let storage: Map<string, string>;
beforeEach(() => (storage = new Map()));

const visit = (at, options = {}, game = shop) =>
  visitSim(game, { storage, key: 'k', now: () => at, realTime: true, ...options });
const keep = (now, game = shop, options = {}) =>
  keepSim(game, { storage, key: 'k', now, realTime: true, onNotice() {}, ...options });

describe('commands never move a game ahead of the clock', () => {
  test('in visits', async () => {
    for (let at = 0; at < 1000; at += 5) expect((await visit(at, SELL)).at).toBeLessThanOrEqual(at);
    expect((await visit(1000)).sim).toMatchObject({ tick: 10, score: 200 });
  });

  test("sent to a keeper, nor when they are given again to someone else's save", async () => {
    let time = 0;
    const [keeper, other] = [await keep(() => time), await keep(() => time)];
    await other.save();
    for (; time < 1000; time += 5) keeper.send(SELL.commands);
    await keeper.save();
    expect(keeper.sim).toMatchObject({ tick: 9, score: 200 });
  });

  test('and a game that its host has stepped ahead waits for the clock', async () => {
    const keeper = await keep(() => 0);
    keeper.sim.skip(100);
    await keeper.save();
    await visit(1000);
    expect((await visit(20_000)).sim.tick).toBe(200);
  });
});

describe('a clock that is set back', () => {
  test('gives no negative time, and play goes on', async () => {
    await visit(0);
    await visit(HOUR);
    expect(await visit(-HOUR)).toMatchObject({ awayTicks: 0, sim: { tick: 36_000 } });
    expect((await visit(-HOUR + 1000)).awayTicks).toBe(10);
  });

  test.each([1, 8, 12])('by %d hours was fast, and the night after it counts', async (hours) => {
    await visit(hours * HOUR);
    await visit(0);
    expect((await visit(hours * HOUR)).awayTicks).toBe(hours * 36_000);
  });

  test.each([DAY, 30 * YEAR])('by %d ms was reset, and putting it right is no absence', async (by) => {
    await visit(0);
    await visit(-by);
    expect((await visit(-HOUR / 4)).awayTicks).toBe(0);
    expect((await visit(30 * HOUR - HOUR / 4)).awayTicks).toBe(30 * 36_000);
  });

  test('by years may be put right in two steps', async () => {
    for (const at of [0, -20 * YEAR, -YEAR / 2, -2 * DAY]) await visit(at);
    expect((await visit(1000)).sim.tick).toBe(10);
  });

  test('again and again, by two machines that disagree, adds no time', async () => {
    for (let turn = 0; turn < 10; turn++) for (const skew of [MINUTE, 0]) await visit(turn * 1000 + skew);
    expect((await visit(10_000 + MINUTE)).sim.tick).toBe(100);
  });
});

describe('an absence that a fast clock made up', () => {
  const mortal = createShop(1, { status: (w) => (w.state.minutes < 300 ? 'playing' : 'lost') });

  test('is taken back if it ended the game', async () => {
    await visit(0, SELL, mortal);
    expect((await visit(8 * HOUR, {}, mortal)).sim.status).toBe('lost');
    expect(await visit(HOUR, {}, mortal)).toMatchObject({
      awayTicks: 36_000,
      sim: { status: 'playing', score: 1, tick: 36_000 },
      notices: [{ kind: 'clockCorrected' }],
    });
  });

  test('is taken back in a running game too', async () => {
    let time = 0;
    const onReplace = jest.fn();
    const keeper = await keep(() => time, mortal, { onReplace });
    for (time of [8 * HOUR, MINUTE]) keeper.catchUp();
    expect(onReplace.mock.calls).toEqual([[keeper.sim]]);
    expect(keeper.sim).toMatchObject({ status: 'playing', tick: 600 });
  });

  test('is taken back if it was very long, unless the player has played on', async () => {
    for (const at of [0, 40 * DAY]) await visit(at);
    expect((await visit(MINUTE)).sim.tick).toBe(600);
    await visit(40 * DAY, SELL);
    expect((await visit(2 * MINUTE)).sim).toMatchObject({ tick: 40 * 864_000, score: 1 });
  });

  test('is not one after which the clock goes back a little, or to before it began', async () => {
    for (const at of [0, 8 * HOUR, 7 * HOUR]) await visit(at, {}, mortal);
    expect((await visit(-YEAR, {}, mortal)).sim.status).toBe('lost');
  });
});

describe('a long absence of a game with an update', () => {
  // Each tick takes a millisecond of a clock that only the game moves.
  const heavy = createShop(1, { update: () => jest.setSystemTime(Date.now() + 1) });
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['setTimeout'] }));
  afterEach(() => jest.useRealTimers());

  test('lets other work run during a visit', async () => {
    await visit(0, {}, heavy);
    const done = [];
    setTimeout(() => done.push('other work'));
    done.push((await visit(10_000, {}, heavy)).awayTicks);
    expect(done).toEqual(['other work', 100]);
  });

  test('can be caught up in slices, to the same state', async () => {
    let time = 0;
    const [whole, sliced] = [await keep(() => time, heavy), await keep(() => time, heavy)];
    time = 2 * MINUTE;
    whole.catchUp();
    let slices = 0;
    while (sliced.ticksDue > 0 && sliced.catchUp(0, { withinMs: 100 }) < 200) slices++;
    expect([slices > 5, sliced.sim.hash()]).toEqual([true, whole.sim.hash()]);
  });
});
