import { fuzz, matchers, script, syncTest } from '@tickwork/testing';
import { arena, clockwork } from './arena';

expect.extend(matchers);

const replay = script(arena()).tap({ fire: true }).hold({ steer: 1 }, 598).replay();
const check = (rules: Parameters<typeof arena>[0], options = {}) => syncTest(arena(rules), replay, options);

test('a sound game passes, also across a long skip', () => {
  expect(check({})).toBeUndefined();
  expect(script(clockwork).wait(1e8).hold({}, 5).wait(1e6)).toStayInSync();
});

test('state in a closure is found at the tick and the field where it shows', () => {
  let bonuses = 0;
  const found = check({ update: (w) => void (w.tick === 500 && (w.state.combo = ++bonuses)) });
  expect(found).toMatchObject({
    kind: 'desync',
    differences: [{ path: 'state.combo', actual: 2, expected: 1 }],
  });
  expect(found?.message).toMatch(/^tick 500: state.combo is 2, expected 1\n.*rewind.*closure/);
});

test('a latch that is set only once is found', () => {
  let paid = false;
  const found = check({
    update(w) {
      if (w.tick >= 40 && !paid) w.state.coins += 10;
      paid ||= w.tick >= 40;
    },
  });
  expect(found?.message).toMatch(/^tick 40: state.coins is 1, expected 11/);
});

test('state that survives a rewind but not a save is found', () => {
  const started = new WeakSet();
  const found = check({
    start: (w) => void started.add(w),
    update: (w) => void (w.state.combo = started.has(w) ? 1 : 0),
  });
  expect(found).toMatchObject({ kind: 'save', tick: 1, differences: [{ path: 'state.combo' }] });
});

test('state that cannot be saved is found', () => {
  // Too far from the end of its list for the tick itself to notice.
  const slip = ['x', ...Array(300).fill(0)] as never[];
  const found = check({ update: (w) => void (w.tick === 599 && w.state.log.push(...slip)) });
  expect(found?.message).toMatch(/cannot be saved and loaded.*state.log\[0\]/);
});

test.each([
  ['Math.random', () => Math.random(), 'use w.random'],
  ['Math.sin', () => Math.sin(1), 'use sin from tickwork'],
  ['Date.now', () => Date.now(), 'count ticks'],
  ['Date', () => new Date(), 'count ticks'],
  ['performance.now', () => performance.now(), 'count ticks'],
  ['localeCompare', () => 'a'.localeCompare('b'), 'compare with <'],
])('a call to %s is found, with its replacement and its stack', (name, call, advice) => {
  const found = check({ update: (w) => void (w.tick === 77 && call()) });
  const [problem, site] = found!.message.split('\n');
  expect(found?.kind).toBe('forbidden-call');
  expect(problem).toMatch(new RegExp(`^tick 77: the game called ${name}, .*${advice}`));
  expect(site).toContain('sync.test.ts');
});

test('a forbidden call in start is found', () => {
  expect(check({ start: () => void Math.random() })).toMatchObject({ kind: 'forbidden-call', tick: 0 });
});

test('an invariant may use what rules may not, and the real functions are back afterwards', () => {
  const functions = () => [Math.sin, Date, Date.now, performance.now, ''.localeCompare, console.log];
  const before = functions();
  expect(check({}, { invariants: { 'time passes': () => Date.now() > 0 } })).toBeUndefined();
  expect(() => syncTest(clockwork, replay)).toThrow('another game');
  functions().forEach((restored, index) => expect(restored).toBe(before[index]));
});

test('a NaN that lasts one tick is found at its field', () => {
  const found = check({ update: (w) => void (w.state.combo = w.tick === 301 ? 0 / 0 : 0) });
  expect(found).toMatchObject({ kind: 'nan', message: 'tick 301: state.combo is NaN' });
});

test('a NaN in a sprite or in the scene is found', () => {
  expect(check({ update: (w) => void (w.tick === 60 && (w.enemies.first()!.vy = NaN)) })?.message).toBe(
    'tick 60: enemies#2.vy is NaN',
  );
  expect(check({ view: (w, draw) => draw.circle(0, 0, w.state.combo / w.state.coins) })?.message).toBe(
    'tick 0: scene.layers[0].items[0].radius is NaN',
  );
});

test('a view or a score that writes is found and named', () => {
  const view = (w) => void (w.tick === 123 && (w.enemies.first().angle = 1));
  expect(check({ view })?.message).toMatch(
    /^tick 123: enemies#2.angle is 1, expected 0\n.*view changed this/,
  );
  expect(check({ score: (w) => (w.state as { combo: number }).combo++ })?.message).toMatch(
    /score changed this/,
  );
});

test('an exception is reported with its tick and its place', () => {
  const found = check({ update: (w) => void (w.tick === 20 && w.enemies.first()!.x) });
  expect(found?.message).toMatch(/^tick 20: the game threw TypeError.*\n {2}at .*sync.test.ts/);
});

test('an invariant is broken by returning false or by throwing', () => {
  expect(check({}, { invariants: { 'at most two': (w) => w.enemies.count <= 2 } })?.message).toBe(
    'tick 150: broke the invariant "at most two"',
  );
  expect(script(arena()).wait(50)).not.toStayInSync({
    invariants: { early: (w) => expect(w.tick).toBeLessThan(9) },
  });
});

test.each([
  ['a picture', (draw) => draw.picture('ghost', 0, 0)],
  ['a tile', (draw) => draw.tiles({ columns: 1, cellSize: 1, cells: [1], looks: [null, 'ghost'] })],
])('%s of an unknown look is found by the sync test and by the fuzzer', (_, drawGhost) => {
  const rules = { view: (w, draw) => void (w.tick >= 20 && drawGhost(draw)) };
  const found = { kind: 'view', message: 'tick 20: the view draws the look "ghost", which is not in art' };
  expect(check(rules)).toMatchObject(found);
  expect(fuzz(arena(rules), { runs: 1, ticks: 200 }).failure).toMatchObject(found);
});
