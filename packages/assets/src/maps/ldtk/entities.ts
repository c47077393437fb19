import type { Point } from '@tickwork/core';
import type { MapObject, MapProperties, MapValue } from '@tickwork/kit';
import type { Entry } from '../../entry';
import type { Tileset } from './tilesets';

/** Where a layer's cells lie, for the fields that name one. */
export interface CellFrame extends Point {
  readonly side: number;
}

function readValue(value: Entry, type: string, { x, y, side }: CellFrame): MapValue {
  if (type === 'EntityRef') return value.text('entityIid');
  return { x: x + (value.number('cx') + 0.5) * side, y: y + (value.number('cy') + 0.5) * side };
}

/** The fields of an entity or a level. A point becomes the centre of its cell, and a reference the entity's id. */
export function readFields(owner: Entry, frame: CellFrame): MapProperties {
  return Object.fromEntries(
    owner.children('fieldInstances').map((field) => {
      const [, list, type] = /^(Array<)?(\w*)/.exec(field.text('__type'))!;
      let value = (field.raw('__value') ?? null) as MapValue;
      if (value !== null && (type === 'Point' || type === 'EntityRef')) {
        const read = (one: Entry | null): MapValue => one && readValue(one, type, frame);
        value = list ? field.optionalChildren('__value').map(read) : read(field.child('__value'));
      }
      return [field.text('__identifier'), value];
    }),
  );
}

export function readEntity(
  entity: Entry,
  frame: CellFrame,
  tilesets: ReadonlyMap<unknown, Tileset | undefined>,
): MapObject {
  const [x, y] = entity.numbers('px', 2);
  const [pivotX, pivotY] = entity.numbers('__pivot', 2);
  const [width, height] = [entity.number('width'), entity.number('height')];
  const tile = entity.child('__tile');
  const look = tilesets.get(tile.raw('tilesetUid'))?.lookOf(tile);
  return {
    id: entity.text('iid', ''),
    name: '',
    class: entity.text('__identifier'),
    shape: look === undefined ? 'rectangle' : 'tile',
    x: frame.x + x + (0.5 - pivotX) * width,
    y: frame.y + y + (0.5 - pivotY) * height,
    width,
    height,
    angle: 0,
    visible: true,
    properties: readFields(entity, frame),
    ...(look !== undefined && { look }),
  };
}
