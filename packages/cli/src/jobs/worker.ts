import { isInputError } from '@tickwork/core';

// A job takes what all of its items share, and gives the function that runs one item. What goes in and out
// crosses between threads, so it is plain data. A job's code is loaded only when it runs.
const jobs = {
  play: async () => (await import('./play')).playJob,
  verify: async () => (await import('./verify')).verifyJob,
  fuzz: async () => (await import('./fuzz')).fuzzJob,
  solve: async () => (await import('./solve')).solveJob,
};

export type JobName = keyof typeof jobs;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
type Runner<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
export type SharedOf<Name extends JobName> = Parameters<Job<Name>>[0];
export type ItemOf<Name extends JobName> = Parameters<Runner<Name>>[0];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Runner<Name>>>;

type AnyRunner = (item: unknown) => unknown;

export interface Batch {
  readonly job: JobName;
  readonly shared: unknown;
  readonly items: readonly unknown[];
}

/** An `InputError` would lose its name on the way out of a thread, so it travels as its message. */
export type BatchResult = { readonly results: unknown[] } | { readonly refusal: string };

/** Runs some of a job's items, in a worker or in the main thread alike. */
export default async function runBatch({ job, shared, items }: Batch): Promise<BatchResult> {
  const prepare = (await jobs[job]()) as (shared: unknown) => Promise<AnyRunner> | AnyRunner;
  const results = [];
  try {
    const run = await prepare(shared);
    for (const item of items) results.push(await run(item));
  } catch (error) {
    if (isInputError(error)) return { refusal: error.message };
    throw error;
  }
  return { results };
}
