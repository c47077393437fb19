// A kept game holds on to the settings that its host chose, and takes the rest from the running build.
import { hashValue, isInputError, resolveConfig, type Config, type Game, type Sim } from '@tickwork/core';
import {
  givenConfig,
  isRecord,
  keys,
  layoutOf,
  ownValue,
  readSave,
  reopenConfig,
  resumeSave,
  type PlainRecord,
  type Spec,
} from '@tickwork/core/internal';

/** Converts each value of a record, and leaves out those that come to `undefined`. */
function pickValues(record: PlainRecord, convert: (value: unknown, key: string) => unknown): PlainRecord {
  const converted = keys(record).map((key) => [key, convert(record[key], key)]);
  return Object.fromEntries(converted.filter(([, value]) => value !== undefined));
}

function chosenPart(spec: Spec, value: unknown, initial: unknown, given: unknown): unknown {
  if (given === undefined && initial !== undefined && hashValue(value) === hashValue(initial))
    return undefined;
  if ((spec.kind !== 'record' && spec.kind !== 'dictionary') || !isRecord(value) || !isRecord(initial))
    return value;
  return pickValues(value, (part, key) =>
    chosenPart(
      spec.kind === 'record' ? spec.fields[key] : spec.item,
      part,
      ownValue(initial, key),
      ownValue(given, key),
    ),
  );
}

function defaultsOf(game: Game): unknown {
  try {
    return resolveConfig(game);
  } catch (error) {
    // Some games cannot start on their defaults alone.
    if (isInputError(error)) return layoutOf(game).configSpec.initial;
    throw error;
  }
}

/** The settings that a host gave, with any that differ from the defaults, which is all that a plain save can tell. */
export function chosenSettings(game: Game, config: Config): PlainRecord {
  return chosenPart(
    layoutOf(game).configSpec,
    config,
    defaultsOf(game),
    givenConfig(config) ?? {},
  ) as PlainRecord;
}

/**
 * The keys of a config that were not chosen, each as `true` or, for an object, as the same again. These are stored,
 * and not the chosen ones, so that a key which a migration renames keeps its value.
 */
export function defaultedKeys(config: Config, chosen: PlainRecord): PlainRecord {
  return pickValues(config, (value, key) => {
    const part = ownValue(chosen, key);
    if (part === undefined) return true;
    const within = isRecord(value) && isRecord(part) ? defaultedKeys(value, part) : {};
    return keys(within).length > 0 ? within : undefined;
  });
}

function withoutKeys(config: PlainRecord, defaulted: unknown): PlainRecord {
  return pickValues(config, (value, key) => {
    const part = ownValue(defaulted, key);
    if (part === true) return undefined;
    return part && isRecord(value) ? withoutKeys(value, part) : value;
  });
}

/** Opens a parsed save under the running build's defaults or, if the game refuses those, under its own. */
export function openRetuned(
  game: Game,
  json: unknown,
  defaulted?: PlainRecord,
): { sim: Sim; chosen: PlainRecord } {
  const save = readSave(game, json);
  const resumeAsSaved = (): Sim => resumeSave(game, save, reopenConfig(game, save.config));
  if (!defaulted) {
    const sim = resumeAsSaved();
    return { sim, chosen: chosenSettings(game, sim.config) };
  }
  const chosen = withoutKeys(save.config, defaulted);
  try {
    return { sim: resumeSave(game, save, resolveConfig(game, chosen)), chosen };
  } catch {
    // A save that is refused for another reason is refused again, with that reason.
    return { sim: resumeAsSaved(), chosen };
  }
}
