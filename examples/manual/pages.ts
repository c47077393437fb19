import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { render, type Rendered } from './markdown';

export interface Page extends Rendered {
  /** Its source, from the repository's folder. */
  readonly file: string;
  /** Its file on the site, beside all the others. */
  readonly name: string;
  readonly title: string;
}

export const REFERENCE = 'docs/api';

const PICTURE = /\.(png|gif|jpg|svg)$/;
const SOURCE = /(?<!\.test)\.(tsx?|js|css|html|toml|jsonc)$/;

/** `docs/cli.md` is `cli.html`, `docs/api/README.md` is `api.html`, and `examples/pong` is `examples-pong.html`. */
export function pageName(file: string): string {
  const stem = file.replace(/^docs\/|\/?README\.md$|\.md$|\/$/g, '').replaceAll('/', '-');
  return `${stem.toLowerCase() || 'index'}.html`;
}

export function markdownFiles(root: string, folder: string): string[] {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith('.md'));
  return names.map((name) => `${folder}/${name}`);
}

/** The README, the pages of docs/ in the order of its closing table, and the changelog. */
export function chapters(root: string): string[] {
  const readme = readFileSync(join(root, 'README.md'), 'utf8');
  const place = (file: string): number => readme.lastIndexOf(`(${file})`) + 1 || readme.length;
  return ['README.md', ...markdownFiles(root, 'docs').sort((a, b) => place(a) - place(b)), 'CHANGELOG.md'];
}

/** A page as it is written, or a listing of a source file or of a folder of them. */
function markdownOf(root: string, file: string): string {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const listing = (path: string): string => `~~~~${extname(path).slice(1)}\n${read(path).trimEnd()}\n~~~~\n`;
  if (file.endsWith('.md')) return read(file);
  if (statSync(join(root, file)).isFile()) return `# ${file}\n${listing(file)}`;
  const sources = readdirSync(join(root, file)).filter((name) => SOURCE.test(name));
  return `# ${file}\n${sources.map((name) => `## ${name}\n${listing(`${file}/${name}`)}`).join('')}`;
}

/** Renders these files, and every file that they link to. `pictureAddress` says where the site has a picture. */
export function readPages(root: string, files: string[], pictureAddress: (file: string) => string): Page[] {
  const wanted = new Set(files);
  const pages: Page[] = [];
  for (const file of wanted) {
    const rendered = render(markdownOf(root, file), (link) => {
      const [path, fragment = ''] = link.split(/(?=#)/);
      const target = posix.join(posix.dirname(file), path).replace(/\/$/, '');
      if (link.startsWith('#') || !existsSync(join(root, target))) return link;
      if (PICTURE.test(target)) return pictureAddress(target);
      wanted.add(target);
      return pageName(target) + fragment;
    });
    pages.push({ ...rendered, file, name: pageName(file), title: rendered.headings[0]?.text ?? file });
  }
  return pages;
}
