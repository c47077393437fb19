import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { hashValue, limits, openReplay, type Game, type Inspection, type Replay } from '@tickwork/core';
import { decodeNumbers, describeDifferences, diffStates, encodeNumbers } from '@tickwork/core/internal';
import { writeWhole } from '@tickwork/system';
import { explainDeclarations } from '../declaration-changes';
import { finding, mismatch, thrown, type Finding } from '../finding';
import { sampleStates, stopsOf } from '../stops';

/** What a replay went through, closely enough to tell where a later build leaves it. */
export interface Trace {
  /** Ties the trace to one stamping of one replay. */
  readonly of: string;
  /** The first digits of the hash at each stop, end to end. */
  readonly hashes: string;
  /** Inspections, since a save would not open once the game's fields have changed. */
  readonly saves: readonly Inspection[];
}

const FORMAT = 1;
const DIGITS = 6;

export function traceFileOf(replayFile: string): string {
  return `${replayFile.replace(/(\.replay)?\.json$/, '')}.trace.gz`;
}

function signatureOf(game: Game, { inputs, checkpoints }: Replay): string {
  return hashValue([FORMAT, Boolean(game.update), inputs, checkpoints]);
}

export function takeTrace(game: Game, replay: Replay): Trace {
  const reader = openReplay(game, replay);
  const hashes: string[] = [];
  const saves = sampleStates(reader, () => hashes.push(reader.sim.hash().slice(0, DIGITS)));
  return { of: signatureOf(game, replay), hashes: hashes.join(''), saves };
}

export function writeTrace(replayFile: string, trace: Trace): void {
  writeWhole(traceFileOf(replayFile), gzipSync(JSON.stringify(encodeNumbers(trace)), { level: 9 }));
}

/** The trace beside a replay. One that is damaged or of another stamping counts as none: it can be taken again. */
export function readTrace(replayFile: string, game: Game, replay: Replay): Trace | undefined {
  const file = traceFileOf(replayFile);
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  try {
    const text = gunzipSync(bytes, { maxOutputLength: limits.saveBytes }).toString();
    // 0.1.0 marked -0 and the infinities with a NUL for a key.
    const trace = decodeNumbers(JSON.parse(text.replaceAll('{"\\u0000":', '{"$number":'))) as Trace;
    return trace.of === signatureOf(game, replay) ? trace : undefined;
  } catch {
    return undefined;
  }
}

/** Plays a replay, and reports the first tick that leaves its trace, with the fields that differ at the next save. */
export function followTrace(game: Game, replay: Replay, { hashes, saves }: Trace): Finding | undefined {
  const reader = openReplay(game, replay);
  const { sim } = reader;
  const stops = [...stopsOf(game, replay)];
  let index: number;
  try {
    index = stops.findIndex((tick, stop) => {
      reader.seek(tick);
      return !hashes.startsWith(sim.hash().slice(0, DIGITS), stop * DIGITS);
    });
  } catch (error) {
    return thrown(sim.tick, error);
  }
  if (index < 0) return undefined;

  const tick = stops[index];
  const declared = explainDeclarations(openReplay(game, replay), tick, saves);
  if (declared) return declared;
  const skipped = tick - stops[index - 1] > 1 ? [`The skip from tick ${stops[index - 1]} led here.`] : [];
  const save = saves.find((candidate) => candidate.tick >= tick)!;
  const report = (lines: string[], differences: Finding['differences'] = []): Finding =>
    finding(
      'difference',
      tick,
      ['the state first differs from the golden', ...skipped, ...lines],
      differences,
    );
  try {
    reader.seek(save.tick);
  } catch (error) {
    return report([`Later, at ${thrown(sim.tick, error).message}`]);
  }
  const differences = diffStates(sim.inspect(), save);
  if (differences.length === 0)
    return report([`It agrees again by the next save, at tick ${save.tick}. tickwork diff names the field.`]);
  if (save.tick === tick) return mismatch('difference', tick, differences, ...skipped);
  const lines = describeDifferences(differences).map((line) => `  ${line}`);
  return report([`At the next save, tick ${save.tick}:`, ...lines], differences);
}
