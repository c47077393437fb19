import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { autoplay, createSim, openReplay, record, stringifyReplay, verifyReplay } from 'tickwork';
import { pet } from 'tickwork/pet';
import { shooter } from 'tickwork/shooter';
import { pong } from '../pong/game';
import { probe } from './fixture/probe';
import { useBrowser } from './harness';
import { after, openProbe } from './probe-page';

const site = useBrowser();
const MARKUP = '<img src=x id=injected>';

function recorded(game, options, play) {
  const sim = createSim(game, options);
  const recording = record(sim);
  play(sim);
  return { text: stringifyReplay(recording.replay()), hash: sim.hash(), tick: sim.tick };
}

const rally = recorded(pong, { seed: 'rally', config: { startAtOnce: true } }, (sim) => sim.skip(900));

function hashAt(game, replay, tick) {
  const reader = openReplay(game, replay);
  reader.seek(tick);
  return reader.sim.hash();
}

async function inspect(path, options = {}) {
  const page = await site.open(path, options);
  const panel = page.getByRole('region', { name: 'Inspector' });
  const reach = (tick) => page.waitForFunction((wanted) => player.sim.tick === wanted, tick);
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  return {
    page,
    panel,
    press,
    reach,
    pass: (tick) => page.waitForFunction((wanted) => window.player?.sim.tick > wanted, tick),
    now: () => page.evaluate(() => ({ tick: player.sim.tick, hash: player.sim.hash() })),
    replay: () => page.evaluate(() => player.replay()),
    async scrub(tick) {
      await panel.getByRole('slider').fill(String(tick));
      await reach(tick);
    },
    async drop(name, text) {
      const dataTransfer = await page.evaluateHandle(
        ([name, text]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], name));
          return transfer;
        },
        [name, text],
      );
      await panel.dispatchEvent('drop', { dataTransfer });
      await panel.getByText(name).waitFor();
    },
  };
}

const linkTo = (page, text, tick) =>
  `${page}/#replay=${deflateSync(text).toString('base64url')}&tick=${tick}`;

test('the inspector is fetched only when asked for, and then reaches back to before it was opened', async () => {
  const fetched = [];
  const { page, panel, pass, press, scrub, now, replay } = await inspect('pong/', {
    before: async (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  await pass(80);
  expect(fetched.filter((url) => url.includes('inspector'))).toEqual([]);
  await page.getByRole('button', { name: 'Inspector' }).click();
  await press('Pause');
  expect(fetched.filter((url) => url.includes('inspector'))).toHaveLength(1);
  await scrub(70);
  expect((await now()).hash).toBe(hashAt(pong, await replay(), 70));

  await page.getByRole('button', { name: 'Inspector' }).click();
  await panel.waitFor({ state: 'detached' });
  await pass(100);
  const whole = await replay();
  expect([whole.start, verifyReplay(pong, whole).ok]).toEqual([undefined, true]);
});

test('dragging and stepping show past ticks, with no events, and the live game is still there', async () => {
  const { page, panel, pass, press, reach, now, replay } = await inspect('shooter/#inspect');
  await page.getByRole('application').getByRole('button', { name: 'Play', exact: true }).click();
  await pass(150);
  await press('Pause');
  const live = await now();
  await page.evaluate(() => player.on('*', () => (window.heard = true)));
  const { x, y, width } = await panel.getByRole('slider').boundingBox();
  await page.mouse.move(x + width - 5, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10, { steps: 5 });
  await page.mouse.up();
  const middle = await now();
  expect(Math.abs(middle.tick - live.tick / 2)).toBeLessThan(3);
  expect(middle.hash).toBe(hashAt(shooter, await replay(), middle.tick));
  await press('Step back');
  await reach(middle.tick - 1);
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  await press('Step forward');
  await reach(middle.tick);
  expect(await now()).toEqual(middle);
  await press('Play');
  await reach(live.tick);
  await panel.getByText('Live', { exact: true }).waitFor();
  expect(await now()).toEqual(live);
});

test('taking over plays on from a past tick, and the download is one whole run', async () => {
  const { page, pass, press, scrub, now } = await inspect('pong/#inspect');
  await pass(90);
  await press('Pause');
  await scrub(20);
  await press('Take over');
  await page.keyboard.press('Enter');
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => player.sim.world.paddles.first().y < 150);
  await page.keyboard.up('KeyW');
  await press('Pause');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('pong.replay.json');
  expect(verifyReplay(pong, text)).toMatchObject({ ok: true, ...(await now()) });
  expect(JSON.parse(text).start).toBeUndefined();
  expect(JSON.parse(text).inputs).toContainEqual([expect.any(Number), { move: -1 }]);
});

test('a dropped replay plays at the chosen speed to its own hash, and the game that it replaced comes back', async () => {
  const { panel, press, drop, reach, now } = await inspect('pong/#inspect');
  await press('Pause');
  const mine = await now();
  await panel.getByLabel('Speed').selectOption('8');
  await drop('rally.replay.json', `\uFEFF${rally.text.replaceAll('\n', '\r\n')}`);
  await reach(900);
  expect((await now()).hash).toBe(rally.hash);
  await press('Back to my game');
  expect(await now()).toEqual(mine);
});

test('a copied link opens at the same tick with the same hash', async () => {
  const { page, panel, pass, press, scrub, now } = await inspect('shooter/#inspect', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('application').getByRole('button', { name: 'Play', exact: true }).click();
  await page.keyboard.down('ArrowLeft');
  await pass(120);
  await press('Pause');
  await scrub(111);
  await press('Copy link');
  await panel.getByText('Copied').waitFor();
  const { hash } = await now();
  const friend = await inspect(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.panel.getByText(hash).waitFor();
  expect(await friend.now()).toEqual({ tick: 111, hash });
});

test('a link is copied in a browser that allows it only during the click', async () => {
  const { page, panel, press } = await inspect(linkTo('pong', rally.text, 70), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await panel.getByText('tick 70 of 900').waitFor();
  await page.evaluate(() => {
    let click;
    addEventListener('click', (event) => (click = event), true);
    for (const method of ['write', 'writeText']) {
      const allowed = navigator.clipboard[method].bind(navigator.clipboard);
      navigator.clipboard[method] = (data) =>
        click.eventPhase !== Event.NONE
          ? allowed(data)
          : Promise.reject(new DOMException('No', 'NotAllowedError'));
    }
  });
  await press('Copy link');
  const link = await panel.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("an event's button goes to its next tick, and a clicked sprite shows what just changed", async () => {
  const { page, panel, press, reach } = await inspect(linkTo('pong', rally.text, 70));
  await panel.getByText('tick 70 of 900').waitFor();
  const ball = await page.evaluate(() => player.sim.inspect().groups.balls[0]);
  const screen = page.getByRole('application');
  const scale = (await screen.boundingBox()).width / pong.width;
  await screen.click({ position: { x: ball.x * scale, y: ball.y * scale } });
  await panel.getByRole('heading', { name: `balls #${ball.id}` }).waitFor();
  expect(await panel.locator('div:has(> dd > mark) > dt').allTextContents()).toEqual(['x', 'y']);
  await panel.getByRole('button', { name: 'paddles 2' }).waitFor();

  const again = openReplay(pong, rally.text);
  const points = [];
  again.sim.on('point', () => points.push(again.sim.tick));
  again.step(900);
  await press('point');
  await reach(points[0]);
  await panel.getByText('is not alive').waitFor();
  await press('Show state');
  await panel.getByText('in 60').waitFor();
});

test('the pause cover is away while the inspector is open, so that a sprite can be clicked', async () => {
  const page = await openProbe(site);
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await page.getByText('Paused').waitFor();
  await page.evaluate(async () => {
    window.closeInspector = player.use((await loadInspector()).inspector());
    await layOut();
    runFrames(1);
  });
  const screen = page.getByRole('application');
  const near = (100 * (await screen.boundingBox()).width) / probe.width;
  await screen.click({ position: { x: near, y: near } });
  await page.evaluate(() => runFrames(30));
  await page.getByRole('heading', { name: /^boxes #/ }).waitFor();
  await page.evaluate(() => closeInspector());
  await page.getByText('Paused').waitFor();
});

test("a sprite's timers are listed, and hitboxes are drawn over the game", async () => {
  const run = recorded(shooter, { seed: 'a', config: { startLevel: 1 } }, (sim) => autoplay(sim, 200));
  const { page, panel, press } = await inspect(linkTo('shooter', run.text, 150));
  await panel.getByText('tick 150 of').waitFor();
  // Not a screenshot, which would catch the focus ring as it fades.
  const picture = () =>
    page
      .getByRole('application')
      .locator('canvas')
      .evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      });
  const plain = await picture();
  await press('Hitboxes');
  expect((await picture()) === plain).toBe(false);
  await press('Hitboxes');
  expect((await picture()) === plain).toBe(true);
  await panel.getByRole('button', { name: /^enemies/ }).click();
  await panel.getByText(/^in \d+, every \d+$/).waitFor();
});

test.each([
  ['a cut-off file', rally.text.slice(0, 90), 'line'],
  ["another game's replay", rally.text.replace('"pong"', JSON.stringify(MARKUP)), MARKUP],
])('%s is refused in plain text, and changes nothing', async (_, text, message) => {
  const { page, panel, press, drop, now } = await inspect('pong/#inspect');
  await press('Pause');
  const before = await now();
  await drop(`${MARKUP}.json`, text);
  expect(await panel.getByText('Cannot open the replay').textContent()).toContain(message);
  expect([await now(), await page.locator('#injected').count()]).toEqual([before, 0]);
});

test.each([
  ['cut short', linkTo('pong', rally.text, 0).slice(0, 99), 'damaged or cut short'],
  ['for another game', `${linkTo('pong', rally.text, 0)}&game=shooter`, 'it is for another game, "shooter"'],
  ['larger than a replay may be', linkTo('pong', ' '.repeat(40_000_000), 0), 'expected at most 16000000'],
])('a link that is %s is refused, and the game plays on', async (_, link, message) => {
  const { panel, pass } = await inspect(link);
  await panel.getByText(message).waitFor();
  await pass(30);
});

test("a pet's name in a link stays text, and watching it leaves the saved pet alone", async () => {
  const name = '<b id=injected>';
  const run = recorded(pet, { seed: 'a', config: { species: 'fox', name } }, (sim) => sim.skip(1e6));
  const { page, panel, now } = await inspect(linkTo('pet', run.text, run.tick));
  await panel.getByText(name).waitFor();
  await panel.getByText(run.hash).waitFor();
  expect(await page.locator('#injected').count()).toBe(0);
  await page.goto(site.url('pet/'));
  await page.getByRole('application').getByRole('button').first().waitFor();
  expect((await now()).tick).toBeLessThan(run.tick);
});

test('on a phone it fits the screen, and a finger moves the timeline', async () => {
  const { page, panel, now } = await inspect(linkTo('pong', rally.text, 900), { phone: true });
  await panel.getByText('tick 900 of 900').waitFor();
  await panel.getByRole('slider').tap();
  expect(Math.abs((await now()).tick - 450)).toBeLessThan(10);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  for (const name of ['Step back', 'Take over', 'Hitboxes', 'Copy link']) {
    const { x, width, height } = await panel.getByRole('button', { name }).boundingBox();
    expect([x + width <= 390, height >= 40]).toEqual([true, true]);
  }
});

test('on a wide screen it stands beside the game, with the fields in sight', async () => {
  const { page, panel } = await inspect('shooter/#inspect');
  const fields = await panel.getByLabel('Fields').boundingBox();
  const game = await page.getByRole('application').boundingBox();
  expect(fields.x).toBeGreaterThan(game.x + game.width);
  expect(Math.max(fields.y + 100, game.y + game.height)).toBeLessThan(page.viewportSize().height);
});

describe.each(['before', 'after'])('opened %s a crash', (when) => {
  async function crash() {
    const page = await openProbe(site, { config: { throwAt: 20 } });
    const open = () =>
      page.evaluate(
        async () => void (window.closeInspector = player.use((await loadInspector()).inspector())),
      );
    const press = (name) =>
      page
        .getByRole('button', { name })
        .click()
        .then(() => after(page, 3));
    if (when === 'before') await open();
    await after(page, 40);
    expect(site.takeErrors()).toEqual(['Error: <b>Boom</b>']);
    const replay = await page.evaluate(() => player.replay());
    expect(verifyReplay(probe, replay)).toMatchObject({ reason: 'crash' });
    const crashTick = await page.evaluate(() => player.getSnapshot().tick);
    if (when === 'after') await open();
    else await press('Step back');
    return { page, press, replay, crashTick };
  }

  test('it shows the tick before, and closing it brings back the error and its replay', async () => {
    const { page, replay, crashTick } = await crash();
    expect((await after(page, 3)).tick).toBe(crashTick - 1);
    expect(await page.getByText('The game stopped').count()).toBe(0);
    await page.evaluate(() => closeInspector());
    await after(page, 3);
    await page
      .getByRole('alert')
      .filter({ hasText: `At tick ${crashTick}` })
      .waitFor();
    expect(await page.evaluate(() => player.replay())).toEqual(replay);
  });

  test('taking over from earlier leaves the crash behind', async () => {
    const { page, press } = await crash();
    await page.getByRole('slider').fill('5');
    await press('Take over');
    await page.evaluate(() => closeInspector());
    const { tick } = await after(page, 2);
    expect(verifyReplay(probe, await page.evaluate(() => player.replay()))).toMatchObject({ ok: true, tick });
  });
});
