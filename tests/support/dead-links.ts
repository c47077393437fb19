import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { render } from '../../examples/manual/markdown';

/** Each link of a folder's Markdown that leads to no file in that folder, or to no anchor in its page. */
export function deadLinks(folder: string): string[] {
  const pages = new Map<string, { links: string[]; html: string }>();
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.md')) continue;
    const links = [];
    const { html } = render(readFileSync(join(folder, file), 'utf8'), (link) => (links.push(link), link));
    pages.set(file, { links, html });
  }
  if (pages.size === 0) throw new Error(`${folder} holds no Markdown`);

  function isDead(from: string, link: string): boolean {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(from), path) : from;
    if (target.startsWith('..') || !existsSync(join(folder, target))) return true;
    return anchor !== undefined && !pages.get(target)?.html.includes(` id="${anchor}"`);
  }
  return [...pages].flatMap(([file, { links }]) =>
    links.filter((link) => isDead(file, link)).map((link) => `${file}: ${link}`),
  );
}
