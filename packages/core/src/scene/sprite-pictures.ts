import type { ColumnData } from '../sprites/types';
import type { PictureItem, Scene, SpritesItem } from './scene';

const DRAWN = ['x', 'y', 'angle', 'scale', 'opacity', 'playedAt', 'id'];

/** A group as a picture for each sprite that shows, in the order in which they are drawn. */
export function picturesOf({ group, sortBy, ...shared }: SpritesItem, art: Scene['art']): PictureItem[] {
  const pictures: { picture: PictureItem; order: number }[] = [];
  for (const store of group.stores) {
    const heights = store.drawnHeights();
    for (let row = 0; row < store.length; row++) {
      const cell = ({ data, mask }: ColumnData): number => data[row & mask];
      const field = (name: string): number => cell(store.column(name));
      const look = store.column('look').field.options?.[field('look')];
      if (typeof look !== 'string') continue;
      const [x, y, angle, scale, opacity, playedAt, partOf] = DRAWN.map(field);
      const box = art[look].stretch && { width: field('width'), height: cell(heights) };
      pictures.push({
        picture: { ...shared, type: 'picture', look, x, y, angle, scale, opacity, playedAt, partOf, ...box },
        order: sortBy === undefined ? 0 : field(sortBy),
      });
    }
  }
  return pictures.sort((one, other) => one.order - other.order).map(({ picture }) => picture);
}
