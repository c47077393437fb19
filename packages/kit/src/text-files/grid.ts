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

/** Whether a line with a `#` is a row of the grid, where the sign was meant as ground or wall. */
function isDrawn(text: string, symbols: string, width: number): boolean {
  const words = text.trim().split(/\s+/);
  const cells = words.join('');
  const isSpacedAsCells = words.length === 1 || words.length === cells.length;
  if (!isSpacedAsCells || [...cells].some((cell) => cell !== '#' && !symbols.includes(cell))) return false;
  // A row that is commented out has one sign too many, and a rule of signs seldom has the grid's width.
  return cells.length === width || /[^#]#/.test(words[0]);
}

function refuseDrawnComments(lines: readonly Line[], symbols: string, expected: string): void {
  const width = lines[0].text.replace(/\s+/g, '').length;
  for (const { comments = [] } of lines) {
    const drawn = comments.find(({ text }) => isDrawn(text, symbols, width));
    if (!drawn) continue;
    const place = { line: drawn.line, column: drawn.text.indexOf('#') + 1 };
    throw new InputError(
      `found a row drawn with "#", which starts a comment, expected only ${expected}`,
      place,
    );
  }
}

/** Reads lines as a rectangle of cells, each one of the characters in `symbols`. Spaces between cells are ignored. */
export function readGrid(lines: readonly Line[], symbols: string): string[] {
  if (symbols.includes('#')) throw new Error('A grid cannot use # as a symbol, since it starts a comment');
  const expected = [...symbols].map(quote).join(', ');
  if (lines.length === 0)
    throw new InputError(`found no rows, expected rows of ${expected}; "#" starts a comment`, { line: 1 });
  refuseDrawnComments(lines, symbols, expected);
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
