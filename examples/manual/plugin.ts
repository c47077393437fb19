import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { normalizePath, type Plugin } from 'vite';
import { layout } from './layout';
import { chapters, markdownFiles, readPages, REFERENCE } from './pages';

/** Each page's HTML, by its name. `files` are listed in the contents. */
function book(root: string, files: string[], pictureAddress: (file: string) => string): [string, string][] {
  const pages = readPages(root, files, pictureAddress);
  return pages.map((page) => [page.name, layout(page, pages.slice(0, files.length))]);
}

async function writeReference(root: string): Promise<string[]> {
  await promisify(execFile)(process.execPath, ['scripts/reference.js', REFERENCE], { cwd: root });
  const stem = (file: string): string => file.replace(/(README)?\.md$/, '');
  return markdownFiles(root, REFERENCE).sort((a, b) => (stem(a) < stem(b) ? -1 : 1));
}

/** Serves the manual and the API reference at /manual/. Nothing is rendered until a page is asked for. */
export function serveManual(root: string): Plugin {
  let reference: string[] | undefined;
  let writing: Promise<string[]> | undefined;
  const pictureAddress = (file: string): string =>
    `/@fs/${normalizePath(join(root, file)).replace(/^\//, '')}`;

  async function htmlOf(name: string): Promise<string | undefined> {
    if (!/^api[.-]/.test(name)) return new Map(book(root, chapters(root), pictureAddress)).get(name);
    reference ??= await (writing ??= writeReference(root)).finally(() => (writing = undefined));
    return new Map(book(root, reference, pictureAddress)).get(name);
  }

  return {
    name: 'serve-manual',
    configureServer(server) {
      server.middlewares.use(async ({ url = '' }, response, next) => {
        const [path, name = 'index.html'] = /^\/manual\/([\w.-]+\.html)?(?=\?|$)/.exec(url) ?? [];
        try {
          const html = path && (await htmlOf(name));
          if (!html) return next();
          const page = await server.transformIndexHtml(`/manual/${name}`, html);
          response.writeHead(200, { 'content-type': 'text/html' }).end(page);
        } catch (error) {
          next(error);
        }
      });
    },
  };
}

/** Builds the same pages into the static site. The reference takes some seconds, so tests leave it out. */
export function buildManual(root: string): Plugin {
  const pages = new Map<string, string>();
  return {
    name: 'build-manual',
    apply: 'build',
    enforce: 'pre',
    async config(_, { mode }) {
      const books = [chapters(root), ...(mode === 'test' ? [] : [await writeReference(root)])];
      for (const [name, html] of books.flatMap((files) => book(root, files, (file) => `../../${file}`)))
        pages.set(normalizePath(join(root, 'examples/manual', name)), html);
      return { build: { rolldownOptions: { input: [...pages.keys()] } } };
    },
    resolveId: (id) => (pages.has(id) ? id : undefined),
    load: (id) => pages.get(id),
  };
}
