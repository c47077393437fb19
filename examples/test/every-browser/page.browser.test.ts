import { inEveryBrowser } from './site';

inEveryBrowser((site) => {
  test("a page's buttons stand right under its heading, beside the game", async () => {
    const visitor = await site.open('towerdefense/');
    await visitor.sees('Inspector');
    const gap = await visitor.run(() => {
      const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
      return boxOf('aside').top - boxOf('header > :last-child').bottom;
    });
    expect(gap).toBeLessThan(40);
  });

  test('a game fills the window without full screen, expands into it, and goes back', async () => {
    const visitor = await site.open('test/fixture/');
    await visitor.until(() => {
      const game = defineGame({ ...probe, expandsTo: { width: 4000, height: 4000 } });
      return Boolean((window.player = mount(game, '#game', { fillWindow: true })));
    });
    await visitor.press('Pay');
    await visitor.until(() => {
      const { width, height } = player.element.shadowRoot.querySelector('.screen').getBoundingClientRect();
      return Math.abs(width - innerWidth) < 1 && Math.abs(height + 44 - innerHeight) < 1;
    });
    await visitor.press('Back to the page');
    expect(await visitor.until(() => player.getSnapshot().paused)).toBe(true);
  });

  test("sound starts with the player's first click", async () => {
    site.beforeEachPage(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.heardWhile = this.context.state;
        start.apply(this, when);
      };
    });
    const visitor = await site.open('test/fixture/');
    await visitor.until(() => Boolean(mount(probe, '#game')));
    await visitor.press('Pay');
    expect(await visitor.until(() => (findShown('button', 'Shoot').click(), window.heardWhile))).toBe(
      'running',
    );
  });
});
