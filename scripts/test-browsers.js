// Runs the pages' main flows in Firefox and WebKit. `npm test` runs the same tests in Chromium.
import { install } from './install.js';
import { needFirefoxAndWebKit } from './prerequisites.js';
import { runTool } from './run.js';

install();
needFirefoxAndWebKit();

const args = ['--selectProjects=browser', '--runInBand', '--testPathPatterns=every-browser/'];
const env = { BROWSERS: 'firefox,webkit', ...process.env };
process.exitCode = runTool('jest', [...args, ...process.argv.slice(2)], { env }) ? 0 : 1;
