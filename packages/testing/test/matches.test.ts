import { resolveConfig, stringifyReplay, verifyReplay } from '@tickwork/core';
import { shooter } from '@tickwork/shooter';
import { fuzz } from '@tickwork/testing';
import { arena, arenaWith } from '../../net/test/arena';
import { playMatch } from '../src/fuzz/match';

const config = resolveConfig(arena, {});

test('a thousand seeded matches of two to four players end with one hash on every machine', () => {
  const faults = [];
  for (let seed = 0; seed < 1000; seed++) {
    const { fault, replay } = playMatch(arena, `match ${seed}`, config, seed % 100 === 0 ? 1200 : 90);
    if (fault) faults.push(`match ${seed}: ${fault.message}`);
    if (seed % 10 === 0) expect(verifyReplay(arena, replay).ok).toBe(true);
  }
  expect(faults).toEqual([]);
}, 180_000);

test('a seed decides all of a match', () => {
  const play = (seed) => stringifyReplay(playMatch(arena, seed, config, 600).replay);
  expect(play('one')).toBe(play('one'));
});

test('a match finds state that is kept outside the simulation, and names the field', () => {
  let ticks = 0;
  const leaky = arenaWith((w) => void (w.state.luck = ticks++));
  const { fault } = playMatch(leaky, 'leak', config, 200);
  expect(fault).toMatchObject({ kind: 'desync', message: expect.stringContaining('state.luck') });
});

describe('fuzzing online', () => {
  test('finds no fault in the shooter', () => {
    const result = fuzz(shooter, { online: true, runs: 2, ticks: 500 });
    expect(result.failure).toBeUndefined();
    expect(result.ticks).toBeGreaterThanOrEqual(1000);
  });

  test('shrinks a crash that takes two players to a replay that shows it', () => {
    const game = arenaWith((w) => {
      if (w.players.filter(({ input }) => input.fire).length > 1) throw new Error('Two at once');
    });
    const { failure } = fuzz(game, { online: true, ticks: 1000 });
    expect(failure).toMatchObject({ kind: 'crash', tick: 1, repeats: true });
    expect(verifyReplay(game, failure.replay)).toMatchObject({ reason: 'crash' });
  });
});
