import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A module in the graph of Vite's development server. */
interface Module {
  readonly url: string;
  readonly importedModules: Set<Module>;
}

/** An open page. */
interface Client {
  send(message: { type: 'full-reload' } | { type: 'custom'; event: string; data: unknown }): void;
}

/** The part of Vite's development server that the plugin uses. */
interface DevServer {
  readonly config: { readonly base: string; readonly root: string; readonly publicDir: string };
  readonly ws: {
    readonly clients: Set<Client>;
    on(event: string, listener: (data: unknown, client: Client) => void): void;
  };
  readonly environments: {
    readonly client: {
      readonly moduleGraph: {
        getModuleById(id: string): Module | undefined;
        getModuleByUrl(url: string): Promise<Module | undefined>;
        invalidateModule(module: Module, seen: Set<Module>, time: number, isUpdate: boolean): void;
      };
    };
  };
}

const BROWSER = 'tickwork/browser';
const SOURCE_FILE = /\.[cm]?[jt]sx?$/;
const SCRIPT = 'virtual:tickwork-swap';
const SCRIPT_ID = `\0${SCRIPT}`;
const MODULES = '(globalThis.__tickworkModules ??= [])';
/** Unless it waits for a file to settle, Vite's watcher drops a save that follows another within 50 ms. */
const SETTLING = { stabilityThreshold: 15, pollInterval: 5 };

/** The page's side of the plugin. It is text, since only a module that Vite serves itself has `import.meta.hot`. */
const SCRIPT_TEXT = `import { connectDevServer } from '${BROWSER}';
if (import.meta.hot) connectDevServer({
  modules: () => [...${MODULES}],
  load: (address) => import(/* @vite-ignore */ address),
  watch: (address) => import.meta.hot.send('tickwork:watch', address),
  watchFile: (path) => import.meta.hot.send('tickwork:watch-file', path),
  onEdit: (listener) => import.meta.hot.on('tickwork:edit', listener),
  closeOverlay: () => document.querySelectorAll('vite-error-overlay').forEach((overlay) => overlay.close()),
});
import.meta.hot?.on('tickwork:edit', ({ stale }) => {
  for (const href of stale) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    link.onload = link.onerror = () => link.remove();
    document.head.append(link);
  }
});`;

/** A module with all that it imports, at any depth. */
function importsOf(root: Module | undefined): Set<Module> {
  const found = new Set(root && [root]);
  for (const module of found) for (const imported of module.importedModules) found.add(imported);
  return found;
}

/** The paths at which the server offers a file. */
function pathsOf(file: string, { base, root, publicDir }: DevServer['config']): string[] {
  const inFolders = [publicDir, root].map((folder) => posix.relative(folder, file));
  return [...inFolders, posix.join('@fs', file)].map((path) => new URL(`file://${base}${path}`).pathname);
}

/** A Vite plugin that has a page import its game again after an edit, where Vite would reload the page. */
export function swapEdits(): { readonly name: string; readonly [hook: string]: unknown } {
  /** For each page, the module of each game that it plays, by the address that the page knows it by. */
  const games = new WeakMap<Client, Map<string, Module>>();
  /** For each page, the paths of the images, fonts and sounds that its games have loaded. */
  const files = new WeakMap<Client, Set<unknown>>();

  return {
    name: 'tickwork-swap',
    // Vitest runs its tests through a development server.
    apply: (_: unknown, { command }: { command: string }) => command === 'serve' && !process.env.VITEST,
    enforce: 'post',
    config: ({ server }: { server?: { watch?: { awaitWriteFinish?: unknown } | null } }) => ({
      server: {
        watch:
          server?.watch === null ? null : { awaitWriteFinish: server?.watch?.awaitWriteFinish ?? SETTLING },
      },
      resolve: {
        alias: [
          {
            find: /^tickwork\/browser$/,
            replacement: fileURLToPath(new URL('browser-hot.js', import.meta.url)),
          },
        ],
      },
    }),
    resolveId: (id: string) => (id === SCRIPT ? SCRIPT_ID : undefined),
    load: (id: string) => (id === SCRIPT_ID ? SCRIPT_TEXT : undefined),

    transform(code: string, id: string, options?: { ssr?: boolean }) {
      if (options?.ssr || !SOURCE_FILE.test(id) || id.includes('/node_modules/')) return undefined;
      // At the end, so that no line moves.
      const mayMount = new RegExp(`from\\s*["']${BROWSER}["']`).test(code);
      const added = mayMount ? `import '${SCRIPT}'` : `${MODULES}.push(import.meta.url)`;
      return { code: `${code}\n;${added};`, map: null };
    },

    configureServer({ ws, environments, config }: DevServer): void {
      ws.on('tickwork:watch-file', (path, client) =>
        files.set(client, (files.get(client) ?? new Set()).add(path)),
      );
      ws.on('tickwork:watch', async (address, client) => {
        if (typeof address !== 'string' || !URL.canParse(address)) return;
        const path = new URL(address).pathname.slice(config.base.length - 1);
        const { moduleGraph } = environments.client;
        const module = await (async () => moduleGraph.getModuleByUrl(decodeURI(path)))().catch(
          () => undefined,
        );
        if (module) games.set(client, (games.get(client) ?? new Map()).set(address, module));
      });
    },

    hotUpdate(
      this: { environment: { name: string } },
      {
        file,
        modules,
        timestamp,
        server,
      }: { file: string; modules: Module[]; timestamp: number; server: DevServer },
    ) {
      if (this.environment.name !== 'client') return undefined;
      const { moduleGraph } = server.environments.client;
      const script = moduleGraph.getModuleById(SCRIPT_ID);
      const isEdited = (imports: Set<Module>): boolean => modules.some((module) => imports.has(module));
      // The engine itself cannot be swapped, and a module that mounts its own game would mount it twice.
      if (!script || isEdited(importsOf(script))) return undefined;
      const canSwap = ([, game]: [string, Module]): boolean => {
        const imports = importsOf(game);
        return isEdited(imports) && !imports.has(script);
      };
      const paths = pathsOf(file, server.config);
      const pages = [...server.ws.clients].map((client) => {
        const edited = [...(games.get(client) ?? [])].filter(canSwap);
        const addresses = edited.map(([address]) => address);
        const imports = edited.flatMap(([, game]) => [...importsOf(game)]);
        const loaded = paths.find((path) => files.get(client)?.has(path));
        const swaps = addresses.length > 0 || loaded !== undefined;
        return { client, swaps, imports, data: { addresses, file: loaded, time: timestamp } };
      });
      if (!pages.some(({ swaps }) => swaps)) return undefined;

      const invalidated = new Set<Module>();
      for (const module of modules) moduleGraph.invalidateModule(module, invalidated, timestamp, true);
      for (const { client, swaps, imports, data } of pages) {
        // The page fetches these all at once, where `import` would find them a level at a time.
        const stale = imports
          .filter((module) => invalidated.has(module) && SOURCE_FILE.test(module.url))
          .map(({ url }) => `${server.config.base}${url.slice(1)}?t=${timestamp}`);
        if (swaps) client.send({ type: 'custom', event: 'tickwork:edit', data: { ...data, stale } });
        else if (modules.length > 0) client.send({ type: 'full-reload' });
      }
      return [];
    },
  };
}
