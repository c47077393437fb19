import { launch, type LaunchOptions, type Page } from 'puppeteer-core';
import { findChromium, findFirefox } from '../../../scripts/browsers.cjs';
import { WINDOW, type Driver } from './driver';

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: 120_000 });
  return {
    async open() {
      const page = await browser.newPage({ type: 'window' });
      let inFront: Page | undefined;
      return {
        goto: (url) => page.goto(url, { timeout: 0 }),
        evaluate: (expression) => page.evaluate(expression),
        click: (x, y) => page.mouse.click(x, y),
        async hide() {
          await page.bringToFront();
          inFront = await browser.newPage();
        },
        show: () => inFront.close(),
        close: () => page.close(),
      };
    },
    quit: () => browser.close(),
  };
}

/** Unlike under Playwright, tabs are really hidden here, and the back/forward cache is on. */
export const startChromium = () =>
  start({
    executablePath: findChromium(),
    args: [
      '--no-sandbox',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });

export const startFirefox = () =>
  start({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      // With no names and no proxy, loopback is all that it can reach.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'app.update.disabledForTesting': true,
      'app.normandy.enabled': false,
      'extensions.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      // On a machine with no sound card, Firefox leaves every AudioContext suspended. This stands in for one.
      'media.cubeb.force_mock_context': true,
    },
  });
