import { chromium } from 'playwright-core';
import { findHeadlessChromium } from '../scripts/browsers.cjs';
import { buildProgram, expectedReport } from './program.cjs';

test('Chromium gives the committed hashes', async () => {
  const browser = await chromium.launch({ executablePath: findHeadlessChromium() });
  try {
    const page = await browser.newPage();
    const report = await page.evaluate<string>(`new Promise((print) => { ${buildProgram()} })`);
    expect(JSON.parse(report)).toMatchObject(expectedReport());
  } finally {
    await browser.close();
  }
}, 180_000);
