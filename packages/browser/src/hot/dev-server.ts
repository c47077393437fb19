import type { Game } from '@tickwork/core';
import type { HotGame } from './hot-game';

/** What the Vite plugin gives a page. */
export interface DevServer {
  /** The addresses of the project's modules, in the order in which they ran. */
  modules(): readonly string[];
  load(address: string): Promise<Record<string, unknown>>;
  /** Asks to hear of edits to a module and to all that it imports, in place of a reload. */
  watch(address: string): void;
  onEdit(listener: (edit: { readonly addresses: readonly string[]; readonly time: number }) => void): void;
  closeOverlay(): void;
}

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

  constructor(private readonly server: DevServer) {
    server.onEdit(({ addresses, time }) => {
      for (const found of this.sources.values())
        void found.then((source) => {
          if (source && addresses.includes(source.address)) void this.update(source, time);
        });
    });
  }

  /** A game that no module exports is not followed, so an edit to it reloads the page. */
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
