import { resolveConfig, verifyReplay } from '@tickwork/core';
import { arena } from '../../net/test/arena';
import { playMatch } from '../src/network/match';

test('a thousand seeded matches of two to four players end with one hash on every machine', () => {
  const config = resolveConfig(arena, {});
  for (let seed = 0; seed < 1000; seed++) {
    const { fault, replay } = playMatch(arena, `match ${seed}`, config, seed % 50 === 0 ? 1500 : 120);
    if (fault) throw new Error(`match ${seed}: ${fault.message}`);
    if (seed % 10 === 0) expect(verifyReplay(arena, replay).ok).toBe(true);
  }
}, 180_000);
