import { afterTicks, button, fingers, holdDoubleClickTime, middleOf } from './gestures';
import { useBrowser } from './harness';
import { after, openProbe } from './probe-page';

const site = useBrowser();

async function openArcade(options = {}, open = {}) {
  const page = await openProbe(site, {}, open);
  await page.evaluate(async (options) => {
    player.unmount();
    window.player = mount(arcade, '#game', options);
    await layOut();
    runFrames(1);
  }, options);
  return { page, wait: await holdDoubleClickTime(page) };
}

const send = (page, type) => page.evaluate((type) => (player.send({ type }), runFrames(2)), type);

describe.each([
  ['click', {}, (page, { x, y }) => page.mouse.click(x, y)],
  ['tap', { phone: true }, (page, { x, y }) => page.touchscreen.tap(x, y)],
])('a double %s', (_, open, press) => {
  /** The second press comes before the game has seen the first, or after. */
  describe.each([0, 5])('with %s frames between', (frames) => {
    async function twice(label) {
      const { page, wait } = await openArcade({ fillWindow: false }, open);
      const at = await middleOf(button(page, label));
      await press(page, at);
      await after(page, frames);
      await press(page, { x: at.x + 3, y: at.y - 3 });
      await page.waitForFunction(() => !player.element.shadowRoot.querySelector(':active'), null, {
        polling: 20,
      });
      return { page, wait, at, state: await after(page, 5) };
    }

    test('does nothing on the next screen', async () => {
      expect((await twice('Play')).state).toMatchObject({ games: 1, shots: 0 });
    });

    test('buys one upgrade, and a later press buys another', async () => {
      const { page, wait, at, state } = await twice('Upgrade 1');
      expect(state.level).toBe(2);
      await wait();
      await press(page, at);
      expect((await after(page, 2)).level).toBe(3);
    });

    test('types a double letter', async () => {
      expect((await twice('A')).state.letters).toBe(2);
    });
  });
});

test('Enter, held on a button, presses it once', async () => {
  const { page } = await openArcade();
  await button(page, 'A').focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  expect((await after(page, 3)).letters).toBe(1);
});

test('a right click works a control that is bound to it, over a button too, and opens no menu', async () => {
  const page = await openProbe(site, { bindings: { fire: { keys: ['MouseRight'] } } });
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.prevented = event.defaultPrevented)),
  );
  await button(page, 'Pay').click({ button: 'right' });
  expect(await after(page, 3)).toMatchObject({ shots: 1, coins: 0, presses: 0 });
  expect(await page.evaluate(() => prevented)).toBe(true);
});

test("a game's hints name the keys as now bound, on the device last used", async () => {
  const { page } = await openArcade({}, { phone: true });
  const hint = () =>
    page.evaluate(() => {
      let text;
      const remove = player.use(() => ({ afterDraw: ({ layers }) => (text = layers.at(-1).items[0].text) }));
      return (runFrames(1), remove(), text);
    });
  expect(await hint()).toBe('Fire: ');
  await page.keyboard.press('KeyQ');
  await page.evaluate(() => player.rebind({ fire: { keys: ['KeyF'] } }));
  expect(await hint()).toBe('Fire: F');
  await page.evaluate(
    () => void (navigator.getGamepads = () => [{ axes: [], buttons: [{ pressed: true }] }]),
  );
  expect(await hint()).toBe('Fire: A');
});

describe('a player who is still firing when the game ends', () => {
  test('by click, sees its result, and can go on once they have stopped', async () => {
    const { page, wait } = await openArcade();
    await send(page, 'play');
    const { x, y } = await middleOf(page.getByRole('application'));
    await page.mouse.click(x - 200, y);
    await after(page, 3);
    await send(page, 'lose');
    await page.mouse.click(x, y);
    await page.mouse.click(x + 200, y);
    expect(await after(page, 5)).toMatchObject({ stage: 'over', shots: 1 });
    await wait();
    await button(page, 'Retry').click();
    expect((await after(page, 2)).games).toBe(2);
  });

  test('by key, sees its result until the key has rested, or for three seconds', async () => {
    const { page } = await openArcade();
    const fire = async (frames) => (await page.keyboard.press('Space'), (await after(page, frames)).stage);
    await send(page, 'play');
    await fire(10);
    await send(page, 'lose');
    expect([await fire(30), await fire(30), await fire(50), await fire(5)]).toEqual([
      'over',
      'over',
      'over',
      'play',
    ]);
    await send(page, 'lose');
    const stages = [];
    for (let press = 0; press < 7; press++) stages.push(await fire(30));
    expect(stages.indexOf('play')).toBe(6);
  });
});

describe('the pointer', () => {
  test.each([
    ['Continue', (page) => page.keyboard.press('KeyP')],
    ['Play', () => {}],
  ])('is not left where %s was clicked, and is back once the mouse moves on', async (label, prepare) => {
    const { page } = await openArcade();
    await prepare(page);
    const { x, y } = await middleOf(button(page, label));
    await page.mouse.click(x, y);
    expect((await after(page, 1)).input.pointer).toBeUndefined();
    await page.mouse.move(x + 3, y);
    expect((await after(page, 2)).input.pointer).toBeUndefined();
    await page.mouse.move(x + 40, y);
    expect((await after(page, 1)).input.pointer).toMatchObject({ down: false });
  });

  test('is not where the mouse strayed to in a pause that a key ends', async () => {
    const { page } = await openArcade();
    await page.keyboard.press('KeyP');
    await page.mouse.move(50, 50);
    await page.keyboard.press('KeyP');
    expect((await after(page, 1)).input).toEqual({});
  });

  test('follows a finger that came down on a button of the screen before', async () => {
    const { page, wait } = await openArcade({}, { phone: true });
    const touch = await fingers(page);
    const { x, y } = await middleOf(button(page, 'Play'));
    await touch('touchStart', { x, y });
    await send(page, 'play');
    await wait();
    for (const step of [30, 60, 90]) await touch('touchMove', { x: x + step, y });
    await page.evaluate(() => layOut());
    const { pointer } = (await after(page, 3)).input;
    expect(pointer.down).toBe(true);
    expect(pointer.x).toBeGreaterThan(650);
    await touch('touchEnd');
    expect((await after(page, 3)).input).toEqual({});
  });
});

test.each([true, 'landscape'] as const)(
  'a thumb beside the stick does not scroll the page (%s)',
  async (phone) => {
    const page = await openProbe(site, { fillWindow: false }, { phone });
    await page.evaluate(() => (document.body.style.height = '5000px'));
    const touch = await fingers(page);
    const scrollAfterSwipe = async (x, y) => {
      await touch('touchStart', { x, y });
      for (const step of [20, 40, 60]) await touch('touchMove', { x, y: y - step });
      await touch('touchEnd');
      return page.evaluate(async () => (await layOut(), scrollY));
    };
    const { x, y, width, height } = await page.getByRole('group', { name: 'Across, Down' }).boundingBox();
    expect(await scrollAfterSwipe(x + width + 14, y + height / 2)).toBe(0);
    expect(await scrollAfterSwipe(x + width / 2, y + height + 20)).toBe(0);
    await page.keyboard.press('KeyP');
    // The browser's compositor hears of the change a frame or two later.
    let scrolled = 0;
    for (let swipes = 0; swipes < 10 && scrolled === 0; swipes++)
      scrolled = await scrollAfterSwipe(x + width + 14, y + height / 2);
    expect(scrolled).toBeGreaterThan(0);
  },
);

describe("the toolbar's Play again", () => {
  test('is offered by a game with no result screen, and keeps the config that was played', async () => {
    const { page } = await openArcade();
    await page.evaluate(() => {
      const save = (player.restart({ config: { resultButton: false } }), player.sim);
      player.restart({ config: {} });
      player.use((host) => host.replaceSim(save));
    });
    await send(page, 'lose');
    await button(page, 'Play again').click();
    expect(await page.evaluate(() => [player.sim.tick, player.sim.config])).toEqual([
      0,
      { resultButton: false },
    ]);
  });

  test('gives way to a button of the game', async () => {
    const { page } = await openArcade({ config: { resultButton: false } });
    await send(page, 'lose');
    await button(page, 'Play again').waitFor();
    await page.evaluate(() => player.restart({ config: {} }));
    await send(page, 'play');
    await send(page, 'lose');
    await button(page, 'Retry').waitFor();
    // Timers fire in order, so an offer that was on its way would be here by now.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 1500)));
    expect(await button(page, 'Play again').count()).toBe(0);
  });
});

describe("on the games' own pages", () => {
  async function open(path, options = {}) {
    const page = await site.open(path, options);
    await page.waitForFunction(() => window.player?.sim.tick > 0);
    await holdDoubleClickTime(page);
    return page;
  }

  async function doubleClick(page, label, meanwhile) {
    const { x, y } = await middleOf(button(page, label));
    await page.mouse.click(x, y);
    await button(page, meanwhile).waitFor();
    await page.mouse.click(x, y);
    await afterTicks(page, 3);
  }

  test('a double click on Levels starts no level', async () => {
    const page = await open('shooter/');
    await doubleClick(page, 'Levels', /^Level 1/);
    expect(await button(page, /^Level 1/).count()).toBe(1);
  });

  test('a double click calls one wave', async () => {
    const page = await open('towerdefense/');
    await button(page, /^Clover Meadow/).click();
    await doubleClick(page, /^Call wave 1/, /^Call wave 2/);
    expect(await button(page, /^Call wave 2/).count()).toBe(1);
  });

  test('a double click on a species adopts nothing, and one on Rest does not stop it', async () => {
    const page = await site.open('pet/?fast');
    await button(page, 'Start').click();
    const species = page.locator('.scene button').first();
    await button(page, 'Start').waitFor({ state: 'detached' });
    await species.hover();
    const wait = await holdDoubleClickTime(page);
    await doubleClick(page, await species.getAttribute('aria-label'), 'Adopt');
    expect(await page.getByLabel('Name').evaluate((field) => field.matches(':focus'))).toBe(true);
    await wait();
    await button(page, 'Adopt').click();
    await page.getByRole('button', { name: /^Rest/, disabled: false }).waitFor();
    await wait();
    await doubleClick(page, /^Rest/, /^Stop resting/);
    expect(await button(page, /^Stop resting/).count()).toBe(1);
  });
});
