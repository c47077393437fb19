// Runs the pages' main flows in Chromium, Firefox and WebKit.
import { install } from './install.js';
import { needChromium, needFirefoxAndWebKit } from './prerequisites.js';
import { run } from './run.js';

install();
needChromium();
needFirefoxAndWebKit();

const args = ['--selectProjects=every-browser', '--runInBand'];
const env = { BROWSERS: 'chromium,firefox,webkit', ...process.env };
// Firefox has WebGL only where there is a screen.
const jest = ['--auto-servernum', process.execPath, 'node_modules/jest/bin/jest.js'];
process.exitCode = run('xvfb-run', [...jest, ...args, ...process.argv.slice(2)], { env }) ? 0 : 1;
