import { splitLines } from '@tickwork/core';

/** A line that has a comment, as it was written. */
interface Commented {
  readonly text: string;
  readonly line: number;
}

/** A line of a text file, without its comment and the spaces around it. */
export interface Line {
  readonly text: string;
  /** Where `text` starts in the file, counting from 1. */
  readonly line: number;
  readonly column: number;
  /** Whether an empty line stands between this one and the one before it. */
  readonly afterGap: boolean;
  /** This line if it has a comment, and any lines of comment just above or below it. A grid looks there for lost rows. */
  readonly comments?: readonly Commented[];
}

/** Splits a text file into the lines that say something, whatever its line ends. `#` starts a comment. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = false;
  /** The comments that touch the last line, and those that will touch the next. */
  let [ofLast, ofNext]: Commented[][] = [[], []];
  splitLines(text).forEach((raw, index) => {
    const line = index + 1;
    const hash = raw.indexOf('#');
    const content = hash < 0 ? raw : raw.slice(0, hash);
    const trimmed = content.trim();
    if (hash >= 0) ofNext.push({ text: raw, line });
    if (trimmed !== '') {
      [ofLast, ofNext] = [ofNext, []];
      const column = content.length - content.trimStart().length + 1;
      lines.push({ text: trimmed, line, column, afterGap, comments: ofLast });
      afterGap = false;
    } else if (hash >= 0) ofLast.push({ text: raw, line });
    else {
      [ofLast, ofNext] = [[], []];
      afterGap = lines.length > 0;
    }
  });
  return lines;
}
