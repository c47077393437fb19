import { verifyReplay } from 'tickwork';
import { serveRooms } from 'tickwork/node';
import { crew } from '../fixture/crew';
import { until } from '../until';
import { inEveryBrowser, type Visitor } from './site';

const PAGE = 'test/fixture/';

async function mounted(visitor: Visitor) {
  await visitor.until(() => Boolean(window.loadOnline));
  await visitor.run(async () => (await loadOnline()).mountOnline());
  // These buttons come once storage is open, and move those below them.
  await visitor.sees('Export save');
  return visitor;
}

const tap = (visitor: Visitor, code: string) =>
  visitor.run((code) => {
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  }, code);

const seesScreenOf = (visitor: Visitor, seat: number | string) =>
  visitor.until((seat) => told.screen === `Screen of ${seat}`, seat);

inEveryBrowser((site) => {
  /** Opens a room, and gives its first player and the path of its link. */
  async function invite(before?: (host: Visitor) => Promise<void>) {
    const served = serveRooms(crew, { server: site.server });
    const host = await mounted(await site.open(PAGE));
    await before?.(host);
    await host.press('Play online');
    await seesScreenOf(host, 0);
    const link = await host.run(() => findShown('input', 'Invitation link').value);
    return { host, room: served.rooms[0], path: PAGE + new URL(link).hash };
  }

  test('a match against Chromium ends on one hash, with each event heard once', async () => {
    const { host, room, path } = await invite();
    const guest = await mounted(await site.open(path, { inChromium: true }));
    await seesScreenOf(guest, 1);
    await host.sees('Player 2', 'li');
    for (const visitor of [host, guest])
      await visitor.run(() => void ((window.match = player.sim), player.setBot(true)));
    await until(() => room.sim.score >= 40);
    room.close('That was the match.');

    for (const visitor of [host, guest]) {
      await visitor.sees('That was the match.');
      const end = await visitor.run(() => [match.tick, match.hash(), told.shots]);
      expect(end).toEqual([room.sim.tick, room.sim.hash(), room.sim.score]);
    }
    expect(verifyReplay(crew, room.replay())).toMatchObject({ ok: true });
  });

  test('a reload keeps the seat, a copy of the tab does not take it, and a hidden tab catches up', async () => {
    const { host, room, path } = await invite();
    const guest = await mounted(await site.open(path));
    await seesScreenOf(guest, 1);
    await host.navigate(() => location.reload());
    await seesScreenOf(await mounted(host), 0);

    const copy = await site.open(path);
    await copy.run(
      (stored) => void Object.assign(sessionStorage, stored),
      await host.run(() => ({ ...sessionStorage })),
    );
    await (await mounted(copy)).sees('Every seat is taken, so you are watching.');

    await host.tab.hide();
    await tap(guest, 'Space');
    await guest.until(() => told.shots === 1);
    await host.tab.show();
    await host.until(() => told.shots === 1);
    await tap(host, 'Space');
    await until(() => room.sim.score === 2);
  });

  test('the link gives a new tab the seat of one that has gone', async () => {
    const { host, path } = await invite();
    await host.navigate(() => (location.href = '?elsewhere'));
    await seesScreenOf(await mounted(await site.open(path)), 0);
  });

  test("nothing on the page moves a match, and leaving it brings the player's own game back", async () => {
    const { host, room } = await invite(async (host) => {
      await host.until(() => player.sim.tick > 0);
      await host.run(async () => void player.use((await loadInspector()).inspector()));
      await tap(host, 'Space');
      await host.until(() => player.sim.score === 1);
    });
    await host.sees('The room keeps the time');
    await tap(host, 'KeyP');
    await expect(host.run(() => player.restart())).rejects.toThrow('Leave the online match first');
    for (const shots of [2, 3]) {
      await tap(host, 'Space');
      await host.until((shots) => player.profile.value.shots === shots, shots);
    }

    await host.press('Leave');
    await until(() => room.sim.seats.length === 0 || room.players.length === 0);
    await host.sees('Take over');
    expect(await host.run(() => [player.sim.score, location.hash])).toEqual([1, '']);
    await host.navigate(() => location.reload());
    await (await mounted(host)).until(() => player.sim.score === 1);
  });

  test('a site with no rooms, a damaged link and a room that has ended are each put in plain words', async () => {
    const visitor = await mounted(await site.open(`${PAGE}#room=12`));
    await visitor.sees('This invitation is damaged');
    await visitor.press('Play online');
    await visitor.sees('This site has no server for online play');
    await visitor.run(() => (location.hash = `room=${'0'.repeat(32)}`));
    await visitor.sees('The room did not answer');
    serveRooms(crew, { server: site.server });
    await visitor.press('Try again');
    await visitor.sees('This room has ended');
  });
});
