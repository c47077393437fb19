import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringifyReplay, verifyReplay } from '@tickwork/core';
import { matchers, matchGolden, matchGoldenScene, refreshTrace, restamp, script } from '@tickwork/testing';
import { arena, clockwork, drifting, slipping } from './arena';

const game = arena();
const play = (build = game, options = {}) => script(build, options).tap({ fire: true }).wait(698);
const [NEW, ALL, NONE] = [{ update: 'new' }, { update: 'all' }, { update: 'none' }] as const;

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tickwork-golden-'));
  file = join(folder, 'run.replay.json');
  matchGolden(play(), file, NEW);
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a golden is a plain replay with a trace beside it', () => {
  expect(readdirSync(folder)).toEqual(['run.replay.json', 'run.trace.gz']);
  expect(verifyReplay(game, readFileSync(file, 'utf8'))).toMatchObject({ ok: true, tick: 700 });
  expect(matchGolden(play(), file, NONE)).toBe('matched');
});

test('changed rules are reported with the exact tick, and the fields at the next save', () => {
  expect(() => matchGolden(play(slipping), file, NEW)).toThrow(
    'tick 512: the state first differs from the golden\n' +
      '  At the next save, tick 520:\n' +
      '    enemies#8.x is 170.5, expected 171',
  );
});

test('a difference that lasts one tick, between two checkpoints, still fails', () => {
  const blinking = arena({ update: (w) => void (w.state.combo = w.tick === 333 ? 1 : 0) });
  expect(() => matchGolden(play(blinking), file, NEW)).toThrow(/^tick 333: .*\n.*agrees again/);
});

test('a changed script or config is told apart from changed rules', () => {
  const other = script(game).wait(9).send({ type: 'buy', amount: 2 });
  expect(() => matchGolden(other, file, NEW)).toThrow(/^tick 1: input.fire is missing[^]*rules still play/);
  expect(() => matchGolden(play().wait(1), file, NEW)).toThrow('last tick is 701, expected 700');
  expect(() => matchGolden(play(game, { config: { bonusAt: 5 } }), file, NEW)).toThrow(
    'config.bonusAt is 5, expected 0',
  );
});

test('another arrangement fails at its field', () => {
  const arranged = (coins: number) => script(game).arrange((w) => void (w.state.coins = coins));
  matchGolden(arranged(Infinity), file, ALL);
  expect(matchGolden(arranged(Infinity), file, NEW)).toBe('matched');
  expect(() => matchGolden(arranged(-0), file, NEW)).toThrow('tick 0: state.coins is -0, expected Infinity');
});

test('a new version is reported as that, and not as a difference', () => {
  expect(() => matchGolden(play(arena({ version: 2 })), file, NEW)).toThrow(
    'recorded with version 1 of arena',
  );
});

test('a skip of years is one entry of the trace', () => {
  matchGolden(script(clockwork).wait(1e9), file, ALL);
  expect(readFileSync(join(folder, 'run.trace.gz')).length).toBeLessThan(1000);
});

test('a run that does not repeat is not written', () => {
  let calls = 0;
  const flaky = arena({ update: (w) => void (w.state.combo = calls++) });
  const before = readFileSync(file, 'utf8');
  expect(() => matchGolden(play(flaky), file, ALL)).toThrow('does not repeat');
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('a golden with Windows line ends and a byte order mark matches, and a cut-off one says so', () => {
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(matchGolden(play(), file, NONE)).toBe('matched');
  writeFileSync(file, text.slice(0, -4));
  expect(() => matchGolden(play(), file, NEW)).toThrow(/no longer opens.*cut off/);
  expect(matchGolden(play(), file, ALL)).toBe('updated');
});

test('without its trace a golden fails at a checkpoint, and a passing run takes the trace again', () => {
  const trace = join(folder, 'run.trace.gz');
  writeFileSync(trace, 'damaged');
  expect(() => matchGolden(play(drifting), file, NEW)).toThrow('tick 120: the hash is');
  rmSync(trace);
  matchGolden(play(), file, NONE);
  expect(existsSync(trace)).toBe(false);
  matchGolden(play(), file, NEW);
  expect(() => matchGolden(play(slipping), file, NEW)).toThrow('tick 512');
});

test('a golden that is stamped anew gets a trace of the new rules', () => {
  writeFileSync(file, stringifyReplay(restamp(drifting, readFileSync(file, 'utf8'))));
  refreshTrace(drifting, file);
  expect(() => matchGolden(play(), file, NONE)).toThrow('tick 77');
});

test('a scene differs by what is drawn, but not by the last digits of a number', () => {
  const scene = (speed: number) => play(game, { config: { speed } }).sim.scene();
  const golden = join(folder, 'run.scene.json');
  expect(matchGoldenScene(scene(1), golden, NEW)).toBe('added');
  expect(matchGoldenScene(scene(1 + 1e-12), golden, NEW)).toBe('matched');
  expect(() => matchGoldenScene(scene(1.01), golden, NEW)).toThrow(
    'scene.layers[0].items[0].x is 203.01, expected 201',
  );
});

describe('as a Jest matcher', () => {
  function match(run: unknown, mode: string, context = {}, name = 'run') {
    const counts = { added: 0, matched: 0, updated: 0, unmatched: 0 };
    const snapshotState = { ...counts, _updateSnapshot: mode };
    const jestContext = { testPath: join(folder, 'a.test.ts'), snapshotState, ...context };
    const { pass } = matchers.toMatchGolden.call(jestContext, run, name);
    return [pass, ...Object.keys(counts).filter((count) => snapshotState[count] > 0)];
  }

  test('it writes on the first run, updates on -u and never writes under --ci', () => {
    expect(match(play(), 'none')).toEqual([false, 'unmatched']);
    expect(match(play(), 'new')).toEqual([true, 'added']);
    expect(match(play(slipping), 'new')).toEqual([false, 'unmatched']);
    expect(match(play(), 'all')).toEqual([true, 'matched']);
    expect(match(play(slipping), 'all')).toEqual([true, 'updated']);
    expect(match(play(slipping), 'none')).toEqual([true, 'matched']);
  });

  test('it neither writes nor counts within test.failing', () => {
    expect(match(play(), 'all', { testFailing: true })).toEqual([false]);
  });

  test('it refuses .not, a name that is a path, and what is not a script', () => {
    expect(() => match(play(), 'new', { isNot: true })).toThrow('.not');
    expect(() => match(play(), 'new', {}, '../run')).toThrow('a file name');
    expect(() => match(play().sim, 'new')).toThrow('script(game)');
  });

  test('a failure is taken back when Jest clears the test for a retry', () => {
    const state = expect.getState();
    const snapshotState = new state.snapshotState.constructor(join(folder, 'a.snap'), {
      updateSnapshot: 'none',
    });
    matchers.toMatchGolden.call(
      { ...state, testPath: join(folder, 'a.test.ts'), snapshotState },
      play(),
      'run',
    );
    expect(snapshotState.unmatched).toBe(1);
    snapshotState.clear(state.currentTestIdentity());
    expect(snapshotState.unmatched).toBe(0);
  });

  test("this Jest's snapshot state has the members that the matcher uses", () => {
    expect(expect.getState().snapshotState).toMatchObject({
      _updateSnapshot: expect.stringMatching(/^(all|new|none)$/),
      ...{ added: 0, matched: 0, updated: 0, unmatched: 0 },
    });
  });
});
