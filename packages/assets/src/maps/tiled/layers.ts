import { round, type Point } from '@tickwork/core';
import type { MapLayerBase, MapProperties } from '@tickwork/kit';
import type { Entry } from '../../entry';
import { readProperties } from './properties';

/** A layer that is not a group, with all that its groups pass down to it. */
export interface FlatLayer {
  readonly entry: Entry;
  readonly common: MapLayerBase;
}

interface Inherited {
  readonly groups: readonly string[];
  readonly properties: MapProperties;
  readonly visible: boolean;
  readonly opacity: number;
  /** Red, green, blue and alpha, from 0 to 1. */
  readonly tint: readonly number[];
  readonly offset: Point;
  readonly parallax: Point;
}

const TOP: Inherited = {
  groups: [],
  properties: {},
  visible: true,
  opacity: 1,
  tint: [1, 1, 1, 1],
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
};

function inherit(outer: Inherited, layer: Entry): Inherited {
  const tint = `${layer.color('tintcolor') ?? '#ffffff'}ff`;
  return {
    groups: outer.groups,
    properties: { ...outer.properties, ...readProperties(layer) },
    visible: layer.flag('visible', true) && outer.visible,
    opacity: outer.opacity * layer.number('opacity', 1, 0, 1),
    tint: outer.tint.map(
      (share, channel) => (share * parseInt(tint.slice(1 + 2 * channel, 3 + 2 * channel), 16)) / 255,
    ),
    offset: {
      x: outer.offset.x + layer.number('offsetx', 0),
      y: outer.offset.y + layer.number('offsety', 0),
    },
    parallax: {
      x: outer.parallax.x * layer.number('parallaxx', 1),
      y: outer.parallax.y * layer.number('parallaxy', 1),
    },
  };
}

/** The layers of a map or a group in the order of painting, with groups opened. */
export function flattenLayers(parent: Entry, outer: Inherited = TOP): FlatLayer[] {
  return parent.children('layers').flatMap((entry) => {
    const name = entry.text('name', '');
    const own = inherit(outer, entry);
    if (entry.raw('type') === 'group') return flattenLayers(entry, { ...own, groups: [...own.groups, name] });
    const { groups, properties, visible, offset, parallax } = own;
    const channels = own.tint.slice(0, 3).map((share) =>
      round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    );
    const tint = `#${channels.join('')}`;
    const common = {
      ...{ name, groups, class: entry.text('class', ''), properties, visible },
      opacity: own.opacity * own.tint[3],
      ...(tint !== '#ffffff' && { tint }),
      ...((parallax.x !== 1 || parallax.y !== 1) && { parallax }),
      ...((offset.x !== 0 || offset.y !== 0) && { offset }),
    };
    return [{ entry, common }];
  });
}
