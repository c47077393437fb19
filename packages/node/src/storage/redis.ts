import { randomUUID } from 'node:crypto';
import type { SaveStorage } from '@tickwork/host';

/** What {@link redisStorage} uses of a client from the package `redis`, or from `ioredis`. */
export type RedisClient = {
  get(key: string): Promise<string | null>;
  set(key: string, text: string): Promise<unknown>;
} & (
  | { eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown> }
  | { call(command: string, ...words: string[]): Promise<unknown> }
);

// A client that reconnects may send a command again whose answer was lost. A swap that was done would then seem to have
// failed, and its commands would be played twice. So each leaves a receipt for ten minutes, which makes it idempotent.
const SWAP = `
if redis.call('EXISTS', KEYS[2]) == 1 then return 1 end
if redis.call('GET', KEYS[1]) ~= (ARGV[2] or false) then return 0 end
redis.call('SET', KEYS[1], ARGV[1])
redis.call('SET', KEYS[2], '', 'EX', 600)
return 1`;

/** JSON's escapes keep lone surrogates apart, which UTF-8 would not. The braces put a key's receipts in its cluster slot. */
const nameOf = (key: string): string => `tickwork:{${JSON.stringify(key).slice(1, -1)}}`;

/**
 * Storage in Redis, which any number of machines may share. Give it a connected client from `redis` or `ioredis`,
 * which stays yours to close.
 */
export function redisStorage(client: RedisClient): Required<Pick<SaveStorage, 'get' | 'set' | 'swap'>> {
  return {
    get: (key) => client.get(nameOf(key)),
    set: (key, text) => client.set(nameOf(key), text),
    async swap(key, expected, text) {
      const keys = [nameOf(key), `${nameOf(key)}:${randomUUID()}`];
      const texts = expected === null ? [text] : [text, expected];
      const done = await ('call' in client
        ? client.call('EVAL', SWAP, String(keys.length), ...keys, ...texts)
        : client.eval(SWAP, { keys, arguments: texts }));
      return Number(done) === 1;
    },
  };
}
