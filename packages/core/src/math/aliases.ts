// Second names for the package to export. V8 checks an exported name at every use, which core's own loops are spared.
import * as exact from './exact';

/** `Math.abs`, which gives the same bits on every engine. */
export const abs = exact.abs;
/** `Math.ceil`, which gives the same bits on every engine. */
export const ceil = exact.ceil;
/** `Math.floor`, which gives the same bits on every engine. */
export const floor = exact.floor;
/** `Math.imul`, which gives the same bits on every engine. */
export const imul = exact.imul;
/** `Math.max`, which gives the same bits on every engine. */
export const max = exact.max;
/** `Math.min`, which gives the same bits on every engine. */
export const min = exact.min;
/** `Math.round`, which gives the same bits on every engine. */
export const round = exact.round;
/** `Math.sign`, which gives the same bits on every engine. */
export const sign = exact.sign;
/** `Math.sqrt`, which gives the same bits on every engine. */
export const sqrt = exact.sqrt;
/** `Math.trunc`, which gives the same bits on every engine. */
export const trunc = exact.trunc;
