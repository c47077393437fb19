import { abs, max, min } from '../math/exact';
import type { Random } from '../random';
import type { Spec } from './declare';
import { clone, mapValues } from './plain';

/** Invents a valid value for a declaration, near its default as often as not, since that is where play is. */
export function randomValue(spec: Spec, random: Random): unknown {
  switch (spec.kind) {
    case 'number': {
      const initial = spec.initial as number;
      const reach = random.pick([4, 20, 1000]) + abs(initial);
      const low = max(spec.min ?? -Infinity, initial - reach);
      const high = min(spec.max ?? Infinity, initial + reach);
      return spec.whole ? random.int(low, high) : random.range(low, high);
    }
    case 'boolean':
      return random.chance(0.5);
    case 'text':
      return random.pick([String(spec.initial), 'Ada', 'Ёжик 🦔', '<b>&"', '']).slice(0, spec.maxLength);
    case 'choice':
      return random.pick(spec.options);
    case 'list': {
      const length = min((spec.minLength ?? 0) + random.int(0, 3), spec.maxLength ?? Infinity);
      return Array.from({ length }, () => randomValue(spec.item, random));
    }
    case 'nullable':
      return random.chance(0.3) ? null : randomValue(spec.item, random);
    case 'record':
      return mapValues(spec.fields, (field) => randomValue(field, random));
    default:
      return clone(spec.initial);
  }
}
