import { autoplay, createSim } from '@tickwork/core';
import { fast, pet, SPECIES } from '../src';

test.each(SPECIES)(
  'every look that a %s shows in its life is in the art, and drawing changes no hash',
  (species) => {
    const [watched, unseen] = [0, 1].map(() => createSim(pet, { config: { ...fast, species } }));
    const looks = new Set<string>();
    for (let glance = 0; glance < 400; glance++) {
      for (const sim of [watched, unseen]) {
        if (glance < 250) autoplay(sim, 20);
        else sim.skip(20);
      }
      for (const item of watched.scene().layers.flatMap(({ items }) => items))
        if (item.type === 'picture') looks.add(item.look);
    }
    expect([...looks].filter((look) => !pet.art[look]?.frames[0].length)).toEqual([]);
    expect([...looks]).toEqual(
      expect.arrayContaining([`${species}-egg-2`, `${species}-elder-sad`, 'tub', 'grave']),
    );
    expect(watched.hash()).toBe(unseen.hash());
  },
);

test('every event has a sound or an effect', () => {
  expect(Object.keys({ ...pet.sounds, ...pet.effects }).sort()).toEqual(Object.keys(pet.events).sort());
});
