import { createSim, loadSim } from 'tickwork';
import { screenAtCell, towerDefense } from 'tickwork/towerdefense';
import { storedEntry } from '../stored';
import { until } from '../until';
import { inEveryBrowser, type Visitor } from './site';

const meadow = createSim(towerDefense, { config: { startMap: 0 } }).world;
const GRASS = [
  { x: 5, y: 3 },
  { x: 6, y: 4 },
];

const tickOf = (visitor: Visitor) => visitor.until(() => window.player?.sim.tick);
const hasTowers = (visitor: Visitor, count) =>
  visitor.until((n) => player.sim.world.towers.count === n, count);
const passes = (visitor: Visitor, tick) => visitor.until((past) => player.sim.tick > past, tick);

/** Clicks a cell with the mouse, which reaches the game as a control and not as a command. */
async function buildAt(visitor: Visitor, cell) {
  const point = await visitor.until(
    ({ x, y }) => {
      const canvas = player.element.shadowRoot.querySelector('canvas');
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = width / player.game.width;
      return [left + x * scale, top + y * scale];
    },
    screenAtCell(meadow, cell),
  );
  await visitor.tab.click(...point);
}

async function storedTowers(visitor: Visitor) {
  const { save } = JSON.parse(await visitor.run(storedEntry, ['towerdefense/save/main']));
  return loadSim(towerDefense, JSON.stringify(save)).world.towers.count;
}

/** Runs first in a page. While `window.stall` is set, a save begins and never ends, as on a very slow disk. */
function stallSaves() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...entry) {
    const keepOpen = () => window.stall && (this.count().onsuccess = keepOpen);
    window.stalled ||= Boolean(keepOpen());
    return put.apply(this, entry);
  };
}

inEveryBrowser((site) => {
  async function openMap() {
    const visitor = await site.open('towerdefense/');
    await visitor.press('Clover Meadow', 'Gatling');
    return visitor;
  }

  async function openBattle() {
    const visitor = await openMap();
    await buildAt(visitor, GRASS[0]);
    await hasTowers(visitor, 1);
    await visitor.press('Call wave 1');
    await visitor.until(() => player.sim.world.enemies.count > 0);
    return visitor;
  }

  test('a hidden tab pauses its battle and saves it', async () => {
    const visitor = await openBattle();
    await visitor.tab.hide();
    const tick = await visitor.until(() => player.getSnapshot().paused && player.sim.tick);
    await until(
      async () => JSON.parse(await visitor.run(storedEntry, ['towerdefense/save/main'])).save.tick === tick,
    );
    await visitor.tab.show();
    await visitor.sees('Paused');
    expect(await tickOf(visitor)).toBe(tick);
    await visitor.press('Continue');
    await passes(visitor, tick);
  });

  test('a reloaded battle is at its very last tick, and waits for the player', async () => {
    const visitor = await openBattle();
    await passes(visitor, (await tickOf(visitor)) + 20);
    await visitor.run(() => addEventListener('pagehide', () => (sessionStorage.hash = player.sim.hash())));
    await visitor.navigate(() => location.reload());
    await visitor.sees('Paused');
    await visitor.sees('Gatling');
    expect(await visitor.run(() => player.sim.hash())).toBe(await visitor.run(() => sessionStorage.hash));
    const tick = await tickOf(visitor);
    await visitor.press('Continue');
    await passes(visitor, tick);
  });

  test('a tower that is built with the mouse is saved at once', async () => {
    const visitor = await openMap();
    await visitor.run(() => player.on('built', () => player.pause()) && null);
    await buildAt(visitor, GRASS[0]);
    await until(async () => (await storedTowers(visitor)) === 1);
    expect(await visitor.run(() => player.getSnapshot().paused)).toBe(true);
  });

  test('a reload in the middle of a save loses nothing', async () => {
    site.beforeEachPage(stallSaves);
    const visitor = await openMap();
    await visitor.run(() => (window.stall = true));
    await buildAt(visitor, GRASS[0]);
    await hasTowers(visitor, 1);
    await visitor.until(() => window.stalled);
    await visitor.navigate(() => location.reload());
    expect(await hasTowers(visitor, 1)).toBe(true);
  });

  test('one window plays a battle, the other offers to take it, and no tower is lost', async () => {
    const first = await openBattle();
    const second = await site.open('towerdefense/');
    await second.sees('This game is open in another window');
    await hasTowers(second, 1);
    const reached = await tickOf(first);
    await passes(first, reached + 10);

    await second.press('Play here');
    await first.sees('This game is open in another window');
    await passes(second, reached + 10);
    await second.run((cell) => player.send({ type: 'build', tower: 'Gatling', ...cell }), GRASS[1]);
    await hasTowers(second, 2);

    await first.press('Play here');
    await second.sees('Play here');
    await hasTowers(first, 2);
    await until(async () => (await storedTowers(first)) === 2);
  });

  test('a waiting window tells that the other has closed, and goes on from its game', async () => {
    const first = await openBattle();
    const second = await site.open('towerdefense/');
    await second.sees('This game is open in another window');
    await first.run((cell) => player.send({ type: 'build', tower: 'Gatling', ...cell }), GRASS[1]);
    await hasTowers(first, 2);
    await first.navigate(() => location.assign('../pong/'));
    await second.sees('The other window has closed');
    await second.press('Play here');
    await passes(second, (await tickOf(second)) + 10);
    await hasTowers(second, 2);
  });

  test('a second window leaves the first in the middle of naming its pet', async () => {
    const first = await site.open('pet/');
    await first.press('Start', 'Fox');
    await first.sees('Name', 'input');
    await first.run(() => player.send({ type: 'typeName', name: 'Emb' }));
    const second = await site.open('pet/');
    await second.until(() => findShown('input', 'Name').value === 'Emb');
    await first.press('Adopt');
    await second.until(() => player.sim.world.state.pet?.name === 'Emb');
  });

  test('a page that is left in the middle of a save holds up no other, and loses nothing', async () => {
    site.beforeEachPage(stallSaves);
    const visitor = await site.open('pet/');
    await visitor.sees('Start');
    await visitor.run(() => {
      addEventListener('pagehide', () => (window.stall = false));
      window.stall = true;
      player.send({ type: 'adopt', species: 'fox', name: 'Ember' });
    });
    await visitor.until(() => window.stalled && player.sim.world.state.pet);
    await visitor.navigate(() => location.assign('../towerdefense/'));
    await visitor.press('Clover Meadow');
    await until(async () => (await storedTowers(visitor)) === 0);
    await visitor.navigate(() => history.back());
    await visitor.until(() => player.sim.world.state.pet.name === 'Ember');
    await until(async () => (await visitor.run(storedEntry, ['pet/save/main'])).includes('Ember'));
  });

  test('a page that comes back from the back/forward cache goes on from what was played meanwhile', async () => {
    site.beforeEachPage(() =>
      addEventListener('pageshow', ({ persisted }) => (window.wasCached = persisted)),
    );
    const visitor = await openBattle();
    // Chromium drops a cached page that is told of a save, as one that was saving when it was left may be.
    await until(async () => {
      await visitor.navigate(() => location.assign('../pong/'));
      await visitor.navigate(() => history.back());
      await visitor.sees('Paused');
      return visitor.run(() => window.wasCached);
    }, 'a return from the cache');

    await visitor.navigate(() => location.assign('?again'));
    await visitor.press('Continue');
    await visitor.run((cell) => player.send({ type: 'build', tower: 'Gatling', ...cell }), GRASS[1]);
    await hasTowers(visitor, 2);
    const tick = await tickOf(visitor);
    await visitor.navigate(() => history.back());
    await hasTowers(visitor, 2);
    await visitor.until((left) => player.sim.tick >= left, tick);
  });
});
