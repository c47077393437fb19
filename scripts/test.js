// `npm test` runs every stage; `npm test -- lint unit` runs those named.
import { install } from './install.js';
import { needCanvas, needChromium } from './prerequisites.js';
import { needRedis } from './redis.js';
import { fail, run, runTool } from './run.js';

const tsc = (project) => runTool('typescript', ['--project', project], { command: 'tsc' });
// Jest would leave a core idle, which is half of a small machine.
const jest = (project, workers = '100%') =>
  runTool('jest', ['--selectProjects', project, `--maxWorkers=${workers}`]);

const stages = {
  format: { check: () => runTool('prettier', ['--check', '.']) },
  lint: {
    check: () =>
      runTool('eslint', ['--max-warnings=0', '.']) && run(process.execPath, ['scripts/circles.js']),
  },
  types: { check: () => tsc('tsconfig.json') && tsc('tsconfig.headless.json') },
  unit: { needs: [needCanvas], check: () => jest('unit') },
  // Redis has no build for Windows.
  ...(process.platform !== 'win32' && { redis: { needs: [needRedis], check: () => jest('redis') } }),
  // One at a time, since these play in real time.
  browser: { needs: [needCanvas, needChromium], check: () => jest('browser', 1) },
  package: { needs: [needCanvas, needChromium], check: () => runTool('tsup', []) && jest('package') },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
const unknown = names.find((name) => !Object.hasOwn(stages, name));
if (unknown) fail(`There is no stage ${unknown}. The stages are: ${Object.keys(stages).join(', ')}.`);

install();
for (const need of new Set(names.flatMap((name) => stages[name].needs ?? []))) need();

const results = names.map((name) => {
  console.log(`\n== ${name}`);
  const start = performance.now();
  return { name, passed: stages[name].check(), seconds: Math.round((performance.now() - start) / 1000) };
});

console.log();
for (const { name, passed, seconds } of results)
  console.log(`${passed ? 'ok    ' : 'FAILED'}  ${name.padEnd(8)} ${seconds} s`);
const failures = results.filter(({ passed }) => !passed).length;
console.log(`Stages: ${results.length - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
