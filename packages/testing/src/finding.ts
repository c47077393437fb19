import { describeDifferences, type Difference } from '@tickwork/core/internal';

/** A fault that one of the tools found. It is plain data, so it can pass between workers. */
export interface Finding {
  readonly kind:
    'difference' | 'desync' | 'save' | 'view' | 'forbidden-call' | 'nan' | 'crash' | 'growth' | 'invariant';
  readonly tick: number;
  /** The whole report. Its first line is like `tick 512: enemies#37.x is 140.5, expected 141`. */
  readonly message: string;
  /** Every field at fault, for the kinds that compare two states. */
  readonly differences: readonly Difference[];
}

const MOST_FRAMES = 6;

export function finding(
  kind: Finding['kind'],
  tick: number,
  lines: readonly string[],
  differences: readonly Difference[] = [],
): Finding {
  return { kind, tick, message: `tick ${tick}: ${lines.join('\n  ')}`, differences };
}

/** A finding that leads with the fields that differ, and ends with what that means. */
export function mismatch(
  kind: Finding['kind'],
  tick: number,
  differences: readonly Difference[],
  ...notes: string[]
): Finding {
  return finding(kind, tick, [...describeDifferences(differences), ...notes], differences);
}

/** The top of an error's stack, down to where the engine called the game. */
export function framesOf(error: unknown): string[] {
  const lines = String((error as Error | undefined)?.stack).split('\n');
  const frames = lines.map((line) => line.trim()).filter((line) => line.startsWith('at '));
  const engine = frames.findIndex((frame) => /^at _?(Engine|Simulation)\./.test(frame));
  return frames.slice(0, engine > 0 ? Math.min(engine, MOST_FRAMES) : MOST_FRAMES);
}

/** The finding for what `who` threw. Core refuses to hash a NaN, with an error that names the field. */
export function thrown(tick: number, error: unknown, who = 'the game'): Finding {
  const nan = /^Error: (\S.* is NaN)$/.exec(String(error));
  if (nan) return finding('nan', tick, [nan[1]]);
  return finding('crash', tick, [`${who} threw ${String(error)}`, ...framesOf(error)]);
}
