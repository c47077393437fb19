import { derived, findObjects, InputError, openMap, type Level, type MapData, type Point } from 'tickwork';
import type { Names } from './assets';
import { mapOfText } from './text-level';

export { TILE } from './text-level';

/** Opens a map, or throws an `InputError` if it cannot be played. */
export function openLevel(map: MapData): Level {
  const level = openMap(map, {
    solid: { class: 'ground' },
    ledges: { class: 'plank' },
    slopes: [{ class: 'ramp', heights: [0, 1] }],
    walled: false,
  });
  const starts = findObjects(level, 'start').length;
  if (starts !== 1) throw new InputError(`found ${starts} starts (@), expected one`);
  if (findObjects(level, 'lamp').length === 0)
    throw new InputError('found no lamp (L), expected at least one');
  return level;
}

/** Where the objects of a class are. */
export const placesOf = (level: Level, kind: keyof Names['objects']): Point[] =>
  findObjects(level, kind).map(({ x, y }) => ({ x, y }));

/** Whether a tile can be stood on. */
export const isFooting = (tile?: string): boolean => tile === '#' || tile === '=';

/** A config's level, opened once: the one that a player typed, if any, or else its map. */
export const mapOf = derived(({ level, map }: { readonly level: string; readonly map: MapData }) =>
  openLevel(level === '' ? map : mapOfText(level)),
);
