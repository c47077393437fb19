import type { Spec } from './declare';

const NUMBER = 0;
const BOOLEAN = 1;
const TEXT = 2;
const CHOICE = 3;
const KINDS: Partial<Record<Spec['kind'], number>> = {
  number: NUMBER,
  boolean: BOOLEAN,
  text: TEXT,
  choice: CHOICE,
};

/** The declared type of a value that holds no others. It is data, since a call for each field would cost more than its test. */
export interface PlainType {
  readonly kind: number;
  readonly options: readonly string[];
}

/** Null for a declaration of anything but a number, a boolean, a text or a choice. */
export function plainTypeOf(spec: Spec): PlainType | null {
  const kind = KINDS[spec.kind];
  return kind === undefined ? null : { kind, options: spec.kind === 'choice' ? spec.options : [] };
}

export const hasType = (value: unknown, { kind, options }: PlainType): boolean => {
  if (kind === NUMBER) return typeof value === 'number';
  if (kind === BOOLEAN) return typeof value === 'boolean';
  if (typeof value !== 'string') return false;
  if (kind === CHOICE) for (let at = 0; at < options.length; at++) if (options[at] === value) return true;
  return kind === TEXT;
};
