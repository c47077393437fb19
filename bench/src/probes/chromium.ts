import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Playwright from 'playwright-core';
import type { Reading } from '../job';
import { bundle, once, OUTPUT, ROOT } from './built-package';
import type { Probe } from './probe';

const fromRoot = createRequire(join(ROOT, 'package.json'));
const script = once(() => bundle('import', { entryPoints: ['src/page/entry.ts'], outfile: 'dist/page.js' }));

/** An isolated page has a clock that is good to 5 microseconds, and any other to 100. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A workload in a browser of its own, with no GPU. */
export function inChromium(workload: string, size = 0): Probe {
  return {
    id: `${workload} ${size} in Chromium`,
    async take(): Promise<Reading> {
      await script();
      const executablePath: string | undefined = fromRoot('./scripts/browsers.cjs').findChromium();
      if (!executablePath) throw new Error('Chromium was not found. `npm test` installs it');
      const { chromium }: typeof Playwright = fromRoot('playwright-core');
      const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
      try {
        const page = await browser.newPage();
        await page.route('**/*', (route) => route.fulfill({ headers: ISOLATED, contentType: 'text/html' }));
        await page.goto('http://localhost/');
        await page.addScriptTag({ path: join(OUTPUT, 'page.js') });
        return await page.evaluate(([name, count]) => measure(name, count), [workload, size] as const);
      } finally {
        await browser.close();
      }
    },
  };
}
