import type { Locator, Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function middleOf(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the game has run this many more ticks. */
export async function afterTicks(page: Page, ticks: number) {
  const until = (await page.evaluate(() => player.sim.tick)) + ticks;
  await page.waitForFunction((tick) => player.sim.tick >= tick, until);
}

/**
 * Makes presses count as quick however slow the machine is, by holding the animation that times them.
 * Returns the function that lets that time pass.
 */
export async function holdDoubleClickTime(page: Page) {
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      const animation = animate.apply(this, given);
      animation.pause();
      return (window.held = animation);
    };
  });
  return () =>
    page.evaluate(async () => {
      if (window.held?.playState !== 'paused') return;
      await new Promise((done) => (held.addEventListener('finish', done), held.finish()));
    });
}

/** Returns the function that starts, moves or ends touches. */
export async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}
