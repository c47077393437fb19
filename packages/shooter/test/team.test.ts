import { autoplay, createBot, createSim } from '@tickwork/core';
import { fuzz, script } from '@tickwork/testing';
import { shooter, weaponStatus } from '../src';
import { invariants } from './invariants';
import { killAll, PEACE, stage, type Run } from './stage';

const UNARMED = { ...PEACE, ships: { dart: { reloadTicks: 9999 } } };
const seat = (run: Run, ...players) => run.hold({ players }, 1);
const seatsFlying = (run: Run) => [...run.world.player].map((ship) => ship.seat);
const shipIn = (w, wanted: number) => [...w.player].find((ship) => ship.seat === wanted);
const shoot = (run: Run, ...seats: number[]) =>
  run.arrange((w) => seats.forEach((each) => w.enemyBullets.spawn(shipIn(w, each)))).wait(1);

/** Seats 0 and 1 at the start of a level, at x 180 and 300. */
const pair = (rows = ['0.......'], config = {}) =>
  seat(stage(rows, { ...UNARMED, ...config }), { commands: [{ type: 'play', level: 1 }] }, {});

describe('several ships', () => {
  test("each starts in its own lane, and follows its own seat's keys or pointer", () => {
    const pointer = { x: 330, y: 570 };
    const run = pair().hold({ players: [{ across: -1, pointer }, { pointer }] }, 10);
    run.hold({ players: [{ pointer }, { pointer }] }, 10);
    expect([...run.world.player].map(({ x }) => x)).toEqual([135, 330]);
  });

  test('under one config, a finger flies its ship from below and a mouse from on top', () => {
    const players = [{ pointer: { x: 100, y: 500, down: true } }, { pointer: { x: 300, y: 500 } }];
    const run = pair(undefined, { player: { dragLift: 56 } }).hold({ players }, 30);
    expect([...run.world.player].map(({ y }) => y)).toEqual([444, 500]);
  });

  test('a level is lost when the last is gone', () => {
    const run = shoot(pair(), 0);
    expect([run.sim.status, seatsFlying(run), run.events('playerKilled')]).toEqual(['playing', [1], []]);
    expect(run.events('shipLost')).toEqual([{ seat: 0, x: 180, y: 570 }]);
    expect([shoot(run, 1).sim.status, run.events('playerKilled').length]).toEqual(['lost', 1]);
  });

  test('two that are hit in one tick lose the level once', () => {
    expect(shoot(pair(), 0, 1).events('playerKilled')).toHaveLength(1);
  });

  test('one that was shot down flies again in the next level, and cannot restart this one', () => {
    const run = shoot(pair(['0'], { levels: [{ rows: ['0'] }, { rows: ['1'] }] }), 1);
    expect(seatsFlying(seat(run, {}, { restart: true }))).toEqual([0]);
    killAll(run).waitFor('levelStarted');
    expect([run.world.state.level, seatsFlying(run)]).toEqual([2, [0, 1]]);
  });

  test('a present goes to the nearest alone', () => {
    const run = pair().arrange((w) => {
      shipIn(w, 0).x = 270;
      w.presents.spawn({ x: 290, y: 570, present: 2 });
    });
    expect([0, 1, 2].map((each) => weaponStatus(run.wait(1).world, each)?.name)).toEqual([
      'dart',
      'fan',
      undefined,
    ]);
  });

  test('an enemy aims and dives at the nearest', () => {
    const levels = [{ rows: ['....1', '.....'], diveEveryTicks: 20 }];
    const run = pair(['0'], { levels, pace: { graceTicks: 0 }, enemies: { ray: { reloadTicks: 5 } } });
    run.waitFor('enemyShot');
    const { x, y } = run.world.enemies.first()!;
    const { vx, vy } = run.world.enemyBullets.first()!;
    expect(x + ((570 - y) * vx) / vy).toBeCloseTo(300);
    run.waitFor('enemyDived');
    expect(run.world.enemies.first()!.diveX).toBe(300);
  });

  test("share a score, set no best, and see each one's kills", () => {
    const run = pair().arrange((w) => (w.playerBullets.spawn(w.enemies.first()!).seat = 1));
    run.until((w) => w.state.screen === 'result');
    expect([run.sim.score, run.events('levelScored')]).toEqual([10, []]);
    expect(run.texts().join('|')).toContain('P1|0 kills|P2|1 kill');
  });

  test("are named, and on a seat's own screen one is You", () => {
    const { sim } = pair();
    const texts = (own?: number) =>
      sim.scene({ seat: own }).layers.flatMap(({ items }) => items.map((item) => item.text));
    expect(texts()).toEqual(expect.arrayContaining(['P1', 'P2']));
    expect(texts(1).filter((text) => /^(P\d|You)$/.test(text))).toEqual(['P1', 'You', 'P1', 'You']);
  });
});

describe('joining and leaving', () => {
  test('a newcomer in mid-level gets a ship that nothing hits for two seconds', () => {
    const run = seat(stage(['0'], UNARMED).wait(10), {}, null, {});
    expect(seatsFlying(shoot(run.wait(118), 2))).toEqual([0, 2]);
    expect(seatsFlying(run.wait(1))).toEqual([0]);
  });

  test('a newcomer after the end of a level waits for the next', () => {
    const run = seat(shoot(stage(['0'], UNARMED), 0), {}, {});
    expect([run.sim.status, seatsFlying(run)]).toEqual(['lost', []]);
    expect(seatsFlying(run.send({ type: 'play', level: 1 }))).toEqual([0, 1]);
  });

  test("a leaver's ship goes, and the level with it if it was the last", () => {
    expect(seatsFlying(seat(pair(), null, {}))).toEqual([1]);
    expect(seat(shoot(pair(), 0), {}).sim.status).toBe('lost');
  });

  test('leaving and coming back is no second life', () => {
    expect(seatsFlying(seat(seat(shoot(pair(), 1), {}), {}, {}))).toEqual([0]);
  });

  test('when everybody has left, the ships wait for their return', () => {
    const run = seat(shoot(pair(), 0)).wait(10);
    expect([seat(run, {}, {}).sim.status, seatsFlying(run)]).toEqual(['playing', [1]]);
  });

  test('a player who is alone in any seat plays the one-player game', () => {
    const run = seat(script(shooter, { config: PEACE }), null, null, { confirm: true });
    expect(run.world.player.first()).toMatchObject({ seat: 2, x: 240 });
    expect(killAll(run).events('levelScored')).toHaveLength(1);
  });
});

test('the bot wins from any seat, and leaves the menus to the first player', () => {
  const sim = createSim(shooter, { seed: 'abc', config: { pace: { titleTicks: 0 } } });
  const bot = createBot(shooter, { seed: 'abc', seat: 3 });
  for (let tick = 0; tick < 200; tick++) sim.step({ players: [{}, null, null, bot(sim) ?? {}] });
  expect(sim.world.state.screen).toBe('title');
  autoplay(sim, 20_000, [null, null, null, bot]);
  expect(sim.status).toBe('won');
});

test('no input from any seats breaks an invariant', () => {
  let mostShips = 0;
  const counted = { ...invariants, counted: (w) => (mostShips = Math.max(mostShips, w.player.count)) <= 4 };
  const config = { startLevel: 4, pace: { graceTicks: 0, shieldTicks: 10 } };
  expect(fuzz(shooter, { runs: 6, config, invariants: counted }).failure).toBeFalsy();
  expect(mostShips).toBeGreaterThan(2);
});
