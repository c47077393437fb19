import type { Config, Game, Sim } from '@tickwork/core';
import { isRecord, keys, layoutOf, reopenConfig, type Spec } from '@tickwork/core/internal';
import { acceptedPart, fieldOf, isEqual, recordOf } from './merge';

function carrySetting(
  spec: Spec,
  oldDefault: unknown,
  present: unknown,
  chosen: readonly unknown[],
): unknown {
  if (spec.kind === 'record' && isRecord(present))
    return recordOf(keys(spec.fields), (key) => {
      const parts = chosen.map((choice) => fieldOf(choice, key));
      return carrySetting(spec.fields[key], fieldOf(oldDefault, key), fieldOf(present, key), parts);
    });
  const stays = chosen.some((choice) => choice !== undefined) || isEqual(oldDefault, spec.initial);
  return stays ? acceptedPart(spec, present, 'config') : undefined;
}

/** A run's config under an edited game. An edited default takes effect, unless one of `chosen` names that setting. */
export function carryConfig(sim: Sim, game: Game, chosen: readonly unknown[]): Config {
  const oldDefaults = layoutOf(sim.game).configSpec.initial;
  return reopenConfig(game, carrySetting(layoutOf(game).configSpec, oldDefaults, sim.config, chosen));
}
