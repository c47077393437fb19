import type { GroupDeclaration } from './declaration';
import type { Store } from './store';
import type { ColumnData } from './types';

/** Whether a group's sprites are meant to stay round at any width. One that declares an oblong keeps its height. */
export function staysRound({ shape, width = 0, height }: GroupDeclaration, looksLikeDisc: boolean): boolean {
  if (shape === 'circle') return (height ?? width) === width;
  return looksLikeDisc && height === undefined;
}

/** The heights to draw. They are worked out and not stored, so that how a sprite is drawn changes no hash. */
export function drawnHeights(store: Store, roundLooks: readonly boolean[]): ColumnData {
  const { width, height, length } = store;
  if (width.mask === 0 || !roundLooks.includes(true)) return height;
  const looks = store.column('look');
  const data = new Float64Array(length);
  for (let row = 0; row < length; row++) {
    const followsWidth = roundLooks[looks.get(row)] && height.get(row) === height.field.initial[0];
    data[row] = (followsWidth ? width : height).get(row);
  }
  return { data, mask: -1, field: height.field };
}
