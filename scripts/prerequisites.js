import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import browsers from './browsers.cjs';
import { fail, root, run, runTool } from './run.js';
import { aptCommand, aptInstall, hasApt } from './system-packages.js';

const FONT = 'fonts-dejavu-core';
const CANVAS_PACKAGES = [
  ...['build-essential', 'python3', 'pkg-config'],
  ...['libcairo2-dev', 'libpango1.0-dev', 'libjpeg-dev', 'libgif-dev', 'librsvg2-dev', FONT],
];
const CHROMIUM_PACKAGES = ['chromium', 'chromium-headless-shell', FONT];
const FIREFOX_AND_WEBKIT_PACKAGES = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11', 'gstreamer1.0-plugins-good'],
  ...['libgl1-mesa-dri', 'libegl1', 'libgles2', FONT],
];

// Only running them tells: pnpm leaves a canvas that failed to build in place, and Ubuntu's chromium may be a stub.
const inNode = (code) => run(process.execPath, ['--eval', code], { stdio: 'ignore' });
const canvasLoads = () => inNode("require('canvas')");
const canvasHasFont = () =>
  inNode(`const context = require('canvas').createCanvas(1, 1).getContext('2d');
    process.exit(context.measureText('W').width > context.measureText('i').width ? 0 : 1);`);

function chromiumStarts() {
  const path = browsers.findChromium();
  return path !== undefined && run(path, ['--version'], { stdio: 'ignore', timeout: 60_000 });
}

function buildCanvas() {
  // Its install script downloads a binary where it can, and otherwise compiles one.
  run('npm', ['run', 'install'], {
    cwd: realpathSync(join(root, 'node_modules/canvas')),
    env: { JOBS: 'max', ...process.env },
  });
  return canvasLoads();
}

/** Makes sure that `canvas` loads and can draw text, or ends the script with the command to run. */
export function needCanvas() {
  if (!canvasLoads()) {
    console.log('The package canvas is not built yet. Getting it.');
    aptInstall("canvas's libraries", CANVAS_PACKAGES);
    if (!buildCanvas()) {
      const command = hasApt()
        ? aptCommand(CANVAS_PACKAGES)
        : 'brew install pkg-config cairo pango libpng jpeg giflib librsvg';
      fail(`canvas could be neither downloaded nor compiled. Run this, then npm test again:\n  ${command}`);
    }
  }
  if (!canvasHasFont() && !aptInstall('a font', [FONT]))
    fail(`canvas finds no font on this system. Run this, then npm test again:\n  ${aptCommand([FONT])}`);
}

/** Makes sure that a Chromium starts, or ends the script likewise. */
export function needChromium() {
  if (!chromiumStarts()) {
    if (process.env.CHROMIUM_PATH)
      fail(`CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, which does not start.`);
    console.log('Chromium is missing. Getting it.');
    const fromApt = aptInstall('Chromium', CHROMIUM_PACKAGES) && chromiumStarts();
    const download = ['install', ...(process.getuid?.() === 0 ? ['--with-deps'] : []), 'chromium'];
    if (!fromApt && !(runTool('playwright-core', download) && chromiumStarts())) {
      const command = hasApt()
        ? aptCommand(CHROMIUM_PACKAGES)
        : 'npx playwright-core install --with-deps chromium';
      fail(`Chromium could not be installed. Run this, then npm test again:\n  ${command}`);
    }
  }
}

/** Makes sure that Firefox, WebKit and a virtual screen for it are there, or ends the script likewise. */
export function needFirefoxAndWebKit() {
  const there = () => browsers.findFirefox() !== undefined && browsers.findWebKit() !== undefined;
  if (!there() && !(aptInstall('Firefox and WebKit', FIREFOX_AND_WEBKIT_PACKAGES) && there()))
    fail(`Found no Firefox, or no WebKit. On Debian 12, run:\n  ${aptCommand(FIREFOX_AND_WEBKIT_PACKAGES)}`);
}
