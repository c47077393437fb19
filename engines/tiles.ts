import { createRandom, findPath, flowField, hashValue, moveBox, seek, tileMap } from 'tickwork';

const SIDE = 24;
const CELL = 7.3;

/** Hashes of the bits that paths and platform motion give on a seeded map, with sizes that round awkwardly. */
export function tileHashes(): Record<string, string> {
  const random = createRandom('tiles');
  const anyRow = (): string =>
    Array.from({ length: SIDE }, () => random.pick([...'............X~=ud'])).join('');
  const map = tileMap(Array.from({ length: SIDE }, anyRow), {
    cellSize: CELL,
    symbols: '.X~=ud',
    solid: 'X',
    ledges: '=',
    slopes: { u: [0, 0.7], d: [1, 0.1] },
  });
  const anyPlace = (): number => (random.range(0, 3 * SIDE) * CELL) / 3;
  const bodies = Array.from({ length: 40 }, () => ({
    x: anyPlace(),
    y: anyPlace(),
    vx: random.range(-9, 9) / 3,
    vy: random.range(-9, 9) / 7,
    width: random.range(2, 13),
    height: 6.1,
  }));
  const [goal] = bodies;

  const ways = bodies.map((body) => {
    const options = { nearest: true, radius: body.width / 2, costs: { '~': 3 } };
    const [walker, field] = [{ ...body }, flowField(map, goal, options)];
    for (let tick = 0; tick < 50; tick++) {
      seek(walker, field.wayFrom(walker)!, { speed: 1.3, acceleration: 0.4 });
      walker.x += walker.vx;
      walker.y += walker.vy;
    }
    return [walker, findPath(map, body, goal, options)];
  });

  const [boxes, platforms, ledges] = [bodies.slice(0, 20), bodies.slice(20, 30), bodies.slice(30)];
  const moves = Array.from({ length: 50 }, (_, tick) => {
    for (const platform of [...platforms, ...ledges]) {
      platform.x += platform.vx;
      platform.y += platform.vy;
    }
    return boxes.map((box) => {
      box.vy += 0.3;
      return [moveBox(map, box, { platforms, ledges, bounce: 0.6, drop: tick % 9 === 0 }), box.x, box.y];
    });
  });
  return { paths: hashValue(ways), platforms: hashValue(moves) };
}
