// JSON has no form for -0 or the infinities that survives other tools, so a save writes {"$number": "-0"}.
// A key of the game's own that starts with $ gains another, so that the two cannot be confused.
import { isFinite, isSame } from '../math/exact';
import { entries, fromEntries, isArray, isRecord } from '../values/plain';

const SPECIAL = /* @__PURE__ */ new Map<unknown, number>([
  ['-0', -0],
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
]);

export function encodeNumbers(value: unknown): unknown {
  if (typeof value === 'number') {
    if (isSame(value, -0)) return { $number: '-0' };
    return isFinite(value) ? value : { $number: String(value) };
  }
  if (isArray(value)) return value.map(encodeNumbers);
  if (!isRecord(value)) return value;
  return fromEntries(
    entries(value).map(([key, field]) => [key.startsWith('$') ? `$${key}` : key, encodeNumbers(field)]),
  );
}

export function decodeNumbers(value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (isArray(value)) return value.map(decodeNumbers);
  if (!isRecord(value)) return value;
  return (
    SPECIAL.get(value.$number) ??
    fromEntries(
      entries(value).map(([key, field]) => [key.startsWith('$$') ? key.slice(1) : key, decodeNumbers(field)]),
    )
  );
}
