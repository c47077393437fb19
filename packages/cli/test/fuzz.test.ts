import { existsSync } from 'node:fs';
import { useSandbox } from './sandbox';

const { run, json, path, shell, write, writeGame } = useSandbox();
const short = ['--runs', '4', '--ticks', '300'];

test('a sound game passes', () => {
  expect(json('fuzz', 'shooter', ...short)).toMatchObject({ game: 'shooter', runs: 4, ok: true });
});

test('--online plays whole matches, and names the field of a fault', () => {
  const result = json('fuzz', 'shooter', '--online', '--runs', '2', '--ticks', '300');
  expect(result).toMatchObject({ runs: 2, ok: true });
  // Unlike a game on one machine, a match goes on until every player has caught up.
  expect(result.ticks).toBeGreaterThan(600);
  write(
    'leak.ts',
    `import { defineGame } from 'tickwork';
    let calls = 0;
    export default defineGame({
      id: 'leak', width: 8, height: 8, players: 2, state: { seen: 0 },
      update: (w) => void (w.state.seen = calls++),
    });`,
  );
  const { status, stdout } = run('fuzz', 'leak.ts', '--online', ...short);
  expect([status, stdout]).toEqual([1, expect.stringContaining('tick 1: state.seen is')]);
});

test('a failure is the same at any number of workers', () => {
  writeGame('game.ts', { throwOnJump: true });
  const [alone, shared] = ['1', '3'].map((n) => json('fuzz', 'game.ts', ...short, '--workers', n));
  const withoutStack = ({ runs, ticks, failure }) => [runs, ticks, failure.tick, failure.replay];
  expect(alone).toMatchObject({ ok: false, failure: { kind: 'crash' } });
  expect(withoutStack(shared)).toEqual(withoutStack(alone));
});

test('the printed command reproduces a failure, whatever the files are called', () => {
  const name = "it's $(touch made) игра.ts";
  writeGame(name, { throwOnJump: true });
  const { status, stdout } = run('fuzz', name, ...short, '--out', '`touch made`; a.json');
  expect(status).toBe(1);
  const [command] = /tickwork fuzz .*/.exec(stdout)!;
  expect(shell(command)).toMatchObject({ status: 1, stdout: expect.stringContaining('Error: tripped') });
  expect(existsSync(path('made'))).toBe(false);
  writeGame(name);
  expect(shell(command).status).toBe(0);
});

test("the module's invariants are checked", () => {
  writeGame('game.ts', {}, "export const invariants = { 'stays near': (w) => w.walkers.first().x < 3 };");
  expect(json('fuzz', 'game.ts', ...short).failure).toMatchObject({
    kind: 'invariant',
    message: expect.stringContaining('stays near'),
  });
});
