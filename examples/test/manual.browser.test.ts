import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { useBrowser } from './harness';

process.env.SITE_PAGES = 'manual';
const site = useBrowser();

const DOCS = readdirSync(join(__dirname, '../../docs')).filter((name) => name.endsWith('.md'));

test('on a phone the contents list every page, and each fits, with its pictures and its links', async () => {
  const page = await site.open('manual/', { phone: true });
  const hrefs = (selector) => page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
  const listed = await hrefs('#contents > ul > li > a');
  const linked = new Set<string>();
  for (const name of DOCS) {
    const url = site.url(`manual/${name.replace(/md$/, 'html')}`);
    expect(listed).toContain(url);
    await page.goto(url);
    expect([name, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([name, 390]);
    for (const href of await hrefs('main a')) linked.add(href.split('#')[0]);
  }
  for (const href of linked)
    if (href.startsWith(site.url())) expect([href, (await fetch(href)).ok]).toEqual([href, true]);
});

test('a section that is picked in the contents comes to the top, and the contents close', async () => {
  const page = await site.open('manual/concepts.html', { phone: true });
  await page.getByRole('button', { name: 'Contents' }).tap();
  await page.locator('#contents ul ul a').nth(1).tap();
  await page.locator('#contents').waitFor({ state: 'hidden' });
  await page.waitForFunction(
    () => Math.abs(document.querySelector('h2:target')?.getBoundingClientRect().top) < 40,
  );
});
