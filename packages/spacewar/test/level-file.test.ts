import { createBot, createSim, isInputError, loadFile, resolveConfig } from '@tickwork/core';
import { levelStatus, parseLevels, spacewar } from '@tickwork/spacewar';
import fc from 'fast-check';
import { hunter, levelWith, mapWith, patroller } from './arena';

const fileWith = (changes = {}) => JSON.stringify(levelWith(changes), null, 2);
const rock = mapWith(['#', 30, 4, 30, 4]);
const wall = mapWith(['#', 37, 0, 37, 20]);

test('a level file becomes the whole game', () => {
  const config = loadFile(spacewar, 'level', fileWith({ name: 'Mine' }), { startLevel: 3 });
  expect(levelStatus(createSim(spacewar, { config }).world)).toMatchObject({
    levelName: 'Mine',
    levelCount: 1,
    goal: { kind: 'base' },
  });
});

test('a list of levels is played in turn, and the built-in ones read back as they are', () => {
  const { levels } = resolveConfig(spacewar);
  expect(parseLevels(JSON.stringify(levels))).toEqual(levels);
});

test('a file as Windows saves it, or with space around it, reads as the clean one', () => {
  const untidy = `\uFEFF\r\n\r\n${fileWith().replaceAll('\n', ' \t\r\n')}\r\n\r\n`;
  expect(parseLevels(untidy)).toEqual(parseLevels(fileWith()));
});

test.each(['hero', 'pickups', 'spawn', 'behaviour'])('a misspelt "%s" is named, at its line', (key) => {
  const text = fileWith({ enemies: [hunter], pickups: [] }).replace(`"${key}"`, `"${key}x"`);
  const line = text.split('\n').findIndex((written) => written.includes(`"${key}x"`)) + 1;
  expect(() => parseLevels(text)).toThrow(
    new RegExp(`^line ${line}, .*unknown key "${key}x", expected .*"${key}"`),
  );
});

test.each([
  [{ map: rock, hero: [30, 4] }, 'hero: found [30, 4], which is inside rock'],
  [
    { map: rock, enemies: [{ ...hunter, spawn: [30, 4] }] },
    'enemies[0].spawn: found [30, 4], which is inside rock',
  ],
  [
    { map: rock, enemies: [hunter, patroller] },
    'enemies[1].waypoints[2]: found [30, 4], which is inside rock',
  ],
  [
    { map: rock, pickups: [{ kind: 'ammo', at: [30, 4] }] },
    'pickups[0].at: found [30, 4], which is inside rock',
  ],
  [{ map: wall, base: [39, 3] }, 'base: found [39, 3], which is unreachable'],
  [{ map: wall, gate: [39, 3] }, 'gate: found [39, 3], which is unreachable'],
  [{ map: wall }, 'enemies[0].spawn: found [38, 1], which is unreachable'],
  [
    { map: mapWith(['#', 1, 0, 1, 0], ['#', 0, 1, 0, 1]), base: [0, 0] },
    'base: found [0, 0], which is unreachable',
  ],
  [{ base: [40, 0] }, 'base: found [40, 0], which is outside the map, expected [0, 0] to [39, 20]'],
  [
    { enemies: [{ ...hunter, behaviour: 'sniper' }] },
    'enemies[0].behaviour: found "sniper", expected one of "hunter", "patroller", "sentry"',
  ],
  [{ enemies: [{ ...hunter, behaviour: undefined }] }, 'enemies[0].behaviour: found nothing'],
  [
    { enemies: [{ ...hunter, behaviour: 'sentry' }] },
    'enemies[0].waypoints: found a list of 1, expected at least two',
  ],
  [
    { enemies: [{ ...patroller, behaviour: 'hunter' }] },
    'enemies[0].waypoints: found a list of 3, expected one waypoint',
  ],
  [{ enemies: [] }, 'enemies: found a list of 0'],
  [{ gates: [1, 1] }, 'gates: unknown key "gates"'],
  [{ hero: [1.5, 1] }, 'hero[0]: found 1.5, expected a whole number'],
  [{ map: ['....', '..о.'] }, 'map[1]: found "о" in cell 2'],
  [{ map: ['....', '...'] }, 'map[1]: found a row of 3 cells, expected 4'],
  [{ map: [''] }, 'map[0]: found an empty row'],
  [{ map: Array(201).fill('.') }, 'map: found a list of 201'],
])('a faulty level is refused with its path and the cause (%#)', (changes, message) => {
  expect(() => parseLevels(fileWith(changes))).toThrow(message);
});

test('a refusal has the line of the value at fault', () => {
  const text = fileWith({ base: [99, 0] });
  const line = text.split('\n').findIndex((row) => row.includes('"base"')) + 1;
  expect(() => parseLevels(text)).toThrow(`line ${line}, column 11: base: `);
});

test('every level but the last needs a gate', () => {
  expect(() => parseLevels(`[${fileWith()}, ${fileWith()}]`)).toThrow('[0].gate: found no gate');
});

test('levels given as config are checked in the same way', () => {
  const levels = [levelWith({ map: wall })];
  expect(() => createSim(spacewar, { config: { levels } })).toThrow(
    'config.levels[0].enemies[0].spawn: found [38, 1]',
  );
  expect(() => createSim(spacewar, { config: { startLevel: 4 } })).toThrow('config.startLevel: found 4');
});

test('any text gives an InputError or a level that plays', () => {
  const small = {
    map: ['..#.', '.~..', '#...'],
    hero: [0, 0],
    base: [3, 2],
    gate: [3, 0],
    pickups: [],
    name: 'x',
    theme: 'nebula',
    enemies: [
      {
        behaviour: 'patroller',
        spawn: [1, 2],
        waypoints: [
          [1, 1],
          [2, 2],
        ],
      },
    ],
  };
  const clean = JSON.stringify(small);
  const spliced = fc
    .tuple(
      fc.nat(clean.length),
      fc.nat(2),
      fc.string({ unit: fc.constantFrom(...'.#~0123-e,[]{}" \n'), maxLength: 2 }),
    )
    .map(([from, cut, added]) => clean.slice(0, from) + added + clean.slice(from + cut));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.tuple(fc.nat(4), fc.nat(3)));
  const replaced = fc
    .tuple(fc.constantFrom(...Object.keys(small)), value)
    .map(([key, given]) => JSON.stringify({ ...small, [key]: given }));
  let played = 0;
  fc.assert(
    fc.property(
      fc.oneof(spliced, replaced, fc.json({ maxDepth: 2 }), fc.string({ unit: 'binary' })),
      (text) => {
        let levels;
        try {
          levels = parseLevels(text);
        } catch (error) {
          return isInputError(error);
        }
        const sim = createSim(spacewar, { config: { levels, startLevel: 1 } });
        const bot = createBot(spacewar);
        while (sim.tick < 100) sim.step(bot(sim));
        played++;
        return sim.hash().length === 16 && sim.scene().layers.length > 0;
      },
    ),
    { seed: 4, numRuns: 1000 },
  );
  expect(played).toBeGreaterThan(20);
});
