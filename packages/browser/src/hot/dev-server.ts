import type { Game } from '@tickwork/core';
import type { HotGame } from './hot-game';

interface Edit {
  /** The watched modules that must be imported again. */
  readonly addresses: readonly string[];
  /** The path of the watched file that was saved. */
  readonly file?: string;
  readonly time: number;
}

/** What the Vite plugin gives a page. */
export interface DevServer {
  /** The addresses of the project's modules that mount nothing, in the order in which they ran. */
  modules(): readonly string[];
  load(address: string): Promise<Record<string, unknown>>;
  /** Asks to hear of edits to a module and to all that it imports, in place of a reload. */
  watch(address: string): void;
  /** The same for an image, a font or a sound. */
  watchFile(path: string): void;
  onEdit(listener: (edit: Edit) => void): void;
  closeOverlay(): void;
}

/** A mount asks for its first files before it is made. */
type Mount = () => HotGame;

/** An export that is a game, with the mounts that play it. */
interface Source {
  readonly address: string;
  readonly name: string;
  readonly mounts: Set<HotGame>;
  latest: Game;
  /** Counts edits, since a slow import must not overtake a later one. */
  edits: number;
}

/** Finds out which module each mounted game came from, and imports that again after each edit. */
export class GameSources {
  private readonly sources = new Map<Game, Promise<Source | undefined>>();
  /** For each file that a game has loaded, the mounts that use it, and when it was last saved. */
  private readonly files = new Map<string, { readonly users: Set<Mount>; savedAt?: number }>();

  constructor(private readonly server: DevServer) {
    server.onEdit(({ addresses, file, time }) => {
      const saved = this.files.get(file ?? '');
      if (saved) saved.savedAt = time;
      if (addresses.length === 0) for (const mounted of saved?.users ?? []) mounted().loadFilesAgain();
      for (const found of this.sources.values())
        void found.then((source) => {
          if (source && addresses.includes(source.address)) void this.update(source, time);
        });
    });
  }

  /** Watches a file. Once it has been saved it gets a new address, since a page keeps an image by its address. */
  latestOf(address: string, user: Mount, unmounted: AbortSignal): string {
    const url = new URL(address, document.baseURI);
    if (url.protocol !== location.protocol || url.host !== location.host) return address;
    const path = url.pathname;
    if (!this.files.has(path)) {
      this.files.set(path, { users: new Set() });
      this.server.watchFile(path);
    }
    const { users, savedAt } = this.files.get(path)!;
    if (!users.has(user)) unmounted.addEventListener('abort', () => users.delete(user));
    users.add(user);
    if (savedAt !== undefined) url.searchParams.set('t', String(savedAt));
    return url.href;
  }

  async follow(game: Game, mounted: HotGame, unmounted: AbortSignal): Promise<void> {
    if (!this.sources.has(game)) this.sources.set(game, this.find(game));
    const source = await this.sources.get(game);
    if (!source || unmounted.aborted) return;
    source.mounts.add(mounted);
    unmounted.addEventListener('abort', () => source.mounts.delete(mounted));
    if (source.latest !== game) mounted.swap(source.latest);
  }

  /** The first module to export it is the one that defines it, and the rest only pass it on. */
  private async find(game: Game): Promise<Source | undefined> {
    const addresses = this.server.modules();
    const modules = await Promise.all(
      addresses.map((address) => this.server.load(address).catch(() => ({}))),
    );
    for (const [index, address] of addresses.entries()) {
      const [name] = Object.entries(modules[index]).find(([, value]) => value === game) ?? [];
      if (name === undefined) continue;
      this.server.watch(address);
      return { address, name, mounts: new Set(), latest: game, edits: 0 };
    }
    console.info(
      `Tickwork: an edit to ${game.id} reloads the page. To keep the run, export the game from one module, and mount it in another.`,
    );
  }

  private async update(source: Source, time: number): Promise<void> {
    const edit = ++source.edits;
    const address = new URL(source.address);
    address.searchParams.set('t', String(time));
    this.server.closeOverlay();
    try {
      const game = (await this.server.load(address.href))[source.name] as Game | undefined;
      if (edit !== source.edits) return;
      if (!game) throw new Error(`${address.pathname} no longer exports ${source.name}`);
      this.server.closeOverlay();
      source.latest = game;
      for (const mounted of [...source.mounts]) mounted.swap(game);
    } catch (error) {
      if (edit === source.edits) for (const mounted of source.mounts) mounted.showMistake(error);
    }
  }
}
