import { createSim, loadFile } from '@tickwork/core';
import { parseWorld, towerDefense } from '../src';
import { LANE, refusalOf, savedForms } from './setup';

/** A slash stands for a line end. */
const read = (text) => parseWorld(text.replaceAll('/', '\n'));
const routeOf = (text) =>
  read(text)
    .route.map(({ x, y }) => `${x},${y}`)
    .join(' ');

test.each([
  ['a road three wide', '6 5 0 2/000000/222222/322223/222222/011000', '0,2 5,2'],
  ['a start that is plain road', '4 2 0 0/2223/0003', '0,0 3,0 3,1'],
  ['a start at the right', '4 2 3 0/3223/0000', '3,0 0,0'],
  ['a road that doubles back', '5 3 0 0/32223/00002/32223', '0,0 4,0 4,2 0,2'],
  ['a wide road that doubles back', '6 5 0 0/322223/222222/000022/222222/322223', '0,0 5,0 5,4 0,4'],
  ['a road that crosses itself', '5 4 2 0/00300/32223/20200/32300', '2,0 2,3 0,3 0,1 4,1'],
  ['lanes that touch, with one way through', '5 3 0 0/32223/03223/03000', '0,0 4,0 4,1 1,1 1,2'],
  ['waypoints in the middle of a run', '5 1 0 0/32323', '0,0 2,0 4,0'],
  ['no header', '0000/3223/0003', '0,1 3,1 3,2'],
  ['no header, and an end inside the map', '00000/03223/00000', '4,1 1,1'],
  ['no header, and road before the first waypoint', '2223/0002/0003', '0,0 3,0 3,2'],
  ['no header, and four digits with spaces', '3 2 2 3/0 0 0 0', '0,0 3,0'],
  ['a header as long as a row', '4 2 0 0/3 2 2 3/0 0 0 0', '0,0 3,0'],
  ['no waypoints', '4 3 0 0/2220/0020/0022', '0,0 2,0 2,2 3,2'],
  ['no waypoints and no header', '0022/0020/2220', '0,2 2,2 2,0 3,0'],
  ['no waypoints, over a crossing', '5 4 2 0/00200/22222/20200/22200', '2,0 2,3 0,3 0,1 4,1'],
  ['no waypoints on a road two wide', '5 4 0 1/22220/22220/00220/00220', '0,1 2,1 2,3'],
  ['no waypoints on a road three wide', '222222/222222/222222/000222/000222', '0,1 4,1 4,4'],
])('the route is found with %s', (_, text, route) => {
  expect(routeOf(text)).toBe(route);
});

test.each([
  ['a ragged row', '4 2 0 0/3223/000', /^line 3, column 4: found a row of 3 cells, expected 4/],
  ['a ragged first row', '4 3 0 1/000/3223/0000', /^line 2, column 4: found a row of 3 cells, expected 4/],
  ['an unknown digit', '3223/0070', /^line 2, column 3: found "7"/],
  ['a Cyrillic letter', '3223/0О00', /^line 2, column 2: found the Cyrillic letter/],
  ['a title above the map', 'My map/4 1 0 0/3223', /^line 1, column 1: .*needs # in front/],
  ['a note below the map', '3223/made by me', /^line 2, column 1: .*needs # in front/],
  ['a header of three numbers', '5 1 0/32223', /^line 1, column 1: .*width height startX startY/],
  ['a wrong height', '4 3 0 0/3223/0000', /^line 1, column 3: found 3, expected the number of rows below, 2/],
  ['a start off the road', '4 2 0 1/3223/0000', /^line 1, column 5: found the start \(0, 1\) on grass/],
  ['a start outside the map', '4 2 9 0/3223/0000', /^line 1, column 5: .*outside the map/],
  ['a gap in the road', '6 1 0 0/323023', /^line 2, column 6: found a broken route: it ends at \(2, 0\)/],
  ['a gap in a road without waypoints', '5 1 0 0/22022', /^line 2, column 4: found a broken route/],
  ['a turn without a waypoint', '3 3 0 0/322/002/003', /^line 4, column 3: found a broken route/],
  ['a fork', '3 3 0 1/003/323/003', /^line 3, column 3: found a fork/],
  ['a fork that joins again', '7 3 0 2/0032300/0020200/3232323', /^line 4, column 3: found a fork/],
  ['a ring', '3 3 0 0/323/202/323', /^line 2, column 1: found a fork/],
  ['a fork without waypoints', '3 3 0 1/002/222/002', /^line 3, column 3: found a fork/],
  ['a ring without a header', '222/202/222', /^line 1, column 1: found a road with no end/],
  ['no road', '000/000', /^line 1, column 1: found no road/],
  ['an unknown enemy', '3223/wave 2 plain, 3 dragon', /^line 2, column 17: unknown enemy "dragon"/],
  ['an unknown key', '3223/wave 2 plain pace=3', /^line 2, column 14: unknown key "pace"/],
  ['an unknown setting', '3223/gold=3', /^line 2, column 1: unknown key "gold"/],
  ['a missing comma', '3223/wave 2 plain 3 fast', /^line 2, column 14: .*a comma/],
  ['health without its sign', '3223/wave 2 plain health=300', /^line 2, column 21: .*a percentage/],
  ['negative money', '3223/money=-5', /^line 2, column 7: found -5/],
])('%s is refused at its place', (_, text, message) => {
  expect(refusalOf(() => read(text))).toMatch(message);
});

const FULL =
  '5 2 0 0\n32223\n01000\nname=Ford theme=tundra\nmoney=50 lives=3 toughen=10%\nwave 2 plain, 1 boss gap=9 health=150%\nwave 4 flying\n';

test('waves and settings are read from the lines after the map', () => {
  expect(parseWorld(FULL)).toMatchObject({
    name: 'Ford',
    theme: 'tundra',
    money: 50,
    lives: 3,
    toughenPercent: 10,
    waves: [
      [
        { type: 'plain', count: 2, gap: null, health: 100 },
        { type: 'boss', count: 1, gap: 9, health: 150 },
      ],
      [{ type: 'flying', count: 4 }],
    ],
  });
});

test('a world without waves gets the default ones, with every type of enemy', () => {
  expect(
    new Set(
      parseWorld(LANE)
        .waves.flat()
        .map(({ type }) => type),
    ).size,
  ).toBe(5);
});

test.each(
  Object.entries({
    ...savedForms,
    'spaces between digits': (text) => text.replace(/^\d+$/gm, (row) => [...row].join(' ')),
  }),
)('a world with %s reads as the clean one', (_, change) => {
  expect(parseWorld(change(FULL))).toEqual(parseWorld(FULL));
});

test("a loaded world starts in play, with the file's money and lives", () => {
  const sim = createSim(towerDefense, { config: loadFile(towerDefense, 'world', FULL) });
  expect(sim.world.state).toMatchObject({ screen: 'battle', money: 50, lives: 3 });
});

test.each([
  [{ rows: ['3223', '00'] }, 'rows[1]'],
  [{ rows: ['3023'] }, 'route[1]'],
  [
    {
      route: [
        { x: 0, y: 0 },
        { x: 9, y: 0 },
      ],
    },
    'route[1]',
  ],
  [{ waves: [[{ type: 'dragon' }]] }, 'waves[0]'],
])('a map written into config by hand is checked too: %j', (change, path) => {
  const config = { maps: [{ ...parseWorld('3223'), ...change }] };
  expect(refusalOf(() => createSim(towerDefense, { config }))).toContain(`config.maps[0].${path}`);
});

test('a field of waypoints, with countless ways through it, is refused', () => {
  expect(refusalOf(() => parseWorld(`60 60 1 0\n${`${'3'.repeat(60)}\n`.repeat(60)}`))).toMatch(
    /found a fork/,
  );
});
