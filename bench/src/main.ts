import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Reading } from './job';
import type { Probe } from './probes/probe';
import { INTERFACES } from './rows/interfaces';
import { PATHS } from './rows/paths';
import { PHYSICS } from './rows/physics';
import { ROLLBACK } from './rows/rollback';
import { ROOMS } from './rows/rooms';
import type { Row } from './rows/row';
import { SCALING } from './rows/scaling';
import { TARGETS } from './rows/targets';
import { WEBGL } from './rows/webgl';

const { values, positionals: filters } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const rows = [
  ...TARGETS,
  ...PHYSICS,
  ...PATHS,
  ...WEBGL,
  ...ROLLBACK,
  ...ROOMS,
  ...INTERFACES,
  ...SCALING,
].filter(
  ({ label }) =>
    filters.length === 0 || filters.some((filter) => label.toLowerCase().includes(filter.toLowerCase())),
);
if (rows.length === 0) {
  console.error(`No row's label contains ${filters.map((filter) => JSON.stringify(filter)).join(' or ')}`);
  process.exit(2);
}

const readings = new Map<string, Reading>();

async function read(probe: Probe): Promise<Reading> {
  if (!readings.has(probe.id)) readings.set(probe.id, await probe.take());
  return readings.get(probe.id)!;
}

interface Result {
  readonly label: string;
  readonly readings: readonly number[];
  readonly unit: string;
  readonly ratio?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly met?: boolean;
}

async function upperBound({ atMost, orAtMost }: Row): Promise<number | undefined> {
  return orAtMost ? Math.max(atMost ?? 0, orAtMost.times * (await measureRow(orAtMost.of)).ratio!) : atMost;
}

async function measureRow(row: Row): Promise<Result> {
  const { label, of, over, unit = 'ms', atLeast, sameWork } = row;
  const atMost = await upperBound(row);
  const top = await read(of);
  const bottom = over && (await read(over));
  if (sameWork && (top.proof === undefined || top.proof !== bottom?.proof)) {
    throw new Error(
      `${label}: the entrants counted ${top.proof} and ${bottom?.proof}, so they did not do the same work`,
    );
  }
  const ratio = bottom && top.value / bottom.value;
  const figure = ratio ?? top.value;
  const met =
    (atLeast ?? atMost) === undefined
      ? undefined
      : figure >= (atLeast ?? 0) && figure <= (atMost ?? Infinity);
  return {
    label,
    readings: bottom ? [top.value, bottom.value] : [top.value],
    unit,
    ratio,
    atLeast,
    atMost,
    met,
  };
}

function formatResult({ label, readings, unit, ratio, atLeast, atMost, met }: Result): string {
  const short = (number: number): number => Number(number.toPrecision(3));
  const target =
    met === undefined
      ? ''
      : `${atLeast === undefined ? `≤ ${short(atMost!)}` : `≥ ${atLeast}`}: ${met ? 'met' : '**missed**'}`;
  return `| ${label} | ${readings.map(short).join(' / ')} ${unit} | ${ratio === undefined ? '' : `${short(ratio)}x`} | ${target} |`;
}

const machine = `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} cores`;
const results: Result[] = [];
if (!values.json)
  console.log(`${machine}\n\n| Work | Measured | Ratio | Target |\n| --- | --- | --- | --- |`);
for (const row of rows) {
  const result = await measureRow(row);
  results.push(result);
  if (!values.json) console.log(formatResult(result));
}
const missed = results.filter(({ met }) => met === false).length;
const met = results.filter((result) => result.met).length;
console.log(
  values.json
    ? JSON.stringify({ machine, met, missed, results }, null, 2)
    : `\n${met} targets met, ${missed} missed`,
);
