import type { Server } from 'node:http';
import type { Driver, Tab } from './driver';
import { startChromium, startFirefox } from './puppeteer';
import { startWebKit } from './webkit';
import { builtSite, serveSite } from '../site-server';
import { until } from '../until';

const STARTERS = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/** Runs first in each page. WebKit's driver has no console, so errors are noted where a test can read them. */
function prelude() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((part) => [
      part,
      ...(part.shadowRoot ? within(part.shadowRoot) : []),
    ]);
  const startsWithWords = (name, words) =>
    name.startsWith(words) && !/^\p{L}/u.test(name.slice(words.length));
  window.findShown = (selector, text) =>
    within(document).find(
      (part) =>
        part.matches(selector) &&
        part.getClientRects().length > 0 &&
        startsWithWords(part.getAttribute('aria-label') ?? part.textContent, text),
    );
}

const call = (run, values) => `(${run})(...${JSON.stringify(values)})`;

/** What a player does in a tab, whatever the browser. */
export class Visitor {
  constructor(readonly tab: Tab) {}

  /** Runs a function in the page. */
  run(run, ...values) {
    return this.tab.evaluate(call(run, values));
  }

  /** Waits until a function in the page gives something truthy. */
  until(run, ...values) {
    return until(() => this.run(run, ...values), call(run, values));
  }

  /** Waits for an element that is on show, and whose name starts with the words of `text`. */
  sees(text: string, selector = 'button, p, strong, span') {
    return this.until((...wanted) => Boolean(findShown(...wanted)), selector, text);
  }

  /** Clicks each button in turn, once it is there and nothing covers it. */
  async press(...labels: string[]) {
    for (const label of labels) {
      const [x, y] = await this.until((label) => {
        const button = findShown('button:not([aria-disabled=true]), a', label);
        button.scrollIntoView({ block: 'nearest', behavior: 'instant' });
        const { left, top, width, height } = button.getBoundingClientRect();
        const centre = [left + width / 2, top + height / 2];
        return button.contains(button.getRootNode().elementFromPoint(...centre)) && centre;
      }, label);
      await this.tab.click(x, y);
    }
  }

  /** Has the page start a navigation, and waits for the page that comes of it, new or from the cache. */
  async navigate(start: () => void) {
    const mark = Math.random();
    await this.run(`(mark) => { window.leftFor = mark; setTimeout(${start}); }`, mark);
    await this.until((mark) => window.leftFor !== mark && document.readyState === 'complete', mark);
  }
}

/** The site in one browser, with empty storage for each test. */
export interface Site {
  readonly browser: string;
  /** What serves this test's pages. */
  readonly server: Server;
  /** Opens a page, such as `'pong/'`, in a new window. `inChromium` is for a second player in another browser. */
  open(path: string, options?: { inChromium?: boolean }): Promise<Visitor>;
  /** Runs a function first in every page that loads from now on. */
  beforeEachPage(run: () => void): void;
}

/** Declares tests once for each browser in `BROWSERS`, which by default is Chromium alone. An uncaught error fails them. */
export function inEveryBrowser(declare: (site: Site) => void): void {
  let folder: string;
  beforeAll(() => void (folder = builtSite()), 180_000);

  describe.each((process.env.BROWSERS ?? 'chromium').split(','))('in %s', (browser) => {
    let driver: Driver;
    let chromium: Driver | undefined;
    let server: Awaited<ReturnType<typeof serveSite>>;
    let scripts: (() => void)[];
    const tabs: Tab[] = [];

    beforeAll(async () => void (driver = await STARTERS[browser]()), 180_000);
    afterAll(() => Promise.all([driver?.quit(), chromium?.quit()]));

    beforeEach(async () => {
      scripts = [prelude];
      server = await serveSite(folder, () => scripts.map((run) => call(run, [])).join(';\n'));
    });

    afterEach(async () => {
      let errors = '';
      for (const tab of tabs.splice(0)) {
        errors += await tab.evaluate("sessionStorage.errors ?? ''");
        await tab.close();
      }
      server.close();
      expect(errors).toBe('');
    });

    declare({
      browser,
      get server() {
        return server.http;
      },
      async open(path, { inChromium = false } = {}) {
        const opener = inChromium && browser !== 'chromium' ? (chromium ??= await startChromium()) : driver;
        const visitor = new Visitor(await opener.open());
        tabs.push(visitor.tab);
        await visitor.tab.goto(server.url(path));
        return visitor;
      },
      beforeEachPage: (run) => void scripts.push(run),
    });
  });
}
