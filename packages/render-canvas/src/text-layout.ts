import { max, type Scene, type TextShape } from '@tickwork/core';

const SYSTEM_FONT = 'system-ui, sans-serif';
/** What share of the lines lies above a text's `y`. */
const SHARE_ABOVE = { top: 0, middle: 0.5, bottom: 1 };
/** A word, or one character of a script that puts no spaces between words, with the punctuation that closes it. */
const WORDS = / *(?:[\u3040-\u9fff]\p{P}*|[^ \u3040-\u9fff]+)/gu;

/** A line of text, and how far its middle is below the text's `y`. */
export interface Line {
  readonly text: string;
  readonly y: number;
}

/** A text's font as CSS writes it. */
export function fontOf({ size = 16, bold, font }: TextShape, fonts: Scene['fonts'] = {}): string {
  font ??= Object.keys(fonts)[0] ?? SYSTEM_FONT;
  const family = Object.hasOwn(fonts, font) ? `"${font}", ${SYSTEM_FONT}` : font;
  return `${bold ? 'bold ' : ''}${max(size, 0.01)}px ${family}`;
}

/** Greedy word wrap. A word that is wider than a line is broken between its characters. */
function wrapLine(paragraph: string, fits: (text: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  const lines = [''];
  for (const word of paragraph.match(WORDS) ?? []) {
    const pieces = fits(word.trimStart()) ? [word] : word.match(/ *.\p{M}*/gsu)!;
    for (const piece of pieces) {
      const line = lines.pop()!;
      lines.push(...(line === '' || fits(line + piece) ? [line + piece] : [line, piece.trimStart()]));
    }
  }
  return lines;
}

/** Breaks a text into lines and places them. `measure` gives the width of a string in the text's font. */
export function layOutText(shape: TextShape, measure: (text: string) => number): Line[] {
  const { size = 16, lineHeight = 1.25, verticalAlign = 'middle', wrap } = shape;
  // JavaScript's callers give numbers too, as a canvas lets them.
  let lines = `${shape.text}`.split(/\r?\n/);
  if (wrap !== undefined) lines = lines.flatMap((line) => wrapLine(line, (text) => measure(text) <= wrap));
  const first = 0.5 - lines.length * SHARE_ABOVE[verticalAlign];
  return lines.map((text, index) => ({ text, y: (first + index) * size * lineHeight }));
}
