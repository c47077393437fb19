import { EXIT, type ExitStatus, type Outcome } from './outcome';

/** A file's name or contents must not be able to move the cursor or to forge a line. */
function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}

function write(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function print({ lines, errors = [], json }: Outcome, asJson: boolean): void {
  if (asJson) process.stdout.write(`${JSON.stringify(json)}\n`);
  else write(process.stdout, lines);
  write(process.stderr, errors);
}

export function warn(message: string): void {
  write(process.stderr, [`warning: ${message}`]);
}

/** The lines of an error with its stack, for a fault in code rather than in input. */
export function stackOf(error: unknown): string[] {
  return String((error as Error | undefined)?.stack ?? error).split('\n');
}

/** Prints what ended a verb early. */
export function reportError(error: unknown): ExitStatus {
  // Told by name, as `isInputError` does, so that `--help` need not load the engine.
  if (error instanceof Error && error.name === 'InputError') {
    write(process.stderr, [`error: ${error.message}`]);
    return EXIT.badInput;
  }
  write(process.stderr, stackOf(error));
  return EXIT.checkFailed;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
