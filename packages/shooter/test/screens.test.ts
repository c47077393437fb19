import { loadSim } from '@tickwork/core';
import { script } from '@tickwork/testing';
import { levelStatus, shooter } from '../src';
import { givePresent, killAll, killEnemy, killPlayer, PEACE, stage, type Run } from './stage';

const selectedIn = (run: Run) => run.items('button').find(({ selected }) => selected)?.label;
const toResult = (run: Run) => run.until((w) => w.state.screen === 'result');
const atLevel = (startLevel: number) => script(shooter, { config: { ...PEACE, startLevel } });

const screens = {
  title: () => script(shooter),
  'level select': () => script(shooter).send({ type: 'showLevels', page: 0 }),
  'middle page of a long level select': () =>
    script(shooter, { config: { levels: Array(13).fill({ rows: ['0'] }) } }).send({
      type: 'showLevels',
      page: 1,
    }),
  'result of a cleared level': () => toResult(killAll(atLevel(1))),
  'result of a lost level': () => toResult(killPlayer(atLevel(2))),
  'result of the last level': () => toResult(killAll(atLevel(6))),
};

describe.each(Object.entries(screens))('the %s', (_, open) => {
  test('has buttons that the keys reach and that do the same by key as by click', () => {
    const buttons = open().items('button');
    const rows = [...new Set(buttons.map(({ y }) => y))];
    expect(buttons.length).toBeGreaterThan(1);
    for (const { label, x, y } of buttons) {
      const run = open();
      for (let row = rows.indexOf(y); row > 0; row--) run.tap({ down: 1 });
      for (const other of buttons) if (other.y === y && other.x < x) run.tap({ across: 1 });
      expect(selectedIn(run)).toBe(label);
      const [keyed, clicked] = [run.tap({ confirm: true }), open().press(label)];
      expect(levelStatus(keyed.world)).toEqual(levelStatus(clicked.world));
      expect(keyed.texts()).toEqual(clicked.texts());
      expect(keyed.texts()).not.toEqual(open().texts());
    }
  });

  test('has buttons on the screen that a finger can hit', () => {
    for (const { x, y, width, height } of open().items('button')) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(54);
      expect(Math.min(x - width / 2, 480 - x - width / 2, 640 - y - height / 2)).toBeGreaterThan(0);
    }
  });
});

describe('menus', () => {
  test('a held key moves the cursor once, and the cursor wraps', () => {
    const run = screens['level select']().hold({ down: 1 }, 30);
    expect(selectedIn(run)).toBe('Level 3: Crosscurrent');
    expect(selectedIn(run.tap({ down: -1 }).tap({ down: -1 }))).toBe('Back');
  });

  test('a key that is held as the ship dies moves no cursor', () => {
    const run = atLevel(1)
      .hold({ down: 1 }, 5)
      .arrange((w) => w.enemyBullets.spawn({ x: 240, y: 595 }));
    expect(selectedIn(run.hold({ down: 1 }, 100))).toBe('Try again');
  });

  test('back leads from a result to the levels to the title, and does nothing in play', () => {
    const run = screens['result of a lost level']();
    expect([1, 2].map(() => run.tap({ back: true }).world.state.screen)).toEqual(['levels', 'title']);
    expect(atLevel(1).tap({ back: true }).world.state.screen).toBe('play');
  });

  test('a key restarts the level, in play and from its result, and the run keeps its total', () => {
    const run = killEnemy(killAll(atLevel(1)).send({ type: 'play', level: 2 }));
    const fresh = { screen: 'play', level: 2, score: 0, total: 120, enemiesLeft: 18 };
    expect(levelStatus(run.tap({ restart: true }).world)).toMatchObject(fresh);
    expect(levelStatus(toResult(killPlayer(run)).tap({ restart: true }).world)).toMatchObject(fresh);
  });

  test('the title starts the game by itself, unless the cursor moves or config says to wait', () => {
    const waiting = script(shooter, { config: { pace: { titleTicks: 0 } } });
    const runs = [script(shooter), script(shooter).tap({ down: 1 }), waiting];
    expect(runs.map((run) => run.wait(610).world.state.screen)).toEqual(['play', 'title', 'title']);
  });

  test('a level that does not exist is refused, and play goes on', () => {
    const run = killEnemy(atLevel(1)).send({ type: 'play', level: 7 });
    expect(run.events('refused')).toEqual([{ reason: 'There is no level 7: the last is 6' }]);
    expect(levelStatus(run.world)).toMatchObject({ screen: 'play', level: 1, score: 20 });
  });
});

test('a save is refused under a config with fewer levels than it has reached', () => {
  const save = script(shooter, { config: { startLevel: 3 } }).sim.save();
  const config = { levels: [{ rows: ['0'] }], startLevel: 1 };
  expect(() => loadSim(shooter, save, { config })).toThrow(
    'found a game on level 3, but the config has only 1',
  );
});

describe('status and score across levels', () => {
  test('a cleared level leads to the next, and only the last wins the game', () => {
    const run = killAll(atLevel(5));
    expect([run.sim.status, run.sim.score]).toEqual(['playing', 490]);
    expect(run.waitFor('levelStarted')).toEqual({ level: 6 });
    expect(levelStatus(run.world)).toMatchObject({ score: 0, total: 490 });
    expect([killAll(run).sim.status, run.sim.score, levelStatus(run.world).total]).toEqual([
      'won',
      640,
      1130,
    ]);
  });

  test('a loss stands until the player tries again, which keeps the points of earlier levels', () => {
    const run = killPlayer(killEnemy(killAll(atLevel(1)).send({ type: 'play', level: 2 }))).wait(2000);
    expect([run.sim.status, levelStatus(run.world).total]).toEqual(['lost', 120]);
    expect([run.press('Try again').sim.status, levelStatus(run.world).total]).toEqual(['playing', 120]);
  });

  test('replaying a level does not count it twice, and a jump starts a new run', () => {
    const run = killAll(killAll(atLevel(1)).send({ type: 'play', level: 2 })).send({
      type: 'play',
      level: 2,
    });
    expect(levelStatus(killAll(run).world).total).toBe(120 + 250);
    expect(levelStatus(run.send({ type: 'play', level: 5 }).world).total).toBe(0);
  });
});

describe('the view', () => {
  test('answers a kill, a present and a death', () => {
    const run = killEnemy(stage(['2...0'], PEACE));
    expect(run.texts()).toContain('+30');
    expect(givePresent(run, 4).texts()).toContain('Faster reload: delay × 0.7');
    expect(killPlayer(run).sim.scene()).toMatchObject({ shake: 12, flash: { opacity: 0.3 } });
    expect(run.wait(60).sim.scene()).toMatchObject({ shake: 0, flash: null });
  });

  test('explains each present on the title by its config, and names one that falls', () => {
    const title = script(shooter, { config: { ships: { fan: { bullets: 7, reloadTicks: 90 } } } });
    expect(title.texts().join('|')).toContain('Fan|7 bullets|every 1.5 s|Faster bullets|speed|× 1.5');
    const run = atLevel(1).arrange((w) => w.presents.spawn({ x: 50, y: 50, present: 1 }));
    expect(run.texts()).toContain('Trident');
  });

  test('never changes the hash', () => {
    const [watched, unwatched] = [script(shooter), script(shooter)];
    watched.until((w, sim) => sim.scene() && w.state.level === 3, { input: 'bot' });
    unwatched.until((w) => w.state.level === 3, { input: 'bot' });
    expect(watched.sim.hash()).toBe(unwatched.sim.hash());
  });

  test('leaves out all text and buttons for a host that hides the interface', () => {
    for (const open of Object.values(screens)) {
      const items = open()
        .wait(40)
        .sim.scene({ hud: false })
        .layers.flatMap((layer) => layer.items);
      expect(items.filter(({ type }) => type === 'text' || type === 'button')).toEqual([]);
    }
  });

  test('stays small for a huge level, in play and in the level select', () => {
    const run = stage(['.'], { levels: [{ rows: Array(150).fill('012'.repeat(50)) }] });
    expect(run.items().length).toBeLessThan(300);
    expect(run.send({ type: 'showLevels', page: 0 }).items().length).toBeLessThan(300);
  });
});
