import { InvalidArgumentError, Option, type Command } from 'commander';

const MOST_RUNS = 1_000_000;
const MOST_WORKERS = 256;

/** An option whose value is a whole number within bounds. */
export function whole(
  flags: string,
  description: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): Option {
  return new Option(flags, description).argParser((text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `from ${min} up` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number ${range}, in digits alone.`);
  });
}

/** An option that may be given many times. */
export function repeated<T>(flags: string, description: string, parse: (text: string) => T): Option {
  return new Option(flags, `${description} (repeatable)`).argParser((text, before: T[] = []) => [
    ...before,
    parse(text),
  ]);
}

/** An option whose second use would drop the first one's file in silence. */
function once(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, before: string | undefined) => {
    if (before !== undefined) throw new InvalidArgumentError('The option can be given only once.');
    return text;
  });
}

/** Commander would take the next option for the value of one whose own was forgotten, as in `--record --json`. */
export function refuseMissingValues({ args }: Command, verb: Command): void {
  for (const [index, word] of args.entries()) {
    if (word === '--') return;
    const option = verb.options.find(({ long, required }) => required && long === word);
    if (option && args[index + 1]?.startsWith('--'))
      verb.error(`error: option '${option.flags}' argument missing`);
  }
}

export const seed = (): Option => new Option('--seed <seed>', 'any text or number').default('tickwork');

export const runs = (description: string): Option => whole('--runs <n>', description, 1, MOST_RUNS);

export const workers = (): Option =>
  whole('--workers <n>', 'threads to use (default: one a core)', 1, MOST_WORKERS);

export const gameModule = (): Option => once('--game <module>', "the replay's game, if it is not built in");

export const config = (): Option => once('--config <file>', 'a JSON file of settings to change');

export const load = (): Option =>
  repeated(
    '--load <kind=file>',
    "a file of one of the game's kinds, as in level=one.txt; applied after --config",
    (text) => {
      const [, kind, file] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
      if (!file) throw new InvalidArgumentError('Expected KIND=FILE, as in level=one.txt.');
      return { kind, file };
    },
  );
