import { InputError, unexpected } from '../errors';
import { limits } from '../limits';

const LINE_END = /\r{0,2}\n|\r/;

export function checkLength({ length }: string, maxBytes: number): void {
  if (length > maxBytes) throw new InputError(`found ${length} characters, expected at most ${maxBytes}`);
}

/** Refuses what is too large or was not decoded as UTF-8, and drops a byte order mark. */
export function checkText(text: string, maxBytes: number): string {
  if (typeof text !== 'string') throw unexpected(text, 'the text of a file', {});
  checkLength(text, maxBytes);
  if (text.includes('\0'))
    throw new InputError('found zero bytes, as in UTF-16 or a binary file, expected UTF-8 text', { line: 1 });
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

/** For files that people write. A save may hold the replacement character, and its checksum guards it instead. */
export function checkWrittenText(given: string): string {
  const text = checkText(given, limits.fileBytes);
  const undecoded = text.indexOf('\uFFFD');
  if (undecoded >= 0) {
    const before = text.slice(0, undecoded).split(LINE_END);
    const place = { line: before.length, column: before[before.length - 1].length + 1 };
    throw new InputError('found bytes that are not UTF-8, expected UTF-8 text', place);
  }
  return text;
}

/** The lines of a file that people write, whatever its line ends. It refuses one that is too large or not UTF-8. */
export function splitLines(text: string): string[] {
  return checkWrittenText(text).split(LINE_END);
}
