import { refusal, useSandbox } from './sandbox';

const { run, json, read, write } = useSandbox();

beforeEach(() =>
  write(
    'party.ts',
    `import { defineGame } from 'tickwork';
    export const party = defineGame({
      id: 'party', width: 8, height: 8, players: 4, minPlayers: 2,
      score: (w) => w.players.length,
      view: (w, draw) => draw.background(draw.seat === 1 ? '#fff' : '#000'),
    });`,
  ),
);

const play = ['play', './party.ts', '--ticks', '3'];

test('play seats as many bots as the game needs, or as are asked for, and verify counts them', () => {
  expect(json(...play).score).toBe(2);
  expect(json(...play, '--players', '4', '--runs', '1').results[0].score).toBe(4);
  run(...play, '--players', '3', '--record', 'run.json');
  expect(run('verify', 'run.json', '--game', './party.ts').stdout).toMatch('party, 3 players, 3 ticks');
  expect(run(...play, '--players', '5')).toEqual(refusal(/--players: found 5, expected from 2 to 4/));
});

test.each(['png', 'gif'])('render draws the screen of one seat in a %s', (format) => {
  run(...play, '--record', 'run.json');
  const render = (out, ...more) => run('render', 'run.json', '--game', './party.ts', '--out', out, ...more);
  render(`shared.${format}`);
  render(`own.${format}`, '--seat', '1');
  expect(read(`own.${format}`)).not.toBe(read(`shared.${format}`));
  expect(render(`none.${format}`, '--seat', '4')).toEqual(refusal(/--seat: found 4.*from 0 to 3/));
});
