import { createSim, defineGame, listOf, loadSim, nullable, text } from '@tickwork/core';
import { diffStates, script, syncTest } from '@tickwork/testing';
import fc from 'fast-check';

const fields = {
  name: text('anon', { maxLength: 9 }),
  path: listOf({ x: 0, y: 0 }),
  goal: nullable({ x: 0 }),
};
const base = { id: 'walkers', width: 9, height: 9, config: { route: listOf({ x: 0, y: 0 }, [{ x: 1 }]) } };
const game = defineGame({ ...base, groups: { walkers: { fields }, posts: {} } });

function arranged(body: Parameters<ReturnType<typeof start>['arrange']>[0]) {
  const sim = start();
  sim.arrange(body);
  return sim;
}
const start = () => createSim(game);

test('lists and texts agree with plain objects under any changes, kills, rewinds and saves', () => {
  const operation = fc.tuple(fc.constantFrom('spawn', 'kill', 'push', 'edit', 'share', 'name'), fc.nat(99));
  const tick = fc.tuple(fc.array(operation, { maxLength: 6 }), fc.constantFrom('', 'keep', 'rewind', 'save'));
  fc.assert(
    fc.property(fc.array(tick, { maxLength: 20, size: 'max' }), (ticks) => {
      let sim = start();
      let model: { name: string; path: { x: number; y: number }[] }[] = [];
      let kept = { snapshot: sim.snapshot(), hash: sim.hash(), model: JSON.stringify(model) };
      for (const [operations, then] of ticks) {
        sim.arrange((w) => {
          for (const [kind, n] of operations) {
            const [walkers, at] = [[...w.walkers], n % model.length];
            if (kind === 'spawn' || model.length === 0) {
              w.walkers.spawn();
              model.push({ name: 'anon', path: [] });
            } else if (kind === 'kill') {
              walkers[at].kill();
              model.splice(at, 1);
            } else if (kind === 'share') {
              walkers[at].path = walkers[0].path;
              model[at].path = model[0].path.map((step) => ({ ...step }));
            } else {
              for (const walker of [walkers[at], model[at]]) {
                if (kind === 'push') walker.path.push({ x: n, y: 0 });
                if (kind === 'edit' && walker.path.length > 0) walker.path[0].y++;
                if (kind === 'name') walker.name = `n${n}`;
              }
            }
          }
        });
        const hash = sim.hash();
        if (then === 'keep')
          kept = { snapshot: sim.snapshot(kept.snapshot), hash, model: JSON.stringify(model) };
        if (then === 'save') sim = loadSim(game, sim.save());
        if (then === 'rewind') {
          sim.restore(kept.snapshot);
          model = JSON.parse(kept.model);
        }
        expect(sim.hash()).toBe(then === 'rewind' ? kept.hash : hash);
        expect(sim.inspect().groups.walkers.map(({ name, path }) => ({ name, path }))).toEqual(model);
      }
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a list takes copies of config and of sprites, even of those that die in the same tick', () => {
  const sim = arranged((w) => {
    const [walker, post] = [w.walkers.spawn({ path: w.config.route }), w.posts.spawn({ x: 3, y: 4 })];
    walker.path.push(post);
    walker.goal = w.walkers.spawn(walker);
    post.kill();
  });
  const path = [
    { x: 1, y: 0 },
    { x: 3, y: 4 },
  ];
  expect(sim.inspect().groups.walkers).toMatchObject([
    { path, goal: { x: 0 } },
    { path, goal: null },
  ]);
});

test('a difference inside a list changes the hash, and a diff names it', () => {
  const [one, two] = [1, 2].map((y) => arranged((w) => w.walkers.spawn({ path: [{ x: 0, y }] })));
  expect(one.hash()).not.toBe(two.hash());
  expect(diffStates(one.inspect(), two.inspect())).toEqual([
    { path: 'walkers#1.path[0].y', actual: 1, expected: 2 },
  ]);
});

test.each([
  ['walkers#1.name: found nothing', (walker) => (walker.name = undefined)],
  ['walkers#1.path: found null', (walker) => (walker.path = null)],
  ['walkers#1.path[0]: found nothing', (walker) => walker.path.push(walker.path[0])],
])('what cannot be saved stops its tick: %s', (message, slip) => {
  expect(() => arranged((w) => slip(w.walkers.spawn()))).toThrow(message);
});

test("a new list, and a new key in a list's items, take their defaults in an old save", () => {
  const save = arranged((w) => w.walkers.spawn({ path: [{ x: 1, y: 2 }] })).save();
  const more = { ...fields, path: listOf({ x: 0, y: 0, wait: 5 }), tags: listOf('', ['new']) };
  const { world } = loadSim(defineGame({ ...base, groups: { walkers: { fields: more } } }), save);
  expect(world.walkers.first()).toMatchObject({ path: [{ x: 1, y: 2, wait: 5 }], tags: ['new'] });
  // @ts-expect-error A host only reads.
  expect(world.walkers.first()!.tags.push).toBeDefined();
});

test('a text that has become a list needs a migration', () => {
  const save = arranged((w) => w.walkers.spawn()).save();
  const changed = defineGame({ ...base, groups: { walkers: { fields: { ...fields, name: listOf('') } } } });
  expect(() => loadSim(changed, save)).toThrow('groups.walkers.name[0]: found "anon", expected a list');
});

test('a game with lists on its sprites stays in sync', () => {
  const walking = defineGame({
    ...base,
    groups: { walkers: { fields, lifetime: 9 } },
    update(w) {
      w.walkers.spawn({ name: `n${w.tick}` });
      for (const walker of w.walkers) walker.path.push({ x: w.random.int(0, 9), y: 0 });
    },
  });
  expect(syncTest(walking, script(walking).hold({}, 40).replay())).toBeUndefined();
});

test('a list that is kept past its tick cannot be changed', () => {
  let kept: unknown[];
  arranged((w) => (kept = w.walkers.spawn().path));
  expect(() => kept.push({ x: 0, y: 0 })).toThrow('not extensible');
});
