import type { MapData } from '@tickwork/kit';

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

const union = (types: readonly string[]): string => [...new Set(types)].sort().join(' | ') || 'never';
const namesType = (names: readonly string[]): string => union(names.map((name) => JSON.stringify(name)));

/** The type that holds all of these values. A key that some of the records lack is optional. */
function typeOf(values: readonly unknown[]): string {
  const types: string[] = values.flatMap((value) =>
    value === null ? 'null' : typeof value === 'object' ? [] : typeof value,
  );
  const lists = values.filter(isList);
  if (lists.length > 0) types.push(`readonly (${typeOf(lists.flat())})[]`);
  const records = values.flatMap((value) =>
    value && typeof value === 'object' && !isList(value) ? [value as Record<string, unknown>] : [],
  );
  if (records.length > 0) {
    const fields = [...new Set(records.flatMap(Object.keys))].sort().map((key) => {
      const own = records.filter((record) => Object.hasOwn(record, key)).map((record) => record[key]);
      return `${JSON.stringify(key)}${own.length < records.length ? '?' : ''}: ${typeOf(own)}`;
    });
    types.push(fields.length > 0 ? `{ ${fields.join('; ')} }` : 'Record<string, never>');
  }
  return union(types);
}

/** The members of a `MapNames` for these maps together, so that one function can play any of them. */
export function namesOf(maps: readonly MapData[]): string[] {
  const layers = maps.flatMap((map) => map.layers);
  const tiles = layers.flatMap((layer) => ('tiles' in layer ? layer.tiles : []));
  const objects = layers.flatMap((layer) => ('objects' in layer ? layer.objects : []));
  const classes = [...new Set(objects.map((object) => object.class))].sort().map((name) => {
    const properties = objects.filter((object) => object.class === name).map((object) => object.properties);
    return `  ${JSON.stringify(name)}: ${typeOf(properties)};`;
  });
  return [
    `layer: ${namesType(layers.flatMap(({ name, groups }) => [name, ...groups]))};`,
    `tileClass: ${namesType(tiles.flatMap((tile) => tile.class ?? []))};`,
    `tileProperty: ${namesType([...tiles, ...layers].flatMap(({ properties = {} }) => Object.keys(properties)))};`,
    ...(classes.length > 0 ? ['objects: {', ...classes, '};'] : ['objects: Record<never, never>;']),
  ];
}
