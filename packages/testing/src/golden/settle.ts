import { existsSync } from 'node:fs';

/** Which goldens may be written, as in Jest and Vitest: `all` is `-u`, `none` is for CI, and `new` only adds. */
export type UpdateMode = 'all' | 'new' | 'none';

/** How to treat a golden. */
export interface GoldenOptions {
  /** By default `all` if the environment has `UPDATE_GOLDENS=1`, else `none` if it has `CI`, else `new`. */
  readonly update?: UpdateMode;
}

/** What became of a golden that did not fail. */
export type GoldenOutcome = 'matched' | 'added' | 'updated';

/** A golden that differs, or is missing and may not be written. */
export class GoldenError extends Error {
  override readonly name = 'GoldenError';
}

export function updateMode({ update }: GoldenOptions): UpdateMode {
  const { UPDATE_GOLDENS, CI } = process.env;
  return update ?? (UPDATE_GOLDENS === '1' ? 'all' : CI && CI !== 'false' ? 'none' : 'new');
}

/** The life of any golden: written when new, compared after that, and replaced on request. */
export function settle(
  file: string,
  update: UpdateMode,
  golden: { compare(): string | undefined; write(): void },
): GoldenOutcome {
  const exists = existsSync(file);
  if (!exists && update === 'none')
    throw new GoldenError('The golden does not exist, and none is written in continuous integration');
  const problem = exists && golden.compare();
  if (problem === undefined) return 'matched';
  if (problem && update !== 'all') throw new GoldenError(problem);
  golden.write();
  return exists ? 'updated' : 'added';
}
