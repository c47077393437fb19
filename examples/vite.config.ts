import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import { defineConfig, type Plugin } from 'vite';

const root = import.meta.dirname;
const repository = join(root, '..');
const packages = join(repository, 'packages');

const jiti = createJiti(import.meta.url);
const { buildManual, serveManual } = await jiti.import<typeof import('./manual/plugin')>('./manual/plugin');
// From its source, so that the pages need no build. A project of your own imports it from 'tickwork/vite'.
const { tickwork } = await jiti.import<typeof import('tickwork/vite')>(
  join(packages, 'cli/src/vite/index.ts'),
);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** `SITE_PAGES=pong,manual` builds only those, where `.` is the gallery. */
const chosen = process.env.SITE_PAGES?.split(',');

/** The folders that hold a page. */
function pageFolders(mode: string): string[] {
  const folders = [...(chosen ?? ['.', ...readdirSync(root)])];
  if (mode === 'test') folders.push('test/fixture');
  return folders.filter((folder) => existsSync(join(root, folder, 'index.html')));
}

/** What every page's head has. The policy is only for built pages: the development server's script would break it. */
const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: {
    order: 'pre',
    handler: (_, { server }) => [
      { tag: 'meta', attrs: { charset: 'utf-8' } },
      {
        tag: 'meta',
        attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1, viewport-fit=cover' },
      },
      ...(server
        ? []
        : [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }]),
      { tag: 'link', attrs: { rel: 'icon', href: '/site/icon.svg' }, injectTo: 'head' },
    ],
  },
};

/** Sends `/pong` to `/pong/`, as a static host would. */
const closingSlash: Plugin = {
  name: 'closing-slash',
  configureServer(server) {
    server.middlewares.use(({ url = '' }, response, next) => {
      if (['manual', ...pageFolders(server.config.mode)].includes(url.slice(1)))
        response.writeHead(302, { location: `${url}/` }).end();
      else next();
    });
  },
};

/** The plugin serves a built file in place of `tickwork/browser`, and these pages take that too from its source. */
const swapFromSource: Plugin = {
  name: 'swap-from-source',
  apply: 'serve',
  enforce: 'post',
  config: () => ({
    resolve: {
      alias: [{ find: /^tickwork\/browser$/, replacement: join(packages, 'browser/src/hot/index.ts') }],
    },
  }),
};

/** The games whose pages offer online play. */
const rooms = ['pong/game.ts', 'horde/game.ts', join(packages, 'shooter/src/index.ts')];

const address = { host: '127.0.0.1', port: Number(process.env.PORT) || undefined };

export default defineConfig(({ mode }) => ({
  root,
  // Relative, so that the built site works from any sub-path.
  base: './',
  appType: 'mpa',
  plugins: [
    tickwork({ rooms }),
    swapFromSource,
    sharedHead,
    closingSlash,
    serveManual(repository),
    (chosen?.includes('manual') ?? mode !== 'test') && buildManual(repository),
  ],
  resolve: {
    alias: [
      { find: /^tickwork$/, replacement: join(packages, 'tickwork.ts') },
      { find: /^tickwork\/inspector$/, replacement: join(packages, 'browser/src/inspector/index.ts') },
      { find: /^tickwork\/online$/, replacement: join(packages, 'browser/src/online/index.ts') },
      { find: /^tickwork\/(.+)$/, replacement: join(packages, '$1/src/index.ts') },
    ],
  },
  server: address,
  preview: address,
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { input: pageFolders(mode).map((folder) => join(root, folder, 'index.html')) },
  },
}));
