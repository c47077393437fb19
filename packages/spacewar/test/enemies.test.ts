import { createSim, distance, isInputError } from '@tickwork/core';
import { spacewar } from '@tickwork/spacewar';
import { script } from '@tickwork/testing';
import fc from 'fast-check';
import {
  arena,
  at,
  enemy,
  enemyOf,
  hero,
  hunter,
  levelWith,
  mapWith,
  patroller,
  sentry,
  setEnemy,
  setHero,
  shoot,
  spritesOf,
} from './arena';

const KINDS = ['hunter', 'patroller', 'sentry'];
const post = at(20, 10);
const inMode = (mode) => (w) => w.enemies.first().mode === mode;

/** An enemy at its post, facing right, with the hero straight ahead. */
function meeting(kind, changes = {}, config = {}) {
  const run = arena({ enemies: [enemyOf[kind]], ...changes }, config);
  setEnemy(run, { ...post, vx: 0, vy: 0, angle: 0, waypoint: 1, wayX: post.x, wayY: post.y });
  return setHero(run, at(26, 10));
}

describe.each(KINDS)('%s', (kind) => {
  test('an enemy has health, and is destroyed when it runs out', () => {
    const run = arena({ enemies: [enemyOf[kind]] }, { hero: { ambushDamage: 1 } });
    const { health } = run.sim.config[kind];
    for (let hits = 1; hits < health; hits++) expect(enemy(shoot(run, 'enemies')).health).toBe(health - hits);
    expect(run.items().find((item) => item.type === 'bar' && item.follow).value).toBe(1 / health);
    expect(shoot(run, 'enemies').events('enemyDestroyed')).toMatchObject([{ behaviour: kind }]);
    expect(run.world.enemies.count).toBe(0);
  });

  test('an enemy reloads for at least a second between shots', () => {
    const run = meeting(kind);
    const ticks = [0, 1, 2].map(
      () => run.until((w) => w.enemies.first().firedAt === w.time).wait(1).sim.tick,
    );
    expect(Math.min(ticks[1] - ticks[0], ticks[2] - ticks[1])).toBeGreaterThanOrEqual(60);
  });

  test("an enemy's shots take the hero's health", () => {
    const run = meeting(kind);
    expect(run.waitFor('heroHit', { within: 200 })).toEqual({ health: 10 - run.sim.config[kind].damage });
  });

  test('an enemy plays its idle animation at rest', () => {
    const run = script(spacewar, {
      config: { startLevel: 1, levels: [levelWith({ enemies: [enemyOf[kind]] })] },
    });
    expect(spritesOf(run.wait(20))).toContain(`${kind}Idle`);
  });

  test('an enemy plays its moving animation under way', () => {
    expect(spritesOf(arena({ enemies: [{ ...enemyOf[kind], spawn: [20, 0] }] }).wait(30))).toContain(
      `${kind}Moving`,
    );
  });

  test('an enemy plays its shooting animation as it fires', () => {
    expect(spritesOf(meeting(kind).until((w) => w.enemies.first().firedAt === w.time))).toContain(
      `${kind}Shooting`,
    );
  });

  test('an enemy plays its destruction animation where it dies', () => {
    const run = shoot(setEnemy(meeting(kind), { health: 1 }), 'enemies');
    const blast = run.items('picture').find(({ look }) => look === `${kind}Destroyed`);
    expect(distance(blast, post)).toBeLessThan(1);
  });
});

describe('sight', () => {
  /** Whether a hunter that faces `angle` notices a hero so far off, at so many degrees from its nose. */
  function notices(away, degrees, { angle = 0, map = mapWith() } = {}) {
    const run = setEnemy(arena({ map, enemies: [hunter] }), { ...post, vx: 0, vy: 0, angle, spin: 0 });
    const bearing = angle + (degrees * Math.PI) / 180;
    setHero(run, { x: post.x + Math.cos(bearing) * away, y: post.y + Math.sin(bearing) * away });
    return enemy(run.wait(1)).mode === 'alert';
  }

  test('a hunter sees to the edge of its radius and of its field of view', () => {
    expect([notices(330, 0), notices(200, 34.9), notices(200, -34.9)]).toEqual([true, true, true]);
    expect([notices(330.1, 0), notices(200, 35.1), notices(200, -35.1), notices(60, 180)]).not.toContain(
      true,
    );
  });

  test('a hunter sees across the wrap of the angle', () => {
    expect([notices(200, 30, { angle: 3.1 }), notices(200, -30, { angle: -3.1 })]).toEqual([true, true]);
    expect(notices(200, 36, { angle: 3.1 })).toBe(false);
  });

  test('a hunter sees nothing behind rock or cloud, or in cloud', () => {
    for (const block of [
      ['#', 22, 10, 22, 10],
      ['~', 22, 10, 22, 10],
      ['~', 25, 10, 25, 10],
    ])
      expect(notices(200, 0, { map: mapWith(block) })).toBe(false);
  });

  test('a hunter inside a cloud sees through it, but not far', () => {
    const map = mapWith(['~', 15, 5, 30, 15]);
    expect([notices(130, 0, { map }), notices(135, 0, { map })]).toEqual([true, false]);
  });

  test('a cone is drawn as far as it sees, and each alert state looks different', () => {
    const run = setHero(meeting('hunter', { map: mapWith(['#', 27, 0, 27, 18]) }), at(3, 10));
    const cone = () => run.items().find((item) => item.type === 'path' && item.follow === enemy(run).id);
    expect(Math.max(...cone().points.filter((_, index) => index % 2 === 0))).toBeCloseTo(260);
    const looks = ['guard', 'alert', 'chase', 'search'].map((mode) => {
      setEnemy(run, { mode });
      return cone().stroke + run.texts().filter((text) => /^[!?]$/.test(text));
    });
    expect(new Set(looks).size).toBe(4);
  });
});

test('a hunter locks on, pursues, searches when it loses sight, and returns to its post', () => {
  const run = setHero(meeting('hunter'), at(28, 10));
  run.until(inMode('alert'), { within: 1 }).until(inMode('chase'), { within: 31 }).wait(70);
  expect(distance(enemy(run), hero(run))).toBeLessThan(220);
  const { x, y } = hero(run);
  setHero(run, at(1, 1)).until(inMode('search'), { within: 20 });
  run.until((w) => distance(w.enemies.first(), { x, y }) < 40, { within: 200 });
  run.until(inMode('return'), { within: 200 }).until(inMode('guard'), { within: 400 });
  expect(distance(enemy(run), post)).toBeLessThan(40);
});

test('a hunter leads its shots and keeps its lock, and a patroller does not lead', () => {
  const healthAfterCrossing = (kind) => {
    const run = setHero(meeting(kind), { ...at(25, 9), vy: 4.4 });
    setEnemy(run, { mode: kind === 'hunter' ? 'chase' : 'attack' }).hold({ down: 1 }, 45);
    return [run.events('enemyFired').length, hero(run).health, enemy(run).mode];
  };
  expect(healthAfterCrossing('hunter')).toEqual([1, 9, 'chase']);
  expect(healthAfterCrossing('patroller').slice(0, 2)).toEqual([1, 10]);
});

const reaching =
  ([column, row]) =>
  (w) =>
    distance(w.enemies.first(), at(column, row)) < 20;

test('a patroller follows its waypoints, attacks on sight, and resumes afterwards', () => {
  const run = setHero(meeting('patroller'), at(1, 1));
  for (const index of [1, 2, 0]) run.until(reaching(patroller.waypoints[index]), { within: 350 });
  expect(enemy(run.wait(90)).firedAt).toBeLessThan(0);
  setHero(run, at(27, 10)).until(inMode('attack'), { within: 40 }).waitFor('heroHit', { within: 100 });
  setHero(run, at(1, 1)).until(inMode('patrol'), { within: 200 });
  run.until(reaching(patroller.waypoints[1]), { within: 300 });
  expect(enemy(run.wait(1)).mode).toBe('patrol');
});

test('a sentry follows its waypoints and always fires straight ahead, wherever the hero is', () => {
  const run = setHero(meeting('sentry'), at(25, 13));
  const errors = [];
  const watch = (w) => {
    if (w.enemies.first().firedAt === w.time)
      errors.push([...w.enemyShots].at(-1).angle - w.enemies.first().angle);
  };
  for (const index of [1, 2, 0])
    run.until((w) => watch(w) || reaching(sentry.waypoints[index])(w), { within: 450 });
  expect(errors.length).toBeGreaterThan(10);
  expect(new Set(errors)).toEqual(new Set([0]));
  expect(run.events('spotted')).toEqual([]);
});

test('enemies steer through any maze of rock to every waypoint, past each other, and never stay stuck', () => {
  const corners = [
    [0, 0],
    [10, 8],
    [10, 0],
    [0, 8],
  ];
  const cells = fc.array(fc.constantFrom('.', '.', '#'), { minLength: 99, maxLength: 99 });
  const crew = [corners, [...corners].reverse(), corners.slice(0, 2)].map((waypoints) => ({
    behaviour: 'patroller',
    spawn: waypoints[0],
    waypoints,
  }));
  fc.assert(
    fc.property(cells, (rock) => {
      for (const [column, row] of corners) rock[row * 11 + column] = '.';
      const level = { map: rock.join('').match(/.{11}/g), hero: [0, 0], base: [0, 0], enemies: crew };
      let sim;
      try {
        sim = createSim(spacewar, {
          config: { startLevel: 1, levels: [level], patroller: { sightRadius: 0, speed: 3 } },
        });
      } catch (error) {
        if (!isInputError(error)) throw error;
        fc.pre(false);
      }
      const visited = crew.map(() => new Set());
      const done = () => visited.every((set, slot) => set.size === crew[slot].waypoints.length);
      while (!done() && sim.tick < 3000) {
        sim.skip(10);
        for (const { slot, waypoint } of sim.world.enemies) visited[slot].add(waypoint);
      }
      return done();
    }),
    { seed: 4, numRuns: 25 },
  );
});
