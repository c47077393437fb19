import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import { findHeadlessChromium } from '../../scripts/browsers.cjs';
import { builtSite, serveSite } from './site-server';

const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export interface OpenOptions extends BrowserContextOptions {
  /** A touch screen of 390 by 844, or with `'landscape'` of 844 by 390. */
  phone?: boolean | 'landscape';
  /** Runs before the page loads, for `addInitScript` or `clock.install`. */
  before?: (page: Page) => Promise<unknown>;
}

/**
 * Serves the built site on loopback and starts Chromium, for the tests of one file. A test fails on any
 * console error, uncaught exception or request to another host. `development` keeps the checks that libraries
 * leave out of production, such as React's strict mode.
 */
export function useBrowser({ development = false } = {}) {
  let server: Awaited<ReturnType<typeof serveSite>>;
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];
  const url = (path = '') => server.url(path);

  beforeAll(async () => {
    const executablePath = findHeadlessChromium();
    if (!executablePath)
      throw new Error('Found no Chromium. Run `npm test`, which gets one, or set CHROMIUM_PATH.');
    server = await serveSite(builtSite(development));
    browser = await chromium.launch({ executablePath });
  }, 180_000);

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return {
    /** The address of a page of the site. */
    url,
    /** Gives the errors so far, for a test that expects some. They then do not fail it. */
    takeErrors: () => errors.splice(0),
    /** Opens a page, such as `'pong/'`, with empty storage. For a second tab, use `page.context().newPage()`. */
    async open(path: string, { phone, before, ...options }: OpenOptions = {}): Promise<Page> {
      const [width, height] = phone === 'landscape' ? [844, 390] : phone ? [390, 844] : [1280, 800];
      const context = await browser.newContext({
        viewport: { width, height },
        ...(phone && PHONE),
        ...options,
      });
      contexts.push(context);
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(url()))
          errors.push(`Asked for ${request.url()}`);
      });
      const page = await context.newPage();
      await before?.(page);
      await page.goto(new URL(path, url()).href);
      return page;
    },
  };
}
