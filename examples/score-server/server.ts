import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { isInputError, verifyClaim, type Game, type ReadonlyWorld, type Schema } from 'tickwork';

type Answer = [status: number, body: unknown];

const MOST_BYTES = 8_000_000;
const MOST_OPEN_GAMES = 10_000;
const BOARD_SIZE = 10;

/**
 * A leaderboard that believes nothing: it deals a seed, takes a replay, and computes the score itself. `scoreOf` reads
 * what to rank by, where the game first ends.
 */
export function createScoreServer<S extends Schema>(
  game: Game<S>,
  scoreOf: (w: ReadonlyWorld<S>) => number,
): Server {
  const dealt = new Set<string>();
  const board: { seed: string; score: number; status: string }[] = [];

  function deal(): Answer {
    const seed = randomUUID();
    const [oldest] = dealt.add(seed);
    if (dealt.size > MOST_OPEN_GAMES) dealt.delete(oldest);
    return [201, { seed }];
  }

  async function judge(seed: string, request: IncomingMessage): Promise<Answer> {
    // Node reads no more than the stated length, so this bounds the memory that a request can take.
    if (!(Number(request.headers['content-length']) <= MOST_BYTES))
      return [413, { error: `Send a Content-Length of at most ${MOST_BYTES}` }];
    // A seed is good for one try, so nobody can enter another player's replay again.
    if (!dealt.delete(seed)) return [404, { error: 'This seed was not dealt, or has been used' }];

    const verdict = verifyClaim(game, await text(request), { seed, read: scoreOf });
    if (!verdict.ok) return [422, { error: verdict.message }];

    const entry = { seed, score: verdict.result, status: verdict.status };
    board.push(entry);
    board.sort((a, b) => b.score - a.score).splice(BOARD_SIZE);
    return [200, entry];
  }

  async function route(request: IncomingMessage): Promise<Answer> {
    const { method, url = '' } = request;
    if (method === 'POST' && url === '/games') return deal();
    if (method === 'PUT' && url.startsWith('/games/')) return judge(url.slice('/games/'.length), request);
    return method === 'GET' && url === '/scores' ? [200, board] : [404, { error: 'Not found' }];
  }

  return createServer(async (request, response) => {
    const [status, body] = await route(request).catch((error: unknown): Answer => {
      if (isInputError(error)) return [400, { error: error.message }];
      console.error(error);
      return [500, { error: 'The server failed' }];
    });
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
}
