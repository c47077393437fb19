import { resolve } from 'node:path';
import { writeWhole } from '@tickwork/system';
import { AssetFiles, isInside } from '../asset-files';
import { importedText, presentText, recipeIn } from './imported-module';

/** The part of Vite's development server that the plugin uses. */
interface DevServer {
  readonly watcher: {
    add(paths: string[]): unknown;
    emit(event: 'change', file: string): unknown;
    on(event: 'all', listener: (event: string, file: string) => void): unknown;
  };
  readonly ws: {
    send(message: { type: 'error'; err: { message: string; stack: string } }): void;
  };
  readonly config: { readonly logger: { error(message: string): void } };
}

interface ImportPlugin {
  readonly name: string;
  readonly enforce: 'pre';
  configureServer(server: DevServer): void;
  transform(code: string, id: string): Promise<{ code: string; map: null } | undefined>;
}

/** Editors save a file in several steps, and a map together with its tilesets. */
const SETTLE_MS = 60;

/** A Vite plugin that repeats `tickwork import` for each module that it wrote: at a build, and when a source is saved. */
export function reimport(): ImportPlugin {
  /** For each module, the files and folders that it is made from. */
  const sources = new Map<string, string[]>();
  const waiting = new Map<string, NodeJS.Timeout>();
  const failed = new Set<string>();
  let server: DevServer | undefined;

  async function refresh(module: string, present: string): Promise<string | undefined> {
    const recipe = recipeIn(module, present);
    if (!recipe) return undefined;
    const files = new AssetFiles(recipe.source, recipe.root);
    try {
      const { text } = importedText(module, recipe, files);
      if (text !== present) await writeWhole(module, text);
      return text;
    } finally {
      // Also after a fault, so that saving the file which mends it is noticed.
      const watched = [recipe.source, ...files.asked];
      sources.set(module, watched);
      server?.watcher.add(watched);
    }
  }

  /** Vite itself updates the page when the module is written. */
  async function refreshAfterSave(module: string, { ws, config, watcher }: DevServer): Promise<void> {
    try {
      await refresh(module, await presentText(module));
      // A mended source may give the same module as before, and the page must still be rid of the fault.
      if (failed.delete(module)) watcher.emit('change', module);
    } catch (error) {
      const { message } = error as Error;
      failed.add(module);
      config.logger.error(message);
      ws.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  return {
    name: 'tickwork-reimport',
    enforce: 'pre',
    configureServer(devServer) {
      server = devServer;
      server.watcher.on('all', (_, file) => {
        for (const [module, watched] of sources) {
          if (file === module || !watched.some((source) => isInside(source, file))) continue;
          clearTimeout(waiting.get(module));
          waiting.set(module, setTimeout(refreshAfterSave, SETTLE_MS, module, devServer).unref());
        }
      });
    },
    async transform(code, id) {
      if (!/\.[cm]?ts$/.test(id) || id.includes('/node_modules/')) return undefined;
      const module = resolve(id);
      const text = await refresh(module, code.replaceAll('\r\n', '\n')).catch((error) => {
        failed.add(module);
        throw error;
      });
      return text === undefined ? undefined : { code: text, map: null };
    },
  };
}
