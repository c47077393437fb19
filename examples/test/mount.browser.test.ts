import { readFileSync } from 'node:fs';
import { verifyReplay } from 'tickwork';
import { probe as game } from './fixture/probe';
import { useBrowser } from './harness';
import { after, colourAt, mountProbe, openProbe } from './probe-page';

const site = useBrowser();
const [RED, BLACK, WHITE] = [
  [255, 0, 0],
  [0, 0, 0],
  [255, 255, 255],
];

describe('mounting', () => {
  test('mount, unmount and mount at once leaves one loop and one set of listeners', async () => {
    const page = await openProbe(site);
    const devtools = await page.context().newCDPSession(page);
    async function listeners() {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
        const found = await devtools.send('DOMDebugger.getEventListeners', { objectId });
        types.push(...found.listeners.map(({ type }) => type));
      }
      return types.sort();
    }
    const once = await listeners();
    await page.evaluate(() => {
      player.unmount();
      mount(probe, '#game').unmount();
      window.player = mount(probe, '#game');
    });
    expect(await listeners()).toEqual(once);
    expect(await page.evaluate(() => loops())).toBe(1);
    await page.keyboard.press('Space');
    expect((await after(page, 4)).shots).toBe(1);

    await page.evaluate(() => (player.unmount(), player.unmount()));
    expect(await listeners()).not.toContain('keydown');
    expect(await page.evaluate(() => [loops(), document.querySelector('#game').childElementCount])).toEqual([
      0, 0,
    ]);
  });

  test('what is refused throws, and changes nothing', async () => {
    const page = await openProbe(site);
    const messages = await page.evaluate(() =>
      [
        () => mount(probe, '#other', { config: { thrwAt: 1 } }),
        () => mount(probe, '#other', { sim: player.sim.save() }),
        () => mount(probe, '#nowhere'),
        () => player.send({ type: 'pay', coins: -1 }),
        () => player.restart({ config: { flash: 3 } }),
      ].map((attempt) => {
        try {
          attempt();
        } catch (error) {
          return error.message;
        }
      }),
    );
    expect(messages).toEqual([/thrwAt/, /loadSim/, /#nowhere/, /coins/, /flash/].map(expect.stringMatching));
    expect(await page.evaluate(() => [loops(), document.querySelector('#other').childElementCount])).toEqual([
      1, 0,
    ]);
    expect(await after(page, 2)).toMatchObject({ tick: 2, coins: 0 });
  });

  test('a game goes on from a save, and its commands are recorded', async () => {
    const page = await openProbe(site);
    await after(page, 30);
    await page.evaluate(() => {
      player.unmount();
      window.player = mount(probe, '#game', { sim: loadSim(probe, player.sim.save()) });
      player.send({ type: 'pay', coins: 3 });
    });
    await after(page, 11);
    const replay = await page.evaluate(() => JSON.stringify(player.replay()));
    expect(verifyReplay(game, replay)).toMatchObject({ ok: true, tick: 40, score: 3 });
  });

  test('the snapshot is one object until something changes, and subscribers then hear', async () => {
    const page = await openProbe(site, { paused: true });
    const seen = await page.evaluate(() => {
      const { subscribe, getSnapshot, resume } = player;
      const first = getSnapshot();
      const ticks = [];
      const stop = subscribe(() => ticks.push(getSnapshot().tick));
      runFrames(3);
      const stable = getSnapshot() === first;
      resume();
      runFrames(2, 50);
      stop();
      runFrames(1);
      return { stable, ticks };
    });
    expect(seen).toEqual({ stable: true, ticks: [0, 3, 6] });
  });

  test('a listener follows a restart, and one that throws does not stop the game', async () => {
    const page = await openProbe(site, { config: { endAt: 2 } });
    await page.evaluate(() =>
      player.on('shot', () => {
        throw new Error('Host fault');
      }),
    );
    await after(page, 2);
    await page.getByRole('button', { name: 'Play again' }).click();
    await page.keyboard.press('Space');
    expect(await after(page, 4)).toMatchObject({ tick: 4, shots: 1 });
    expect(site.takeErrors()).toEqual(['Error: Host fault']);
  });

  test('a plugin holds the game until it is ready, and leaves nothing when removed', async () => {
    const page = await openProbe(site);
    const log = await page.evaluate(async () => {
      const log = [];
      const { promise: ready, resolve } = Promise.withResolvers();
      const remove = player.use((host) => {
        host.signal.onabort = () => log.push('aborted');
        return { ready, ticksDue: (due) => due * 2, afterStep: () => log.push(host.sim.tick) };
      });
      runFrames(5);
      resolve();
      await layOut();
      runFrames(1);
      remove();
      runFrames(1);
      return [...log, player.sim.tick];
    });
    expect(log).toEqual([1, 2, 'aborted', 3]);
  });
});

describe('time', () => {
  test.each([30, 60, 144])('ten seconds at %i Hz are 600 ticks', async (hertz) => {
    const page = await openProbe(site);
    await page.evaluate((hertz) => runFrames(10 * hertz, 1000 / hertz), hertz);
    expect((await after(page, 0)).tick).toBe(600);
  });

  test.each([30, 60, 144])('at %i Hz a sprite moves as far in each frame, to the pixel', async (hertz) => {
    const page = await openProbe(site, { hud: false }, { deviceScaleFactor: 3 });
    await page.keyboard.down('KeyD');
    const edges = await page.locator('canvas').evaluate((canvas, hertz) => {
      runFrames(6, 1000 / hertz);
      return Array.from({ length: 24 }, () => {
        runFrames(1, 1000 / hertz);
        const row = canvas.getContext('2d').getImageData(0, 200, canvas.width, 1).data;
        return row.findIndex((red, index) => index % 4 === 0 && red > 127) / 4;
      });
    }, hertz);
    // The box goes one unit a tick, which is 120 pixels a second.
    const drift = edges.map((edge, frame) => edge - (frame * 120) / hertz);
    expect(Math.max(...drift) - Math.min(...drift)).toBeLessThanOrEqual(1);
  });

  test('one frame of 120 seconds runs a quarter of a second, and time going back runs none', async () => {
    const page = await openProbe(site);
    await page.evaluate(() => (runFrames(1, 120_000), runFrames(1, -60_000)));
    expect((await after(page, 1)).tick).toBe(16);
  });

  test('a hidden tab pauses the game until the player is back', async () => {
    const page = await openProbe(site);
    await page.keyboard.down('KeyD');
    await page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
    expect((await after(page, 5)).tick).toBe(0);
    await page.getByRole('button', { name: 'Continue' }).click();
    const { tick, presses, input } = await after(page, 2);
    expect([tick, presses, input.across]).toEqual([2, 0, undefined]);
  });

  test('P pauses, and the key that ends the pause is not a move', async () => {
    const page = await openProbe(site);
    await page.keyboard.press('KeyP');
    expect((await after(page, 5)).tick).toBe(0);
    await page.keyboard.press('Space');
    expect(await after(page, 5)).toMatchObject({ tick: 5, shots: 0 });
  });
});

describe('the picture', () => {
  test('when the pixel ratio goes from 1 to 3 it is sharp, and the same view, even while paused', async () => {
    const page = await openProbe(site, { paused: true });
    const size = () =>
      page.locator('canvas').evaluate(({ width, height, clientWidth }) => [width, height, clientWidth]);
    expect(await size()).toEqual([640, 360, 640]);
    const devtools = await page.context().newCDPSession(page);
    const metrics = { width: 1280, height: 800, deviceScaleFactor: 3, mobile: false };
    await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
    await after(page, 1);
    expect(await size()).toEqual([1920, 1080, 640]);
    expect([await colourAt(page, 119, 100), await colourAt(page, 120.5, 100)]).toEqual([RED, BLACK]);
  });

  test('it fills its screen on a page that centres its text', async () => {
    const page = await openProbe(site);
    await page.evaluate(() => (document.body.style.textAlign = 'center'));
    expect(await page.locator('canvas').boundingBox()).toEqual(
      await page.getByRole('application').boundingBox(),
    );
  });

  test('a flash is left out for reduced motion', async () => {
    const page = await openProbe(site, { config: { flash: true } });
    expect(await colourAt(page, 5, 5)).toEqual(WHITE);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await after(page, 1);
    expect(await colourAt(page, 5, 5)).toEqual(BLACK);
  });

  test("the host's art replaces a look", async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0" fill="#fff"/></svg>';
    const page = await openProbe(site, { art: { box: `data:image/svg+xml,${encodeURIComponent(svg)}` } });
    while ((await after(page, 1)).tick === 0);
    expect(await colourAt(page, 100, 100)).toEqual(WHITE);
  });

  test('art that does not load is named, and the game plays in its own', async () => {
    const page = await openProbe(site, { art: { box: 'data:image/png,broken' } });
    await page.getByRole('status').getByText('A picture could not be loaded').waitFor();
    await page.getByText('art.box: cannot load this image').waitFor({ state: 'attached' });
    await after(page, 2);
    expect(await colourAt(page, 100, 100)).toEqual(RED);
  });

  test('a picture in which nothing moves is painted once a tick', async () => {
    const page = await openProbe(site);
    const paints = await page.evaluate(() => {
      let paints = 0;
      runFrames(1);
      player.use(() => ({ afterDraw: () => paints++ }));
      runFrames(40, 1000 / 240);
      return paints;
    });
    expect(paints).toBeLessThanOrEqual(11);
    expect(paints).toBeGreaterThanOrEqual(10);
  });

  test('a browser with no full screen, as on an iPhone, has no button for it', async () => {
    const before = (page) => page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    const page = await openProbe(site, {}, { before });
    const buttons = page.locator('[part=toolbar]').getByRole('button');
    expect(await buttons.evaluateAll((all) => all.map(({ title }) => title))).toEqual(['Pause', 'Mute']);
  });

  test('full screen fills the screen, and ends', async () => {
    const page = await openProbe(site);
    await page.getByRole('button', { name: 'Full screen' }).click();
    await page.getByRole('button', { name: 'Leave full screen' }).waitFor();
    expect((await page.locator('canvas').boundingBox()).width).toBe(await page.evaluate(() => innerWidth));
    await page.getByRole('button', { name: 'Leave full screen' }).click();
    await page.getByRole('button', { name: 'Full screen', exact: true }).waitFor();
  });
});

test('a game that throws shows the error as text, and offers the replay that reproduces it', async () => {
  const page = await openProbe(site, { config: { throwAt: 20 } });
  await after(page, 40);
  expect(await page.getByRole('alert').locator('p').textContent()).toBe('At tick 20: Error: <b>Boom</b>');
  expect(site.takeErrors()).toEqual(['Error: <b>Boom</b>']);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the replay' }).click();
  const replay = readFileSync(await (await download).path(), 'utf8');
  expect(verifyReplay(game, replay)).toMatchObject({ reason: 'crash', error: new Error('<b>Boom</b>') });

  await page.getByRole('button', { name: 'Start again' }).click();
  expect((await after(page, 3)).tick).toBe(3);
  expect(await page.getByRole('alert').count()).toBe(0);
});

describe('sound', () => {
  /** Playwright's own calls count as gestures, so the page is told of only real ones. */
  function watchAudio() {
    let hasBeenActive = false;
    for (const type of ['keydown', 'pointerup', 'gamepadconnected'])
      addEventListener(type, () => (hasBeenActive = true), true);
    Object.defineProperty(navigator, 'userActivation', { get: () => ({ hasBeenActive }) });
    Object.assign(window, { contexts: [], played: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    AudioBufferSourceNode.prototype.start = function () {
      played.push([...this.buffer.getChannelData(0)]);
    };
  }
  const open = () => openProbe(site, {}, { before: (page) => page.addInitScript(watchAudio) });
  async function shoot(page) {
    await page.keyboard.press('Space');
    await after(page, 6);
    return page.evaluate(() => played);
  }

  test('there is none before a gesture; then an event plays at its pitch, unless muted', async () => {
    const page = await open();
    await after(page, 5);
    expect(await page.evaluate(() => contexts.length)).toBe(0);
    await page.keyboard.press('KeyD');
    while (!(await page.evaluate(() => contexts[0]?.state === 'running')));

    const [samples] = await shoot(page);
    const cycles = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
    expect(cycles / (samples.length / 44100) / 440).toBeCloseTo(1, 1);
    await page.getByRole('button', { name: 'Mute' }).click();
    expect(await shoot(page)).toHaveLength(1);
  });

  test("a gamepad's button starts it, where the browser counts that as a gesture", async () => {
    const page = await open();
    const hold = (pressed) =>
      page.evaluate((pressed) => {
        navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons: [{ pressed }] }];
        runFrames(6);
      }, pressed);
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await hold(true);
    await page.waitForFunction(() => contexts[0]?.state === 'running', null, { polling: 20 });
    await hold(false);
    await hold(true);
    expect(await page.evaluate(() => played)).toHaveLength(1);
  });

  test('mute is remembered, and then no audio is loaded', async () => {
    const page = await open();
    await page.getByRole('button', { name: 'Mute' }).click();
    await page.reload();
    await mountProbe(page);
    await page.getByRole('button', { name: 'Unmute' }).waitFor();
    await shoot(page);
    expect(await page.evaluate(() => contexts.length)).toBe(0);
  });

  test('if storage is full, mute still works and says that it will not last', async () => {
    const page = await open();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.getByRole('button', { name: 'Mute' }).click();
    expect(await page.getByRole('status').textContent()).toMatch(/only for this visit/);
    expect(await page.evaluate(() => player.getSnapshot().muted)).toBe(true);
  });
});
