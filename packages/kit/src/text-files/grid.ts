import { InputError, limits, quote, type Place } from '@tickwork/core';
import type { Line } from './lines';

const SPACE = /\s/;

function describe(symbol: string): string {
  const code = symbol.codePointAt(0)!;
  if (code < 127) return quote(symbol);
  const script = /\p{Script=Cyrillic}/u.test(symbol) ? 'the Cyrillic letter ' : '';
  return `${script}${quote(symbol)} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** Where in the file the cell with this index stands on its line. */
export function placeOfCell({ text, line, column }: Line, cell: number): Place {
  let offset = 0;
  for (let seen = 0; offset < text.length; offset++) if (!SPACE.test(text[offset]) && seen++ === cell) break;
  return { line, column: column + offset };
}

/** Reads lines as a rectangle of cells, each one of the characters in `symbols`. Spaces between cells are ignored. */
export function readGrid(lines: readonly Line[], symbols: string): string[] {
  if (symbols.includes('#')) throw new Error('A grid cannot use # as a symbol, since it starts a comment');
  const expected = [...symbols].map(quote).join(', ');
  if (lines.length === 0) throw new InputError(`found no rows, expected rows of ${expected}`, { line: 1 });
  let width = 0;
  return lines.map((line, index) => {
    const row = line.text.replace(/\s+/g, '');
    width ||= row.length;
    if (width * lines.length > limits.mapCells) {
      throw new InputError(`found ${width} by ${lines.length} cells, expected at most ${limits.mapCells}`, {
        line: line.line,
      });
    }
    for (let cell = 0; cell < row.length; cell++) {
      if (symbols.includes(row[cell])) continue;
      const found = describe(String.fromCodePoint(row.codePointAt(cell)!));
      const hint = /\p{L}{3}/u.test(row) ? ': a title or a note needs # in front' : '';
      throw new InputError(`found ${found}, expected one of ${expected}${hint}`, placeOfCell(line, cell));
    }
    if (index > 0 && line.afterGap) {
      throw new InputError(
        'found an empty line above this row, expected none: remove it, or write the row out',
        { line: line.line },
      );
    }
    if (row.length !== width) {
      const problem = `found a row of ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, expected ${width} as on line ${lines[0].line}`;
      throw new InputError(problem, placeOfCell(line, width));
    }
    return row;
  });
}
