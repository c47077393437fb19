import { splitLines } from '@tickwork/core';

/** A line of a text file, without its comment and the spaces around it. */
export interface Line {
  readonly text: string;
  /** Where `text` starts in the file, counting from 1. */
  readonly line: number;
  readonly column: number;
  /** Whether an empty line stands between this one and the one before it. */
  readonly afterGap: boolean;
}

/** Splits a text file into the lines that say something, whatever its line ends. `#` starts a comment. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = false;
  splitLines(text).forEach((raw, index) => {
    const comment = raw.indexOf('#');
    const content = comment < 0 ? raw : raw.slice(0, comment);
    const trimmed = content.trim();
    if (trimmed === '') afterGap ||= comment < 0 && lines.length > 0;
    else {
      lines.push({
        text: trimmed,
        line: index + 1,
        column: content.length - content.trimStart().length + 1,
        afterGap,
      });
      afterGap = false;
    }
  });
  return lines;
}
