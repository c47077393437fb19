// `npm test` runs every stage; `npm test -- lint unit` runs those named.
import { install } from './install.js';
import { needCanvas, needChromium } from './prerequisites.js';
import { needRedis } from './redis.js';
import { fail, toolScript } from './run.js';
import { runStage } from './stage.js';

const tsc = (project) => [toolScript('typescript', { command: 'tsc' }), '--project', project];
// Jest would leave a core idle, which is half of a small machine.
const jest = (project, workers = '100%') => [
  toolScript('jest'),
  ...['--selectProjects', project, `--maxWorkers=${workers}`],
];

// The steps are functions, since the tools can be found only once they are installed.
const stages = {
  format: { steps: () => [[toolScript('prettier'), '--check', '.']] },
  lint: { steps: () => [[toolScript('eslint'), '--max-warnings=0', '.'], ['scripts/circles.js']] },
  types: { steps: () => [tsc('tsconfig.json'), tsc('tsconfig.headless.json')] },
  // One file at a time, since these play in real time. The other stages use the time that they spend waiting.
  browser: { needs: [needCanvas, needChromium], steps: () => [jest('browser', 1)], beside: true },
  package: { needs: [needCanvas, needChromium], steps: () => [[toolScript('tsup')], jest('package')] },
  unit: { needs: [needCanvas], steps: () => [jest('unit')] },
  // Redis has no build for Windows.
  ...(process.platform !== 'win32' && { redis: { needs: [needRedis], steps: () => [jest('redis')] } }),
};

const names = process.argv.length > 2 ? [...new Set(process.argv.slice(2))] : Object.keys(stages);
const unknown = names.find((name) => !Object.hasOwn(stages, name));
if (unknown) fail(`There is no stage ${unknown}. The stages are: ${Object.keys(stages).join(', ')}.`);

const results = {};
async function check(name) {
  results[name] = await runStage(name, stages[name].steps(), { alone: names.length === 1 });
}

install();
// The stages that only read the sources run while the system's packages are fetched. They end before the build starts,
// since it puts a passing file among the sources.
const reading = Promise.all(names.filter((name) => !stages[name].needs).map(check));
for (const need of new Set(names.flatMap((name) => stages[name].needs ?? []))) need();

const beside = Promise.all(names.filter((name) => stages[name].beside).map(check));
await reading;
for (const name of names) if (stages[name].needs && !stages[name].beside) await check(name);
await beside;

console.log();
for (const name of names)
  console.log(`${results[name].passed ? 'ok    ' : 'FAILED'}  ${name.padEnd(8)} ${results[name].seconds} s`);
const failures = names.filter((name) => !results[name].passed).length;
console.log(`Stages: ${names.length - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
