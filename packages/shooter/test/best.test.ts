import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  createSim,
  InputError,
  loadSim,
  openProfile,
  stringifyReplay,
  verifyClaim,
  type Sim,
} from 'tickwork';
import { script } from '@tickwork/testing';
import { importBests, levelSummaries, shooter } from '../src';
import { killAll, killPlayer, PEACE, stage } from './stage';

const ROWS = ['1...2'];
const { key } = levelSummaries(stage(ROWS).world)[0];

function follow(sim, best = {}) {
  const profile = openProfile(shooter, { storage: new Map(), key: 'ada', onError: console.error });
  profile.update((value) => importBests(value, best));
  profile.follow(sim);
  return profile;
}
function clearIn(ticks: number, best = {}) {
  const run = stage(ROWS, PEACE);
  const profile = follow(run.sim, best);
  return { run: killAll(run.wait(ticks - 2)), profile };
}
const textsOf = (sim: Sim, { value: profile }) =>
  sim
    .scene({ profile })
    .layers.flatMap(({ items }) => items.flatMap((item) => (item.type === 'text' ? item.text : [])));

describe('best scores', () => {
  test('a clear is kept in the profile, and shown in a later game', () => {
    const { profile } = clearIn(20);
    const later = stage(ROWS).send({ type: 'showLevels', page: 0 });
    expect(levelSummaries(later.world, profile.value)).toEqual([
      { level: 1, name: 'Custom level', key, best: { score: 50, ticks: 20 } },
    ]);
    expect(textsOf(later.sim, profile)).toContain('Best 50 in 0:00.33');
    expect(textsOf(later.press('Back').sim, profile)).toContain('Best run 50');
  });

  test.each([
    ['a lower score in less time', true, { score: 40, ticks: 5 }],
    ['the same score in more time', true, { score: 50, ticks: 21 }],
    ['the very same result', false, { score: 50, ticks: 20 }],
    ['a higher score in more time', false, { score: 60, ticks: 900 }],
  ])('against %s, a result is a new best: %s', (_, isNew, old) => {
    const { run, profile } = clearIn(20, { [key]: old });
    expect(textsOf(run.wait(100).sim, profile).includes('NEW BEST')).toBe(isNew);
    expect(profile.value.best[key]).toEqual(isNew ? { score: 50, ticks: 20 } : old);
  });

  test('a slower clear or a loss later in the same game leaves the best alone', () => {
    const { run, profile } = clearIn(20);
    killPlayer(killAll(run.send({ type: 'play', level: 1 }).wait(40)).send({ type: 'play', level: 1 }));
    expect(profile.value.best).toEqual({ [key]: { score: 50, ticks: 20 } });
  });

  test("a best belongs to a level's content, whatever its name", () => {
    const levels = [
      { rows: ['0.'] },
      { rows: ['0.'], name: 'Renamed' },
      { rows: ['.0'] },
      { rows: ['0.'], sway: 5 },
    ];
    const keys = levelSummaries(stage(['.'], { levels }).world).map((level) => level.key);
    expect(keys.map((other) => keys.indexOf(other))).toEqual([0, 0, 2, 3]);
  });

  test("a run's total is kept, and a level that is played again counts once", () => {
    const run = script(shooter, { config: PEACE });
    const profile = follow(run.sim);
    for (const level of [1, 2, 2, 3, 1]) killAll(run.send({ type: 'play', level }).hold({}, 1));
    expect(profile.value.bestTotal).toBe(120 + 250 + 270);
  });

  test("the bot's level sets no best and adds to no total, but the player's next level counts by itself", () => {
    const run = script(shooter, { config: { startLevel: 1 } });
    const profile = follow(run.sim);
    run.until((w) => w.state.outcome === 'cleared', { input: 'bot' });
    killAll(run.send({ type: 'play', level: 2 }));
    expect(
      levelSummaries(run.world, profile.value)
        .map(({ best }) => best?.score)
        .slice(0, 2),
    ).toEqual([undefined, 250]);
    expect(profile.value.bestTotal).toBe(0);
  });

  test("a returning player's claim is accepted", () => {
    const run = script(shooter, { seed: 'again' });
    follow(run.sim, { [key]: { score: 999, ticks: 1 } });
    run.autoplay(600);
    expect(verifyClaim(shooter, stringifyReplay(run.replay()), { seed: 'again' })).toMatchObject({
      ok: true,
      score: run.sim.score,
    });
  });

  test('the bests in the config and the state of a save of version 1 join the profile', () => {
    const runs = JSON.parse(
      gunzipSync(readFileSync(join(__dirname, '../../../fixtures/0.1.0/shooter.runs.json.gz'))).toString(),
    );
    const hasBoth = ({ config, state }) => [config, state].every(({ best }) => Object.keys(best).length > 0);
    const save = runs.flatMap(({ saves }) => saves).find((text) => hasBoth(JSON.parse(text)));
    const { config, state } = JSON.parse(save);
    // Saved again before its first tick, as a host that opens and closes would.
    const sim = loadSim(shooter, loadSim(shooter, save).save());
    const profile = follow(sim);
    sim.step({ commands: [{ type: 'showTitle' }] });
    expect(profile.value.best).toEqual({ ...config.best, ...state.best });
    expect(sim.world.state.oldBests).toEqual([]);
  });

  test('a wrong table is refused', () => {
    expect(() => follow(createSim(shooter), { [key]: { score: 'many' } })).toThrow(InputError);
  });
});
