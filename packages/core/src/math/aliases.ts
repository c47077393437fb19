// Bound once for games, because reading a global costs hundreds of nanoseconds inside Jest's sandbox.

/** `Math.abs`, which gives the same bits on every engine. */
export const abs = Math.abs;
/** `Math.ceil`, which gives the same bits on every engine. */
export const ceil = Math.ceil;
/** `Math.floor`, which gives the same bits on every engine. */
export const floor = Math.floor;
/** `Math.imul`, which gives the same bits on every engine. */
export const imul = Math.imul;
/** `Math.max`, which gives the same bits on every engine. */
export const max = Math.max;
/** `Math.min`, which gives the same bits on every engine. */
export const min = Math.min;
/** `Math.round`, which gives the same bits on every engine. */
export const round = Math.round;
/** `Math.sign`, which gives the same bits on every engine. */
export const sign = Math.sign;
/** `Math.sqrt`, which gives the same bits on every engine. */
export const sqrt = Math.sqrt;
/** `Math.trunc`, which gives the same bits on every engine. */
export const trunc = Math.trunc;
