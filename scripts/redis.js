import { fail, run } from './run.js';
import { aptCommand, aptInstall, hasApt } from './system-packages.js';

const redisStarts = () => run('redis-server', ['--version'], { stdio: 'ignore' });

/** Makes sure that redis-server is there, or ends the script with the command to run. */
export function needRedis() {
  if (redisStarts() || (aptInstall('Redis', ['redis-server']) && redisStarts())) return;
  const command = hasApt() ? aptCommand(['redis-server']) : 'brew install redis';
  fail(`redis-server could not be installed. Run this, then npm test again:\n  ${command}`);
}
