import type { ColumnData, ReadonlyGroup, Scene, SceneItem, SpriteColumns } from '@tickwork/core';

const DRAWN = ['id', 'x', 'y', 'width', 'angle', 'scale', 'opacity', 'look', 'playedAt'] as const;

function copyColumns(store: SpriteColumns, fields: readonly string[]): SpriteColumns {
  const { name, length } = store;
  const copy = ({ data, mask, field }: ColumnData): ColumnData => ({
    data: data.slice(0, length),
    mask,
    field,
  });
  const columns = new Map<string, ColumnData>(fields.map((field) => [field, copy(store.column(field))]));
  const heights = copy(store.drawnHeights());
  return { name, length, column: (field) => columns.get(field)!, drawnHeights: () => heights };
}

function copyItem(item: SceneItem): SceneItem {
  if (item.type === 'tiles') return { ...item, cells: Array.from(item.cells) };
  if (item.type === 'path') return { ...item, points: [...item.points] };
  if (item.type !== 'sprites') return item;
  const fields = item.sortBy === undefined ? DRAWN : [...DRAWN, item.sortBy];
  const group: Pick<ReadonlyGroup, 'stores'> = {
    stores: item.group.stores.map((store) => copyColumns(store, fields)),
  };
  return { ...item, group: group as ReadonlyGroup };
}

/** Copies what a renderer reads of live state, since the simulation may step on while a picture is awaited. */
export function holdStill(scene: Scene): Scene {
  return { ...scene, layers: scene.layers.map((layer) => ({ ...layer, items: layer.items.map(copyItem) })) };
}
