import { fileURLToPath } from 'node:url';

/** A module in the graph of Vite's development server. */
interface Module {
  readonly importedModules: Set<Module>;
}

/** An open page. */
interface Client {
  send(message: { type: 'full-reload' } | { type: 'custom'; event: string; data: unknown }): void;
}

/** The part of Vite's development server that the plugin uses. */
interface DevServer {
  readonly config: { readonly base: string };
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
const SCRIPT = 'virtual:tickwork-swap';
const SCRIPT_ID = `\0${SCRIPT}`;
const MODULES = '(globalThis.__tickworkModules ??= [])';

/** The page's side of the plugin. It is text, since only a module that Vite serves itself has `import.meta.hot`. */
const SCRIPT_TEXT = `import { connectDevServer } from '${BROWSER}';
if (import.meta.hot) connectDevServer({
  modules: () => [...${MODULES}],
  load: (address) => import(/* @vite-ignore */ address),
  watch: (address) => import.meta.hot.send('tickwork:watch', address),
  onEdit: (listener) => import.meta.hot.on('tickwork:edit', listener),
  closeOverlay: () => document.querySelectorAll('vite-error-overlay').forEach((overlay) => overlay.close()),
});`;

/** A module with all that it imports, at any depth. */
function importsOf(root: Module | undefined): Set<Module> {
  const found = new Set(root && [root]);
  for (const module of found) for (const imported of module.importedModules) found.add(imported);
  return found;
}

/** A Vite plugin that has a page import its game again after an edit, where Vite would reload the page. */
export function swapEdits(): { readonly name: string; readonly [hook: string]: unknown } {
  /** For each page, the module of each game that it plays, by the address that the page knows it by. */
  const games = new WeakMap<Client, Map<string, Module>>();

  return {
    name: 'tickwork-swap',
    // Vitest runs its tests through a development server.
    apply: (_: unknown, { command }: { command: string }) => command === 'serve' && !process.env.VITEST,
    enforce: 'post',
    config: () => ({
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
      if (options?.ssr || !/\.[cm]?[jt]sx?$/.test(id) || id.includes('/node_modules/')) return undefined;
      // At the end, so that no line moves.
      const script = new RegExp(`from\\s*["']${BROWSER}["']`).test(code) ? `import '${SCRIPT}';` : '';
      return { code: `${code}\n;${MODULES}.push(import.meta.url);${script}`, map: null };
    },

    configureServer({ ws, environments, config }: DevServer): void {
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
      { modules, timestamp, server }: { modules: Module[]; timestamp: number; server: DevServer },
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
      const pages = [...server.ws.clients].map((client) => {
        const addresses = [...(games.get(client) ?? [])].filter(canSwap).map(([address]) => address);
        return { client, addresses };
      });
      if (pages.every(({ addresses }) => addresses.length === 0)) return undefined;

      for (const module of modules) moduleGraph.invalidateModule(module, new Set(), timestamp, true);
      for (const { client, addresses } of pages) {
        const data = { addresses, time: timestamp };
        client.send(
          addresses.length > 0 ? { type: 'custom', event: 'tickwork:edit', data } : { type: 'full-reload' },
        );
      }
      return [];
    },
  };
}
