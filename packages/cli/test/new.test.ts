import { mkdirSync, readdirSync } from 'node:fs';
import { refusal, useSandbox } from './sandbox';

// tests/starter.test.ts installs such a project and runs it.
const { run, json, path, read, write } = useSandbox();

test('a new project is named after its folder, and its golden verifies', () => {
  expect(run('new', "Ann's Game").stdout).toContain(`cd 'Ann'\\''s Game'\n`);
  expect(JSON.parse(read("Ann's Game/package.json")).name).toBe('ann-s-game');
  const game = "Ann's Game/src/game.ts";
  expect(json('verify', "Ann's Game/src/goldens/bot.replay.json", '--game', game).ok).toBe(true);
  // Stars fall ever faster, so even the bot loses in the end.
  expect(json('play', game)).toMatchObject({ status: 'lost' });
});

test('if one file is in the way, nothing is written', () => {
  mkdirSync(path('game'));
  write('game/index.html', 'mine');
  expect(run('new', 'game')).toEqual(refusal(/game: found index\.html there already/));
  expect(readdirSync(path('game'))).toEqual(['index.html']);
  expect(read('game/index.html')).toBe('mine');
});

test('a file in place of a folder is refused', () => {
  write('src', 'mine');
  expect(run('new', '.')).toEqual(refusal(/cannot write it: not a directory/));
  expect(readdirSync(path())).toEqual(['src']);
});
