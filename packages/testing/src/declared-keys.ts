import { formatPath, type Game, type Inspection } from '@tickwork/core';
import { hasOwn, isArray, isRecord, keys, layoutOf, specOf, type Spec } from '@tickwork/core/internal';

/** A key that only one side has: the game of today, or data from another build of it. */
export interface UnmatchedKey {
  readonly kind: 'config key' | 'state field' | 'sprite field' | 'group' | 'timer';
  readonly side: 'added' | 'removed';
  /** With no ids or indexes, such as `enemies.health` or `state.bag[].price`. */
  readonly name: string;
  /** Where a `Difference` shows it, such as `enemies#7.health`. */
  readonly path: string;
  /** Set where the other build may have had it too, and never used it. */
  readonly unsure?: boolean;
}

type Place = Pick<UnmatchedKey, 'kind' | 'name' | 'path'>;

/** Compares stored data with today's declaration of it. The keys of a dictionary are data, and are passed over. */
function* unmatchedKeys(spec: Spec, stored: unknown, place: Place): Generator<UnmatchedKey> {
  const at = (key: string | number, name: string): Place => ({
    kind: place.kind,
    name,
    path: formatPath([key], place.path),
  });
  if (spec.kind === 'nullable') yield* unmatchedKeys(spec.item, stored, place);
  else if (spec.kind === 'list' && isArray(stored))
    for (const [index, item] of stored.entries())
      yield* unmatchedKeys(spec.item, item, at(index, `${place.name}[]`));
  else if (spec.kind === 'dictionary' && isRecord(stored))
    for (const key of keys(stored)) yield* unmatchedKeys(spec.item, stored[key], at(key, `${place.name}[]`));
  else if (spec.kind === 'record' && isRecord(stored))
    for (const key of new Set([...keys(stored), ...keys(spec.fields)])) {
      const inner = at(key, formatPath([key], place.name));
      if (!hasOwn(spec.fields, key)) yield { ...inner, side: 'removed' };
      else if (!hasOwn(stored, key)) yield { ...inner, side: 'added' };
      else yield* unmatchedKeys(spec.fields[key], stored[key], inner);
    }
}

const STANDARD_FIELDS = [
  'id',
  'x',
  'y',
  'vx',
  'vy',
  'width',
  'height',
  'angle',
  'scale',
  'opacity',
  'look',
  'playedAt',
];

/** The keys that only one of two inspections of a tick can have. */
type KeyFinder = (actual: Inspection, stored: Inspection) => Iterable<UnmatchedKey>;

/** `history` is every inspection that there is of the other build. */
export function keyFinder(game: Game, history: readonly Inspection[]): KeyFinder {
  const { groups = {}, timers = {}, state = {} } = game;
  // An inspection shows only the timers that are set, and only the choices that differ from their default.
  const usedTimers = new Set(history.flatMap((stored) => stored.timers.map(({ kind }) => kind)));
  const usedFields = (group: string): Set<string> =>
    new Set(history.flatMap((stored) => stored.groups[group].flatMap(keys)));

  function* ofGroup(
    name: string,
    rows: Inspection['groups'][string],
    used: Set<string>,
  ): Generator<UnmatchedKey> {
    const { fields, lifetime } = groups[name];
    const declared = { ...fields, ...(lifetime !== undefined && { ticksLeft: 0 }) };
    const spec = specOf(declared);
    const choices = keys(declared).filter(
      (field) => spec.kind === 'record' && spec.fields[field].kind === 'choice',
    );
    for (const row of rows) {
      const own = Object.fromEntries(Object.entries(row).filter(([key]) => !STANDARD_FIELDS.includes(key)));
      for (const key of unmatchedKeys(spec, own, { kind: 'sprite field', name, path: `${name}#${row.id}` })) {
        const choice = choices.find((field) => key.name === formatPath([field], name));
        if (choice === undefined) yield key;
        else if (!used.has(choice)) yield { ...key, unsure: true };
      }
    }
  }

  const shared = keys(groups).filter((name) => hasOwn(history[0].groups, name));
  const used = new Map(shared.map((name) => [name, usedFields(name)]));
  return function* (actual, stored) {
    yield* unmatchedKeys(specOf(state), stored.state, { kind: 'state field', name: 'state', path: 'state' });
    for (const [name, fields] of used) yield* ofGroup(name, stored.groups[name], fields);
    for (const [side, inspection] of [
      ['removed', stored],
      ['added', actual],
    ] as const) {
      for (const [name, rows] of Object.entries(inspection.groups))
        if (!used.has(name))
          for (const { id } of rows) yield { kind: 'group', side, name, path: `${name}#${id}` };
      for (const { id, kind: name } of inspection.timers)
        if (side === 'added' ? !usedTimers.has(name) : !hasOwn(timers, name))
          for (const path of [`timers#${id}`, `timers#${id}.kind`])
            yield { kind: 'timer', side, name, path, unsure: side === 'added' };
    }
  };
}

/** The keys of a stored config that the game lacks, and the reverse. */
export function unmatchedConfig(game: Game, stored: unknown): UnmatchedKey[] {
  return [
    ...unmatchedKeys(layoutOf(game).configSpec, stored, {
      kind: 'config key',
      name: 'config',
      path: 'config',
    }),
  ];
}
