import { formatPath, InputError, quote, readJson, readValue, unexpected } from '@tickwork/core';
import { distanceField } from '@tickwork/kit';
import { CLOUD, levelFields, MOST_LEVELS, ROCK, SPACE, type Cell, type Level } from './level';
import { terrainOf } from './terrain';

/** The path of a value within one level. */
type PathOf = (...keys: (string | number)[]) => { path: string };

const OPTIONAL = { name: 'Uncharted space', theme: 'asteroids', gate: null, pickups: [] };

function checkMap({ map }: Level, at: PathOf): void {
  map.forEach((row, index) => {
    const symbols = [...row];
    const column = symbols.findIndex((symbol) => symbol !== SPACE && symbol !== ROCK && symbol !== CLOUD);
    if (column >= 0) {
      const expected = `"${SPACE}" for space, "${ROCK}" for rock or "${CLOUD}" for cloud`;
      throw new InputError(
        `found ${quote(symbols[column])} in cell ${column}, expected ${expected}`,
        at('map', index),
      );
    }
    if (row === '') throw new InputError('found an empty row, expected cells', at('map', index));
    if (row.length !== map[0].length) {
      const problem = `found a row of ${row.length} cells, expected ${map[0].length} as in the first row`;
      throw new InputError(problem, at('map', index));
    }
  });
}

function checkPlaces(level: Level, at: PathOf): void {
  const { rock, start } = terrainOf(level);
  const steps = distanceField(rock, start);
  const faultOf = ([column, row]: Cell): string | undefined => {
    if (column >= rock.columns || row >= rock.rows)
      return `outside the map, expected [0, 0] to [${rock.columns - 1}, ${rock.rows - 1}]`;
    if (level.map[row][column] === ROCK) return 'inside rock, expected an open cell';
    if (steps[row * rock.columns + column] < 0)
      return 'unreachable, expected a way to it through the rock from the hero';
    return undefined;
  };
  const check = (cell: Cell, ...keys: (string | number)[]): void => {
    const fault = faultOf(cell);
    if (fault) throw new InputError(`found [${cell.join(', ')}], which is ${fault}`, at(...keys));
  };
  check(level.hero, 'hero');
  check(level.base, 'base');
  if (level.gate) check(level.gate, 'gate');
  level.enemies.forEach(({ spawn, waypoints }, index) => {
    check(spawn, 'enemies', index, 'spawn');
    waypoints.forEach((waypoint, step) => check(waypoint, 'enemies', index, 'waypoints', step));
  });
  level.pickups.forEach((pickup, index) => check(pickup.at, 'pickups', index, 'at'));
}

function checkRoutes({ enemies }: Level, at: PathOf): void {
  enemies.forEach(({ behaviour, waypoints }, index) => {
    const isHunter = behaviour === 'hunter';
    if (isHunter === (waypoints.length === 1)) return;
    const expected = isHunter
      ? "one waypoint, the hunter's post"
      : `at least two waypoints for a ${behaviour}`;
    throw unexpected(waypoints, expected, at('enemies', index, 'waypoints'));
  });
}

/** Refuses levels that could not be played through. `rootOf` gives the path of the level with an index. */
export function checkLevels(levels: readonly Level[], rootOf: (index: number) => string): void {
  levels.forEach((level, index) => {
    const at: PathOf = (...keys) => ({ path: formatPath(keys, rootOf(index)) });
    checkMap(level, at);
    checkPlaces(level, at);
    checkRoutes(level, at);
    if (level.gate === null && index < levels.length - 1)
      throw new InputError('found no gate, expected one on every level but the last', at('gate'));
  });
}

function readLevel(value: unknown, path: string): Level {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return readValue(levelFields, isObject ? { ...OPTIONAL, ...value } : value, { defaults: false, path });
}

/**
 * Reads a level file: the JSON of one level, or of a list of levels to play in turn.
 * A fault is an `InputError` with its line, its path and the cause.
 */
export function parseLevels(text: string): Level[] {
  return readJson(text, (value) => {
    const isList = Array.isArray(value);
    const given: unknown[] = isList ? value : [value];
    if (given.length === 0 || given.length > MOST_LEVELS)
      throw unexpected(value, `1 to ${MOST_LEVELS} levels`, { path: '' });
    const rootOf = (index: number): string => (isList ? `[${index}]` : '');
    const levels = given.map((level, index) => readLevel(level, rootOf(index)));
    checkLevels(levels, rootOf);
    return levels;
  });
}
