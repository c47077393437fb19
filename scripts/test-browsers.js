// Runs the pages' main flows in Firefox and WebKit. `npm test` runs the same tests in Chromium.
import { install } from './install.js';
import { needFirefoxAndWebKit } from './prerequisites.js';
import { run } from './run.js';

install();
needFirefoxAndWebKit();

const args = ['--selectProjects=browser', '--runInBand', '--testPathPatterns=every-browser/'];
const env = { BROWSERS: 'firefox,webkit', ...process.env };
// Firefox has WebGL only where there is a screen.
const jest = ['--auto-servernum', process.execPath, 'node_modules/jest/bin/jest.js'];
process.exitCode = run('xvfb-run', [...jest, ...args, ...process.argv.slice(2)], { env }) ? 0 : 1;
