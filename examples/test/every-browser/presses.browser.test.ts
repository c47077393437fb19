import { inEveryBrowser } from './site';

inEveryBrowser((site) => {
  test('a double click buys one upgrade, types two letters each time, and does nothing on the next screen', async () => {
    // The animation that times a double click is held, so that a slow machine makes no difference.
    site.beforeEachPage(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        return (animation.pause(), animation);
      };
    });
    const visitor = await site.open('test/fixture/');
    await visitor.until(() => Boolean((window.player = mount(arcade, '#game'))));
    // Only now and then does a frame fall between a second press and its release.
    for (const label of ['Upgrade', ...Array(10).fill('A'), 'Play']) {
      const [x, y] = await visitor.until((label) => {
        const { left, top } = findShown('button', label).getBoundingClientRect();
        return [left + 40, top + 40];
      }, label);
      await visitor.tab.click(x, y);
      await visitor.tab.click(x, y);
      const tick = await visitor.run(() => player.sim.tick);
      await visitor.until((tick) => player.sim.tick > tick + 30, tick);
    }
    expect(await visitor.run(() => player.sim.inspect().state)).toMatchObject({
      level: 2,
      letters: 20,
      games: 1,
      shots: 0,
    });
  });
});
