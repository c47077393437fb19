import { custom, isInputError, limits, parseJson, type Declaration, type Look } from '@tickwork/core';
import * as v from 'valibot';
import { layerCells } from './cells';
import type { MapCellLayer, MapData, MapLayer, MapNames, MapValue } from './types';

const cellCount = (layer: MapLayer): number => ('cells' in layer ? layer.columns * layer.rows : 0);

function hasWholeCells(layer: MapCellLayer): boolean {
  try {
    return layerCells(layer).length >= 0;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

function mapSchema(art: Readonly<Record<string, Look>>): v.GenericSchema<MapData> {
  const number = v.pipe(v.number(), v.finite());
  const count = v.pipe(v.number(), v.integer(), v.minValue(1));
  const [text, flag] = [v.string(), v.boolean()];
  const point = { x: number, y: number };
  const size = { width: number, height: number };
  const look = v.pipe(
    text,
    v.check((name) => Object.hasOwn(art, name), "a tile or an image from one of the game's own maps"),
  );
  const value: v.GenericSchema<MapValue> = v.lazy(() =>
    v.union([text, number, flag, v.null(), v.array(value), properties]),
  );
  const properties = v.record(text, value);
  const named = { name: text, class: text, properties };
  const flips = { flipX: v.optional(flag), flipY: v.optional(flag) };
  const tile = v.partial(
    v.object({
      ...{ ...point, ...size, ...flips, flipDiagonal: flag, opacity: number },
      ...{ look, class: text, properties, value: number, color: text },
    }),
  );
  const align = v.picklist(['left', 'center', 'right']);
  const verticalAlign = v.picklist(['top', 'middle', 'bottom']);
  const object = v.object({
    ...{ ...named, ...point, ...size, ...flips, id: v.union([number, text]), angle: number, visible: flag },
    shape: v.picklist(['rectangle', 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'tile', 'text']),
    points: v.optional(v.array(v.object(point))),
    look: v.optional(look),
    text: v.optional(
      v.object({ content: text, size: number, color: text, bold: flag, wrap: flag, align, verticalAlign }),
    ),
  });
  const layer = {
    ...{ ...named, groups: v.array(text), visible: flag, opacity: number },
    ...{ tint: v.optional(text), parallax: v.optional(v.object(point)), offset: v.optional(v.object(point)) },
  };
  const cellSize = { cellWidth: count, cellHeight: count };
  const layers = v.variant('type', [
    v.object({
      ...{ ...layer, ...point, ...cellSize, columns: count, rows: count },
      type: v.picklist(['tiles', 'values']),
      tiles: v.pipe(v.array(tile), v.maxLength(0xffff)),
      cells: text,
      order: v.optional(v.picklist(['right-up', 'left-down', 'left-up'])),
    }),
    v.object({ ...layer, type: v.literal('objects'), objects: v.array(object), topDown: flag }),
    v.object({
      ...{ ...layer, ...point, ...size, type: v.literal('image'), look },
      repeat: v.optional(v.picklist(['x', 'y', 'both'])),
    }),
  ]);
  const withinLimits = (all: MapLayer[]): boolean =>
    all.every((one) => cellCount(one) <= limits.mapCells) &&
    all.reduce((sum, one) => sum + cellCount(one), 0) <= limits.layeredMapCells;
  return v.object({
    ...{ ...named, ...cellSize, width: count, height: count },
    corner: v.object(point),
    parallaxOrigin: v.object(point),
    background: v.optional(text),
    layers: v.pipe(
      v.array(layers),
      v.check(
        (all) => withinLimits(all) && all.every((one) => !('cells' in one) || hasWholeCells(one)),
        'layers within the limits on cells, with one of their own tiles or 0 in each cell',
      ),
    ),
  });
}

/** Declares a setting that holds a map, so that a host can give another. It may show only the looks in `art`. */
export function mapSetting<Names extends MapNames>(
  initial: MapData<Names>,
  art: Readonly<Record<string, Look>>,
): Declaration<MapData<Names>, MapData> {
  return custom<MapData, MapData>(mapSchema(art), initial as MapData) as Declaration<MapData<Names>, MapData>;
}

/** A kind of file for a game's `files`: a map for this setting. The host reads the editor's format, and not the game. */
export function mapFile<const Setting extends string>(
  setting: Setting,
): ((text: string) => Record<Setting, MapData>) & { readonly takesMap: true } {
  const read = (text: string): Record<Setting, MapData> =>
    ({ [setting]: parseJson(text) }) as Record<Setting, MapData>;
  return Object.assign(read, { takesMap: true } as const);
}
