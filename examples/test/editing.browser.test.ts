import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findHeadlessChromium } from '../../scripts/browsers.cjs';
import { serveCopies } from './dev-server';

const ROOT = join(__dirname, '../..');

const pageOf = (script) =>
  `<div id="game" style="height:560px"></div><script type="module" src="./${script}"></script>`;

let site, browser, page;

beforeAll(async () => {
  site = await serveCopies(
    { hill: join(ROOT, 'examples/platformer'), catcher: join(ROOT, 'packages/cli/public/starter/src') },
    {
      'hill/index.html': pageOf('main.ts'),
      'hill/main.ts': `import { inspector } from 'tickwork/inspector';
        import { mounted as player } from './embed';
        Object.assign(window, { player, inspector });`,
      'catcher/index.html': pageOf('main.ts'),
      'catcher/main.ts': `import { mount, persist } from 'tickwork/browser';
        import { inspector } from 'tickwork/inspector';
        import { catcher } from './game';
        const art = { basket: { image: 'basket.svg' } };
        const player = mount(catcher, '#game', { art, config: { lives: 1000 }, plugins: [persist()] });
        player.on('caught', () => window.heard++);
        Object.assign(window, { player, inspector, heard: 0 });`,
      'catcher/basket.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#123456"/></svg>`,
    },
  );
  browser = await chromium.launch({ executablePath: findHeadlessChromium() });
}, 120_000);

afterEach(() => page?.context().close());

afterAll(async () => {
  await browser?.close();
  site?.close();
});

const until = (condition, value?) => page.waitForFunction(condition, value);

/** Starts a run, and marks the page, so that a reload is told from a swap. */
async function play(path) {
  page = await browser.newPage();
  const watched = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framesent', ({ payload }) => payload.includes('tickwork:watch')));
  await Promise.all([watched, page.goto(site.address + path)]);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await until(() => player.sim.world.state.screen === 'play' && (window.sameVisit = true));
}

async function expectRunGoesOn() {
  const tick = await page.evaluate(() => player.sim.tick);
  await until((tick) => player.sim.tick > tick + 5, tick);
  expect(await page.evaluate(() => [window.sameVisit, player.sim.world.state.screen])).toEqual([
    true,
    'play',
  ]);
}

test('a run goes on through edits and mistakes, and nothing of it is stored', async () => {
  await play('catcher/');
  const edit = (from, to) => site.edit('catcher/game.ts', from, to);
  async function catchStar() {
    const before = await page.evaluate(() => {
      player.sim.arrange((w) => w.stars.spawn({ x: 240, y: 330 }));
      return heard;
    });
    await until((before) => heard > before && player.profile.value.best === heard, before);
  }
  await catchStar();
  const basket = await page.evaluate(() => player.sim.world.baskets.first().id);

  edit('missed: 0', 'missed: 0, bonus: 7');
  edit('lives: 3', 'lives: 4');
  edit('fallSpeed: 2.5', 'fallSpeed: 9');
  edit('basketSpeed: 6', 'basketSpeed: 40');
  await until(() => player.sim.config.basketSpeed === 40);
  const swapped = await page.evaluate(() => ({ ...player.sim.config, ...player.sim.world.state }));
  expect(swapped).toMatchObject({ fallSpeed: 9, lives: 1000, bonus: 7 });
  await catchStar();

  for (const [from, to, message] of [
    ['score: (w) =>', 'score: (w) => =>', /game\.ts/],
    ["look: 'basket'", "look: 'bucket'", /bucket/],
    ['w.stars.move();', 'w.stars.move(); w.fly();', /w\.fly is not a function/],
    ['draw.hud();', 'draw.hood();', /draw\.hood is not a function/],
  ]) {
    edit(from, to);
    await page.getByRole('status').getByText(message).waitFor();
    edit(to, from);
    await page.getByText(message).first().waitFor({ state: 'detached' });
    await expectRunGoesOn();
  }
  expect(await page.evaluate(() => player.sim.world.baskets.first().id)).toBe(basket);
  const replayed = await page.evaluate(() => player.replay().config.fallSpeed);
  expect(replayed).toBe(9);

  await page.reload();
  await until(() => window.player?.sim.tick > 0 && player.profile.value.best > 0);
  const stored = await page.evaluate(() => [player.sim.score, player.profile.value.best]);
  for (const count of stored) expect(count).toBeLessThanOrEqual(swapped.caught);
}, 120_000);

test('of two saves in quick succession, as a formatter makes, the second is not missed', async () => {
  await play('catcher/');
  for (let index = 0; index < 5; index++) {
    const served = page.waitForResponse(/game\.ts/);
    site.edit('catcher/game.ts', 'state: {', `state: { draft${index}: 1,`);
    await served;
    site.edit('catcher/game.ts', `draft${index}`, `final${index}`);
    await until((field) => field in player.sim.world.state, `final${index}`);
  }
});

test('a saved map shows in the run, and a fault in it shows until it is mended', async () => {
  await play('hill/');
  const edit = (from, to) => site.edit('hill/art/hillside.tmx', from, to);
  const lamps = await page.evaluate(() => player.sim.world.lamps.count);

  edit('ground.tsj', 'gone.tsj');
  await page.getByText(/hillside.tmx: line 3.*gone.tsj/).waitFor();
  edit('gone.tsj', 'ground.tsj');
  await page.locator('vite-error-overlay').waitFor({ state: 'detached' });

  edit('</objectgroup>', '<object gid="30" x="400" y="64"/></objectgroup>');
  await until((count) => player.sim.world.lamps.count === count, lamps + 1);
  await expectRunGoesOn();
}, 120_000);

test('in the past, an edit plays the recorded input again, and draws the path ahead', async () => {
  await play('hill/');
  await until(() => player.sim.world.heroes.first().footing > 0);
  const tick = await page.evaluate(() => {
    player.pause();
    const { sim } = player;
    const { tick } = sim;
    for (let step = 0; step < 70; step++) sim.step({ run: 1, jump: step > 5 });
    player.use(inspector());
    return tick;
  });
  const stepBack = page.getByRole('button', { name: 'Step back' });
  await stepBack.evaluate((button) => Array.from({ length: 70 }, () => button.click()));
  await until((tick) => player.sim.tick === tick, tick);
  await page.getByRole('button', { name: /^heroes/ }).click();
  // The place of the new path's highest pixel.
  const highestGreen = () => {
    const canvas = player.element.shadowRoot.querySelector('.screen canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).indexOf(0xff80de4a) + 1;
  };

  const tops = [];
  for (const [from, to] of [
    [5.5, 4],
    [4, 6],
  ]) {
    site.edit('hill/schema.ts', `jumpSpeed: decimal(${from},`, `jumpSpeed: decimal(${to},`);
    await until((speed) => player.sim.config.jumpSpeed === speed, to);
    await page.getByText(`tick ${tick} of ${tick + 70}`).waitFor();
    tops.push(await (await until(highestGreen)).jsonValue());
  }
  expect(tops[1]).toBeLessThan(tops[0]);

  await stepBack.click();
  await page.getByText(`tick ${tick - 1} of ${tick + 70}`).waitFor();
}, 120_000);

test('a saved image shows in the run, and a link to a replay is not opened again', async () => {
  await play('catcher/');
  const isInPicture = (color) => {
    const canvas = player.element.shadowRoot.querySelector('.screen canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(color);
  };
  await page.evaluate(() => {
    player.use(inspector());
    history.replaceState(null, '', '#replay=damaged');
  });
  await until(isInPicture, 0xff563412);
  site.edit('catcher/basket.svg', '#123456', '#654321');
  await until(isInPicture, 0xff214365);
  await expectRunGoesOn();
  expect(await page.getByText('Cannot open the link').count()).toBe(0);
}, 120_000);

test('a production build holds none of it', async () => {
  const modules = site.build('catcher/index.html');
  expect(modules).toMatch(/browser\/src\/mount\.ts/);
  expect(modules).not.toMatch(/browser\/src\/hot\/|tickwork-swap|__tickworkModules/);
}, 120_000);
