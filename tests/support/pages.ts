import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { findHeadlessChromium } from '../../scripts/browsers.cjs';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves a folder's files as they are, opens one in Chromium, and fails on any error in the page. */
export async function visit(folder: string, path: string, look: (page: Page) => Promise<void>) {
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url!, 'http://127.0.0.1').pathname);
    readFile(file).then(
      (data) => response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(data),
      () => response.writeHead(404).end(),
    );
  });
  const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const errors: string[] = [];
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
    await look(page);
  } finally {
    await browser.close();
    server.close();
    // An error in the page says more than the timeout that it caused.
    expect(errors).toEqual([]);
  }
}
