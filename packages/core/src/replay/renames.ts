import { formatPath, InputError, isInputError } from '../errors';
import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import type { Spec } from '../values/declare';
import { hashValue } from '../values/hasher';
import { hasOwn, isArray, isRecord, keys } from '../values/plain';
import type { Replay } from './format';
import { runsOf, toStored } from './stored-inputs';

/** A refusal must be quick, and this much of a replay shows which controls it uses. */
const MOST_RUNS_READ = 10_000;

const perhaps = (names: readonly string[]): string | undefined =>
  names.length > 0 ? `was removed, or renamed to ${names.slice(0, 5).join(' or ')}` : undefined;

/** A replay holds its whole config, so the new name of the key at `wanted` is one that it lacks. */
function configRename(spec: Spec, stored: unknown, path: string, wanted: string): string | undefined {
  if (spec.kind !== 'record' || !isRecord(stored)) return undefined;
  const at = (key: string): string => formatPath([key], path);
  for (const key of keys(stored)) {
    const isDeclared = hasOwn(spec.fields, key);
    const inner = isDeclared && configRename(spec.fields[key], stored[key], at(key), wanted);
    if (inner) return inner;
    if (isDeclared || at(key) !== wanted) continue;
    const added = keys(spec.fields).filter((name) => !hasOwn(stored, name));
    const twins = added.filter((name) => hashValue([spec.fields[name].initial]) === hashValue([stored[key]]));
    return twins.length === 1 ? `was renamed to ${at(twins[0])}` : perhaps(added.map(at));
  }
  return undefined;
}

/** A replay holds only the controls that were used, so the new name is one of the same kind that it never uses. */
function controlRename({ input: controls = {} }: Game, replay: Replay, name: string): string | undefined {
  const used = new Map<string, unknown>();
  let runs = 0;
  for (const [index, entry] of toStored(replay).inputs.entries()) {
    for (const [, input] of runsOf(entry, index)) {
      runs++;
      if (!isRecord(input)) continue;
      for (const seat of isArray(input.players) ? input.players : [input])
        if (isRecord(seat)) for (const key of keys(seat)) used.set(key, seat[key]);
    }
    if (runs > MOST_RUNS_READ) break;
  }
  if (!used.has(name)) return undefined;
  const kind = typeof used.get(name) === 'number' ? 'axis' : 'button';
  return perhaps(keys(controls).filter((other) => !used.has(other) && controls[other].kind === kind));
}

/** Adds what may have become of a config key or a control, to the refusal of a replay that still has it. */
export function withRename(game: Game, replay: Replay, error: unknown): unknown {
  if (!isInputError(error)) return error;
  const { problem, place } = error;
  const { path = '' } = place;
  const name = /^unknown key "(\w+)"/.exec(problem)?.[1];
  if (name === undefined) return error;
  const [subject, fate] = path.startsWith('config')
    ? [`config key ${path}`, configRename(layoutOf(game).configSpec, replay.config, 'config', path)]
    : [`control ${name}`, controlRename(game, replay, name)];
  return fate ? new InputError(`${problem}: the ${subject} ${fate}`, place) : error;
}
