import { block, createSim, defineGame, disc, type GroupDeclaration } from '@tickwork/core';

type Look = 'ball' | 'brick';

test.each<[string, GroupDeclaration<Look>, number]>([
  ['a circle takes its width', { look: 'brick', width: 8, shape: 'circle' }, 30],
  [
    'a circle that repeats its width as its height takes its width',
    { look: 'ball', width: 8, height: 8, shape: 'circle' },
    30,
  ],
  [
    'a circle that is declared oblong keeps its height',
    { look: 'ball', width: 8, height: 12, shape: 'circle' },
    12,
  ],
  ['a disc in a group with no height takes its width', { look: 'ball', width: 8 }, 30],
  ['a disc in a group with no size takes its width', { look: 'ball' }, 30],
  ['a disc in a box of a declared height keeps it', { look: 'ball', width: 8, height: 8 }, 8],
  ['a block that is widened keeps its height', { look: 'brick', width: 8 }, 8],
])('%s', (_, things, expected) => {
  const art = { ball: disc('red'), brick: block('red') };
  const sim = createSim(defineGame({ id: 'heights', width: 9, height: 9, art, groups: { things } }));
  sim.arrange((w) => [w.things.spawn({ width: 30 }), w.things.spawn({ width: 30, height: 5 })]);
  expect([...sim.world.things.stores[0].drawnHeights().data.slice(0, 2)]).toEqual([expected, 5]);
  expect(sim.world.things.first()!.height).toBe(things.height ?? things.width ?? 0);
});
