import { cos, max, min, PI, sin, type Point } from '@tickwork/core';
import type { MapObject, MapProperties } from '@tickwork/kit';
import type { Entry } from '../../entry';
import { readClass, readProperties } from './properties';
import { findTile, type FlippedTile, type Tilesets } from './tiles';

/** What an object or its template says. Whatever an object leaves out comes from its template. */
export interface ObjectParts {
  readonly name?: string;
  readonly class?: string;
  readonly width?: number;
  readonly height?: number;
  readonly rotation?: number;
  readonly visible?: boolean;
  readonly shape?: MapObject['shape'];
  readonly points?: readonly Point[];
  readonly shown?: FlippedTile;
  readonly text?: MapObject['text'];
  readonly properties: MapProperties;
}

function readText(text: Entry): MapObject['text'] {
  const align = text.choice('halign', ['left', 'center', 'right', 'justify'], 'left');
  const verticalAlign = text.choice('valign', ['top', 'center', 'bottom'], 'top');
  return {
    content: text.text('text', ''),
    size: text.number('pixelsize', 16, 0),
    color: text.color('color') ?? '#000000',
    bold: text.flag('bold'),
    wrap: text.flag('wrap'),
    align: align === 'justify' ? 'left' : align,
    verticalAlign: verticalAlign === 'center' ? 'middle' : verticalAlign,
  };
}

function readShape(object: Entry, tilesets: Tilesets): Partial<ObjectParts> {
  const gid = object.whole('gid', 0, 0, 2 ** 32 - 1);
  if (gid !== 0) return { shape: 'tile', shown: findTile(tilesets, gid, () => object.place('gid')) };
  if (object.has('text')) return { shape: 'text', text: readText(object.child('text')) };
  const line = (['polygon', 'polyline'] as const).find((key) => object.has(key));
  if (line)
    return {
      shape: line,
      points: object.children(line).map((at) => ({ x: at.number('x'), y: at.number('y') })),
    };
  const shape = (['ellipse', 'capsule', 'point'] as const).find((key) => object.flag(key));
  return shape ? { shape } : {};
}

export function readObjectParts(object: Entry, tilesets: Tilesets): ObjectParts {
  const numbers = ['width', 'height', 'rotation'].filter((key) => object.has(key));
  return {
    ...Object.fromEntries(numbers.map((key) => [key, object.number(key)])),
    ...(object.has('name') && { name: object.text('name') }),
    ...(readClass(object) !== '' && { class: readClass(object) }),
    ...(object.has('visible') && { visible: object.flag('visible') }),
    ...readShape(object, tilesets),
    properties: readProperties(object),
  };
}

/** An object's box, from its position and before it is turned. A tile hangs from its alignment, and all else from its top left. */
function localBox({ shown, points, width = 0, height = 0 }: ObjectParts): number[] {
  if (shown) {
    const { tile } = shown;
    const [wide, high] = [width || tile.width, height || tile.height];
    const left = (tile.offset.x / tile.width - tile.alignment[0]) * wide;
    return [left, (tile.offset.y / tile.height - tile.alignment[1]) * high, wide, high];
  }
  if (!points?.length) return [0, 0, width, height];
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) =>
    [min, max].map((pick) => points.reduce((most, point) => pick(most, point[axis]), points[0][axis])),
  );
  return [left, top, right - left, bottom - top];
}

/** Lays an object over its template and its tile, and places it by its centre. */
export function placeObject(
  object: Entry,
  own: ObjectParts,
  template: ObjectParts | undefined,
  offset: Point,
): MapObject {
  const parts = { ...template, ...own };
  const { shown, points, text } = parts;
  const angle = ((parts.rotation ?? 0) * PI) / 180;
  const pivot = { x: offset.x + object.number('x', 0), y: offset.y + object.number('y', 0) };
  const onMap = ({ x, y }: Point): Point => ({
    x: pivot.x + x * cos(angle) - y * sin(angle),
    y: pivot.y + x * sin(angle) + y * cos(angle),
  });
  const [left, top, width, height] = localBox(parts);
  return {
    id: object.whole('id', 0),
    name: parts.name ?? '',
    class: parts.class ?? shown?.tile.class ?? '',
    shape: parts.shape ?? 'rectangle',
    ...onMap({ x: left + width / 2, y: top + height / 2 }),
    width,
    height,
    angle,
    visible: parts.visible ?? true,
    properties: { ...shown?.tile.properties, ...template?.properties, ...own.properties },
    ...(points && { points: points.map(onMap) }),
    ...(text && { text }),
    ...(shown && { look: shown.tile.look }),
    ...(shown?.flips.flipX && { flipX: true }),
    ...(shown?.flips.flipY && { flipY: true }),
  };
}
