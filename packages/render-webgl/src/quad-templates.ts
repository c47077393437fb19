import type { SpriteColumns, SpritesItem } from '@tickwork/core';
import type { Transform } from '@tickwork/render-canvas';
import { coveringSize, rowOf, type BakedLook, type SpriteBatch } from '@tickwork/render-canvas/internal';
import type { QuadList } from './quad-list';

const { abs, max, min, sign } = Math;

/** In place of a template, for a sprite that must go the way that serves every renderer. */
export const NO_TEMPLATE = -1;
const UNKNOWN = -2;
/** The numbers of a template: its style, its top left corner as seen from the sprite, and its half size. */
const TEMPLATE_SIZE = 5;

/** A smaller group gains nothing from templates, and would bake looks that are off the screen. */
const LEAST_ROWS = 100;

/**
 * In a large group, most sprites differ only in where they are. A template holds the rest, worked out once for each frame of
 * a look, upright or turned.
 */
export class QuadTemplates {
  table = new Float64Array(64 * TEMPLATE_SIZE);
  /** The template of a row begins at `table[ofRow[row & mask]]`. */
  ofRow = new Int32Array(1);
  mask = 0;
  /** How far from its centre the largest of them reaches, in pixels. */
  reach = 0;
  private length = 0;

  constructor(private readonly list: QuadList) {}

  assign(
    batch: SpriteBatch,
    store: SpriteColumns,
    item: SpritesItem,
    at: Transform,
    steadyZoom: boolean,
  ): void {
    const { length } = store;
    const look = store.column('look');
    const playedAt = store.column('playedAt');
    this.mask = this.reach = this.length = 0;
    this.ofRow[0] = NO_TEMPLATE;
    if (length < LEAST_ROWS || item.flash || store.column('scale').mask || store.column('opacity').mask)
      return;

    const { angle } = batch.motion.poses(store);
    const { time, accents } = batch.scene;
    const accented = accents ? Object.keys(accents).map((id) => rowOf(store, Number(id))) : [];
    const names = look.field.options as readonly (string | null)[];
    const known: { readonly baked: BakedLook; readonly templates: number[] }[] = [];
    const templateOf = (row: number): number => {
      const code = look.data[row & look.mask] | 0;
      if (known[code] === undefined) {
        if (names[code] === null) return NO_TEMPLATE;
        const baked = batch.lookCache.get(names[code], undefined, item.tint);
        known[code] = { baked, templates: [] };
      }
      const { baked, templates } = known[code];
      const age = time - playedAt.data[row & playedAt.mask];
      const turned = angle.data[row & angle.mask] !== 0;
      const key = 2 * baked.frameAt(age) + (turned ? 1 : 0);
      return (templates[key] ??= this.add(baked, age, turned, store, item, at, steadyZoom));
    };

    const inStep = (code: number): boolean =>
      playedAt.mask === 0 || known[code]?.baked.look.frames.length === 1;

    this.ofRow[0] = templateOf(0);
    const alike = (look.mask | angle.mask) === 0 && inStep(look.data[0] | 0);
    if (alike && accented.every((row) => row < 0)) return;
    this.mask = -1;
    if (this.ofRow.length < length) this.ofRow = new Int32Array(length + (length >> 1));
    const { ofRow } = this;
    const { data: looks, mask: lookMask } = look;
    const { data: angles, mask: angleMask } = angle;
    // For each look, upright and turned, the template of all its sprites, unless they are at different frames.
    const shared = new Int32Array(2 * names.length).fill(UNKNOWN);
    for (let row = 0; row < length; row++) {
      const code = looks[row & lookMask] | 0;
      const key = 2 * code + (angles[row & angleMask] === 0 ? 0 : 1);
      let template = shared[key];
      if (template === UNKNOWN) {
        template = templateOf(row);
        if (inStep(code)) shared[key] = template;
      }
      ofRow[row] = template;
    }
    for (const row of accented) if (row >= 0) ofRow[row] = NO_TEMPLATE;
  }

  private add(
    baked: BakedLook,
    age: number,
    turned: boolean,
    store: SpriteColumns,
    item: SpritesItem,
    at: Transform,
    steadyZoom: boolean,
  ): number {
    const widths = store.column('width');
    const heights = store.drawnHeights();
    const scale = store.column('scale').data[0];
    const opacity = store.column('opacity').data[0];
    const anchor = item.anchor ?? baked.look.anchor;
    const wide = (baked.stretch ? widths.data[0] : baked.width) * scale * at.scale;
    const high = (baked.stretch ? heights.data[0] : baked.height) * abs(scale) * at.scale;
    const varies = (baked.stretch && (widths.mask | heights.mask) !== 0) || (anchor && turned);
    if (varies || !(opacity > 0 && abs(wide * high) > 0)) return NO_TEMPLATE;

    const steady = steadyZoom && Number.isInteger(scale);
    const width = steady || !turned ? coveringSize(abs(wide)) : abs(wide);
    const height = steady || !turned ? coveringSize(abs(high)) : abs(high);
    const region = baked.region(age, width, height, steady);
    const outerWidth = width + (2 * region.marginX * width) / region.width;
    const outerHeight = height + (2 * region.marginY * height) / region.height;
    this.reach = max(this.reach, (outerWidth + outerHeight) / 2 + 1);
    if (this.length === this.table.length) this.table = Float64Array.from([...this.table, ...this.table]);
    const { x = 0.5, y = 0.5 } = anchor ?? {};
    const style = this.list.addStyle(
      region,
      outerWidth * sign(wide),
      outerHeight * sign(high),
      min(opacity, 1),
    );
    const { table, length: template } = this;
    table[template] = style;
    table[template + 1] = (0.5 - x) * wide - width / 2;
    table[template + 2] = (0.5 - y) * high - height / 2;
    table[template + 3] = width / 2;
    table[template + 4] = height / 2;
    this.length += TEMPLATE_SIZE;
    return template;
  }
}
