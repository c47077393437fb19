import type { MapProperties, MapValue } from '@tickwork/kit';
import type { Entry } from '../../entry';

const LARGEST = Number.MAX_VALUE;

function readValue(property: Entry): MapValue {
  switch (property.text('type', 'string')) {
    case 'int':
    case 'object':
      return property.whole('value', undefined, -LARGEST, LARGEST);
    case 'float':
      return property.number('value', undefined, -LARGEST, LARGEST);
    case 'bool':
      return property.flag('value');
    case 'color':
      return property.color('value') ?? null;
    case 'list':
      return property.children('value').map(readValue);
    case 'class':
      // XML gives a class's members as properties, and JSON as bare values.
      return (property.raw('value') as MapProperties | undefined) ?? readProperties(property);
    default:
      return property.text('value', '');
  }
}

/** The custom properties of a map, a layer, a tile or an object, each in its own type. */
export function readProperties(owner: Entry): MapProperties {
  return Object.fromEntries(owner.children('properties').map((one) => [one.text('name'), readValue(one)]));
}

/** Tiled 1.9 wrote `class` for a tile or an object, where all other versions write `type`. */
export const readClass = (owner: Entry): string => owner.text('class', '') || owner.text('type', '');
