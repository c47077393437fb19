import type { IncomingMessage, Server } from 'node:http';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { isGame, type PartialConfig } from '@tickwork/core';
import type { RoomSetup } from '@tickwork/node';

/** The part of Vite's development server that rooms use. */
interface RoomsDevServer {
  readonly httpServer: object | null;
  readonly config: {
    readonly root: string;
    readonly server: { readonly allowedHosts?: readonly string[] | true };
  };
  ssrLoadModule(file: string): Promise<Record<string, unknown>>;
}

/** Vite's rule against DNS rebinding, by which another site's page passes for one of this server's. */
function isOwnHost({ headers }: IncomingMessage, allowed: readonly string[] | true = []): boolean {
  const name = (headers.host ?? '').replace(/:\d+$|[[\]]/g, '');
  const matches = (host: string): boolean =>
    host.startsWith('.') ? `.${name}`.endsWith(host) : name === host;
  return allowed === true || isIP(name) > 0 || ['.localhost', ...allowed].some(matches);
}

/** Serves rooms of the games that these modules export. Each room gets the rules as they were last saved. */
export function roomsPlugin(modules: readonly string[]): {
  readonly name: string;
  configureServer(vite: RoomsDevServer): Promise<void>;
} {
  return {
    name: 'tickwork-rooms',
    async configureServer(vite) {
      const { httpServer: server, config } = vite;
      async function findGame(id: string, request: IncomingMessage): Promise<RoomSetup | undefined> {
        if (!isOwnHost(request, config.server.allowedHosts)) return undefined;
        for (const module of modules) {
          const exported = await vite.ssrLoadModule(resolve(config.root, module));
          const game = Object.values(exported)
            .filter(isGame)
            .find((candidate) => candidate.id === id);
          if (game) return { game, config: exported.roomConfig as PartialConfig | undefined };
        }
        return undefined;
      }
      // As middleware, and under Vitest, Vite has no server of its own.
      if (!server) return;
      const { serveRooms } = await import('@tickwork/node');
      serveRooms(findGame, { server: server as Server });
    },
  };
}
