// CommonJS, so that the scripts and Jest's tests can both load it.
const { existsSync, readdirSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The path of a Chromium: `CHROMIUM_PATH`, else Playwright's download, else one on `PATH`, else undefined. */
exports.findChromium = () =>
  process.env.CHROMIUM_PATH ||
  [require('playwright-core').chromium.executablePath(), ...onPath(CHROMIUM_NAMES)].find(existsSync);

/**
 * The same, but by preference Chromium's headless shell. It has no windows to set up, which halves the cost of a short
 * test, and so no tabs to hide either.
 */
exports.findHeadlessChromium = () =>
  process.env.CHROMIUM_PATH || onPath(['chromium-headless-shell']).find(existsSync) || exports.findChromium();

/** The path of a Firefox on `PATH`, or undefined. */
exports.findFirefox = () => onPath(['firefox-esr', 'firefox']).find(existsSync);

/** The path of WebKitGTK's MiniBrowser, or undefined if it, its driver or a virtual screen is missing. */
exports.findWebKit = () => {
  if (!['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath([name]).some(existsSync))) return;
  // Debian keeps it in a folder named after the processor.
  return readdirSync('/usr/lib')
    .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find(existsSync);
};
