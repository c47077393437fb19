import { existsSync, readFileSync } from 'node:fs';
import { refusal, useSandbox } from './sandbox';

const { run, json, write, path } = useSandbox();

const CORRIDOR = `import { axis, clamp, defineGame } from 'tickwork';
export const corridor = defineGame({
  id: 'corridor', width: 100, height: 100,
  config: { wall: 90 }, state: { x: 0, y: 0 }, input: { walk: axis('KeyA', 'KeyD') },
  update(w) { w.state.x = clamp(w.state.x + w.input.walk, 0, w.config.wall); },
  status: (w) => (w.state.x >= 80 ? 'won' : 'playing'),
});
export const halfway = (w) => w.state.x >= 40;`;

beforeEach(() => {
  write('game.ts', CORRIDOR);
  write('short.json', '{ "wall": 50 }');
});

test('a win is recorded, and verifies', () => {
  expect(run('solve', 'game.ts', '--record', 'won.json')).toMatchObject({ status: 0, stderr: '' });
  expect(run('verify', 'won.json', '--game', 'game.ts').stdout).toMatch(/^ok .* 80 ticks, won/);
});

test('a miss exits with 1, records no replay, draws where it has been, and is the same at any number of workers', () => {
  const miss = ['solve', 'game.ts', '--config', 'short.json', '--ticks', '5000'];
  const { status, stdout } = run(...miss, '--runs', '1', '--record', 'won.json', '--picture', 'been.png');
  expect([status, existsSync(path('won.json'))]).toEqual([1, false]);
  expect(stdout).toMatch(/found no way to win[^]*A way may still exist/);
  expect(readFileSync(path('been.png'), 'latin1')).toMatch(/^.PNG/);
  expect(json(...miss, '--workers', '2')).toEqual(json(...miss, '--workers', '1'));
});

test('a goal is a function that a module exports', () => {
  expect(run('solve', 'game.ts', '--config', 'short.json', '--goal', 'halfway').stdout).toMatch(
    /takes 40 ticks/,
  );
  expect(run('solve', 'game.ts', '--goal', 'halfwy')).toEqual(refusal(/--goal: .*halfway/));
});
