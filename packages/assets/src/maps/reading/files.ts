import { inFile, InputError, isInputError, quote, readJson, splitLines } from '@tickwork/core';
import { strFromU8 } from 'fflate/browser';
import { Entry } from '../../entry';

/** How a host gives a reader the files that a map names. Paths have forward slashes. */
export interface MapHost {
  /** Gives a file's bytes or text. For one that is missing or not allowed, it gives nothing or throws `InputError`. */
  read(path: string): Uint8Array | string | undefined;
  /** The address by which a look names an image. The default is its path. */
  src?(path: string): string;
  /** Lets a map be read without the missing picture of an image layer, and hears what would have been thrown. */
  onMissingPicture?(error: InputError): void;
  /** For the speed of animated tiles. The default is 60. */
  readonly ticksPerSecond?: number;
}

/** Turns XML into the records that the same file would have in JSON. */
export type XmlReader = (text: string) => unknown;

/** A file's name with no folder and no extension. */
export const stemOf = (path: string): string => path.replace(/^.*\//s, '').replace(/\.[^.]*$/, '');

/** The path of the file that a field names, which is relative to the field's own file. */
export function namedPath(entry: Entry, key: string): string {
  const named = entry.text(key).replaceAll('\\', '/');
  if (/^$|^\/|^:|^[a-z][a-z\d+.-]*:|\p{Cc}/iu.test(named))
    throw entry.refuse(key, 'a path that is relative to this file');
  const steps = entry.file.split('/').slice(0, -1);
  for (const step of named.split('/')) {
    if (step === '..' && !['..', '.', '', undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

export function unreadable(entry: Entry, key: string, reason = 'there is no such file'): InputError {
  return new InputError(`cannot read ${quote(entry.text(key))}: ${reason}`, entry.place(key));
}

/** The file that a field names, if it is there. The host's refusal is placed at that field. */
export function findNamed(host: MapHost, entry: Entry, key: string): Uint8Array | string | undefined {
  const path = namedPath(entry, key);
  try {
    return host.read(path);
  } catch (error) {
    throw isInputError(error) ? unreadable(entry, key, error.problem) : error;
  }
}

export function readNamed(host: MapHost, entry: Entry, key: string): Uint8Array | string {
  const content = findNamed(host, entry, key);
  if (content === undefined) throw unreadable(entry, key);
  return content;
}

/** Parses a file and hands its root to `use`. The text says whether it is XML, since a file's name may not. */
export function parseFile<T>(
  file: string,
  content: Uint8Array | string,
  fromXml: XmlReader | null,
  use: (root: Entry) => T,
): T {
  return inFile(file, () => {
    const text = typeof content === 'string' ? content : strFromU8(content);
    const useRoot = (root: unknown): T => use(new Entry(root, file));
    return fromXml && /^\s*</.test(text)
      ? useRoot(fromXml(splitLines(text).join('\n')))
      : readJson(text, useRoot);
  });
}
