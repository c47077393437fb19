import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from './run.js';

/**
 * Runs Node with each list of arguments in turn, until one fails. A stage that is not `alone` holds its output back
 * until it ends, so that those of two stages do not mix.
 */
export async function runStage(name, steps, { alone }) {
  console.log(`\n== ${name} starts`);
  const start = performance.now();
  const output = [];
  let passed = true;
  for (const args of steps) {
    const stdio = alone ? 'inherit' : ['ignore', 'pipe', 'pipe'];
    const child = spawn(process.execPath, args, { cwd: root, stdio });
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    passed = status === 0;
    if (!passed) break;
  }
  console.log(`\n== ${name} ${passed ? 'passed' : 'FAILED'}`);
  process.stdout.write(Buffer.concat(output));
  return { passed, seconds: Math.round((performance.now() - start) / 1000) };
}
