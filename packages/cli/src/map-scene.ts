import { block, createSim, defineGame, type Look, type Scene } from '@tickwork/core';
import { drawMap, type MapData, type MapLayer } from '@tickwork/kit';
import { drawMarker, MARKER } from './map-markers';

/** An editor's export has no camera and so no parallax. It shows every object, and integer grids that have no tiles. */
function asExported(layer: MapLayer, { layers }: MapData): MapLayer {
  const still = { ...layer, parallax: undefined };
  if (still.type === 'objects')
    return { ...still, objects: still.objects.map((one) => ({ ...one, class: '' })) };
  if (still.type !== 'values' || layers.some(({ type, name }) => type === 'tiles' && name === layer.name))
    return still;
  return { ...still, type: 'tiles', tiles: still.tiles.map(({ color = MARKER }) => ({ look: color })) };
}

/** The map's own box, grown by its layers' offsets as Tiled grows it: left, top, right and bottom. */
function boundsOf({ width, height, layers }: MapData): number[] {
  const furthest = (axis: 'x' | 'y', way: number): number =>
    layers.reduce((most, { offset }) => Math.max(most, Math.ceil(way * (offset?.[axis] ?? 0))), 0);
  return [-furthest('x', -1), -furthest('y', -1), width + furthest('x', 1), height + furthest('y', 1)];
}

/** A whole map as its editor exports it, a pixel to a unit, with its animations at this tick. */
export function mapScene(map: MapData, art: Readonly<Record<string, Look>>, tick: number): Scene {
  const [left, top, right, bottom] = boundsOf(map);
  const colours = map.layers.flatMap((layer) => (layer.type === 'values' ? layer.tiles : []));
  const game = defineGame({
    id: 'map',
    width: right - left,
    height: bottom - top,
    art: { ...art, ...Object.fromEntries(colours.map(({ color = MARKER }) => [color, block(color)])) },
    view(_, draw) {
      draw.background('transparent');
      draw.camera((left + right) / 2, (top + bottom) / 2);
      for (const layer of map.layers) {
        drawMap(draw, { data: { ...map, layers: [asExported(layer, map)] } });
        for (const object of layer.type === 'objects' && layer.visible ? layer.objects : [])
          if (object.visible && !object.look && !object.text) drawMarker(draw, object, layer.opacity);
      }
    },
  });
  return { ...createSim(game).scene(), time: tick };
}
