import { cos, derived, sin, type Draw, type TilesItem } from '@tickwork/core';
import { layerCells } from './cells';
import { layersNamed } from './select';
import type { MapCellLayer, MapData, MapLayer, MapNames, MapObject, MapObjectLayer } from './types';

/** The part of `draw` that a map needs. Its looks are named in data, where the compiler cannot check them. */
type MapDraw = Pick<Draw, 'layer' | 'tiles' | 'picture' | 'text'>;

const SIDES = { left: -0.5, top: -0.5, center: 0, middle: 0, right: 0.5, bottom: 0.5 };

const tilesOf = /* @__PURE__ */ derived((layer: MapCellLayer): Omit<TilesItem, 'type'> => {
  const { columns, cellWidth, cellHeight, opacity, tint, order, tiles } = layer;
  return {
    columns,
    cellSize: cellWidth,
    cellHeight,
    cells: layerCells(layer),
    looks: Object.freeze([null, ...tiles.map(({ look = null }) => look)]),
    placements: Object.freeze([{}, ...tiles]),
    animated: true,
    opacity,
    ...(tint && { tint }),
    ...(order && { order }),
  };
});

/** How far down the map an object's bottom left corner is, which is what Tiled sorts tile objects by. */
const footOf = ({ y, width, height, angle }: MapObject): number =>
  y + (height * cos(angle) - width * sin(angle)) / 2;

/** An object with a class is the game's to spawn. The rest are scenery. */
const sceneryOf = /* @__PURE__ */ derived(({ objects, topDown }: MapObjectLayer): MapObject[] => {
  const scenery = objects.filter((object) => object.visible && object.class === '');
  return topDown ? scenery.sort((a, b) => footOf(a) - footOf(b)) : scenery;
});

function drawObject(
  draw: MapDraw,
  object: MapObject,
  { opacity, tint }: MapLayer,
  x: number,
  y: number,
): void {
  const { look, text, width, height, angle, flipX, flipY } = object;
  if (look !== undefined) {
    const size = { width: flipX ? -width : width, height: flipY ? -height : height };
    draw.picture(look, x, y, { ...size, angle, opacity, ...(tint && { tint }) });
  } else if (text) {
    const { content, size, color, bold, align, verticalAlign, wrap } = text;
    const [across, down] = [SIDES[align] * width, SIDES[verticalAlign] * height];
    const style = {
      size,
      fill: color,
      bold,
      align,
      verticalAlign,
      angle,
      opacity,
      ...(wrap && { wrap: width }),
    };
    draw.text(
      content,
      x + across * cos(angle) - down * sin(angle),
      y + across * sin(angle) + down * cos(angle),
      style,
    );
  }
}

function drawLayer(draw: MapDraw, layer: MapLayer, x: number, y: number): void {
  if (layer.type === 'objects') {
    for (const object of sceneryOf(layer)) drawObject(draw, object, layer, x + object.x, y + object.y);
  } else if (layer.type === 'image') {
    const { look, width, height, opacity, tint, repeat } = layer;
    const options = { width, height, opacity, ...(tint && { tint }), ...(repeat && { repeat }) };
    draw.picture(look, x + layer.x + width / 2, y + layer.y + height / 2, options);
  } else if (layer.type === 'tiles') draw.tiles({ ...tilesOf(layer), x: x + layer.x, y: y + layer.y });
}

/** Draws a level's visible layers, or those that are named, so that sprites can go between two calls. */
export function drawMap<Names extends MapNames>(
  draw: MapDraw,
  { data }: { readonly data: MapData<Names> },
  ...names: NoInfer<Names['layer']>[]
): void {
  const layers = names.length > 0 ? names.flatMap((name) => layersNamed(data, name)) : data.layers;
  const origin = data.parallaxOrigin;
  for (const layer of layers) {
    if (!layer.visible) continue;
    const { parallax } = layer;
    if (!parallax) drawLayer(draw, layer, 0, 0);
    else {
      draw.layer(parallax);
      drawLayer(draw, layer, (parallax.x - 1) * origin.x, (parallax.y - 1) * origin.y);
      draw.layer(1);
    }
  }
}
