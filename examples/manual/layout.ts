import { escapeHtml } from './markdown';
import { pageName, REFERENCE, type Page } from './pages';

const REFERENCE_HOME = pageName(`${REFERENCE}/README.md`);

const link = (href: string, text: string, attributes = ''): string =>
  `<a href="${escapeHtml(href)}"${attributes}>${escapeHtml(text)}</a>`;

const list = (items: readonly string[]): string =>
  `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

/** A page's own sections. In the reference these are its exports, which come in alphabetical order. */
function sections({ file, headings }: Page): string {
  const listed = file.startsWith(REFERENCE)
    ? headings.filter(({ level }) => level === 3).sort((a, b) => a.text.localeCompare(b.text, 'en'))
    : headings.filter(({ level }) => level === 2);
  return list(listed.map(({ id, text }) => link(`#${id}`, text)));
}

/** A whole page. `contents` are the pages to list beside it. */
export function layout(page: Page, contents: readonly Page[]): string {
  const entries = contents.map(({ name, title }) =>
    name === page.name ? link(name, title, ' aria-current="page"') + sections(page) : link(name, title),
  );
  const other = page.file.startsWith(REFERENCE)
    ? link('./', 'Manual')
    : link(REFERENCE_HOME, 'API reference');
  const next = contents.includes(page) ? contents[contents.indexOf(page) + 1] : undefined;
  return `<!doctype html>
<html lang="en">
  <head>
    <title>${escapeHtml(page.name === 'index.html' ? 'Manual' : page.title)} · Tickwork</title>
    <link rel="stylesheet" href="./manual.css" />
    <script type="module" src="./main.ts"></script>
  </head>
  <body>
    <div class="manual">
      <button popovertarget="contents">Contents</button>
      <aside id="contents" popover aria-label="Contents">${list([...entries, other])}</aside>
      <main>${page.html}${next ? link(next.name, `Next: ${next.title}`, ' class="button"') : ''}</main>
    </div>
  </body>
</html>`;
}
