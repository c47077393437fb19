import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';

export interface Heading {
  readonly level: number;
  readonly id: string;
  readonly text: string;
}

export interface Rendered {
  readonly html: string;
  readonly headings: readonly Heading[];
}

/** A table with a longer row than this does not fit across a phone, where its cells are stacked. */
const LONGEST_NARROW_ROW = 70;

const LOCAL_LINK = /(?<=<(?:a|img)\b[^<>]* (?:href|src)=")(?![a-z]+:)[^"]+/g;

/** As GitHub names a heading, so that one link works in both places. */
const slugify = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

const markdown = new MarkdownIt({ html: true }).use(anchor, { slugify, tabIndex: false });

type Token = ReturnType<typeof markdown.parse>[number];

export const { escapeHtml } = markdown.utils;

const plainText = ({ children }: Token): string => children!.map(({ content }) => content).join('');

/** Gives each cell its column's name. This replaces the cell's alignment, an inline style that the policy forbids. */
function labelCells(tokens: readonly Token[]): void {
  let table!: Token;
  let labels: string[] = [];
  let row: string[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'table_open') [table, labels] = [token, []];
    else if (token.type === 'tr_open') row = [];
    else if (token.type === 'th_open') {
      token.attrs = [];
      labels.push(plainText(tokens[index + 1]));
    } else if (token.type === 'td_open') {
      token.attrs = [['data-label', labels[row.length]]];
      row.push(plainText(tokens[index + 1]));
      if (row.join('').length > LONGEST_NARROW_ROW) table.attrSet('class', 'wide');
    }
  }
}

/** Renders Markdown. `address` is given each link to a file, a picture or an anchor, and returns what to put in its place. */
export function render(text: string, address: (link: string) => string): Rendered {
  const tokens = markdown.parse(text, {});
  labelCells(tokens);
  const headings = tokens.flatMap((token, index) =>
    token.type === 'heading_open'
      ? [{ level: Number(token.tag[1]), id: token.attrGet('id')!, text: plainText(tokens[index + 1]) }]
      : [],
  );
  // In the HTML, since a page may have tags of its own.
  const html = markdown.renderer
    .render(tokens, markdown.options, {})
    .replace(LOCAL_LINK, (link) => encodeURI(address(decodeURI(link))));
  return { html, headings };
}
