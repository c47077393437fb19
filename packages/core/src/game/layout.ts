import type { GenericSchema } from 'valibot';
import { quote } from '../errors';
import { InputReader } from '../input/reader';
import { isDisc } from '../scene/art';
import { layOutStore } from '../sprites/layout';
import type { StoreLayout } from '../sprites/store';
import type { Field } from '../columns/column';
import { timerFields } from '../timers/dictionary';
import { adopterOf, type Adopter } from '../values/adopt';
import { specOf, type Spec } from '../values/declare';
import { derived } from '../values/derived';
import { entries, keys, type PlainRecord } from '../values/plain';
import { schemaOf, validate } from '../values/validate';
import { isGame } from './check';
import type { Game } from './definition';

/** All that follows from a definition alone, worked out once for every simulation of it. */
export interface Layout {
  /** Sorted by name, so that the order of declarations changes no hash. */
  readonly stores: readonly StoreLayout[];
  readonly timerKinds: readonly string[];
  readonly timerFields: readonly Field[];
  readonly input: InputReader;
  readonly configSpec: Spec;
  readonly configSchema: GenericSchema;
  readonly stateSpec: Spec;
  readonly stateSchema: GenericSchema;
  readonly storedStateSchema: GenericSchema;
  readonly initialState: PlainRecord;
  /** Runs on state after each tick. */
  readonly adoptState: Adopter;
  /** Copies each event's payload, so that a listener can never reach into state. */
  readonly adoptPayload: ReadonlyMap<string, Adopter>;
}

function layOut(game: Game): Layout {
  if (!isGame(game)) throw new TypeError(`Expected a game made by defineGame, but got ${quote(game)}`);
  const { groups = {}, art = {}, timers = {}, config = {}, state = {} } = game;
  const stateSpec = specOf(state);
  const configSpec = specOf(config);
  const discs = keys(art).filter((name) => isDisc(art[name]));
  const stores = keys(groups)
    .sort()
    .map((name) => layOutStore(name, groups[name], keys(art), discs));
  return {
    stores,
    timerKinds: keys(timers),
    timerFields: timerFields(keys(timers)),
    input: new InputReader(game),
    configSpec,
    configSchema: schemaOf(configSpec, 'config'),
    stateSpec,
    stateSchema: schemaOf(stateSpec, 'state'),
    storedStateSchema: schemaOf(stateSpec, 'stored state'),
    initialState: validate(schemaOf(stateSpec, 'start'), {}, 'state') as PlainRecord,
    adoptState: adopterOf(stateSpec),
    adoptPayload: new Map(
      entries(game.events ?? {}).map(([name, fields]) => [name, adopterOf(specOf(fields))]),
    ),
  };
}

export const layoutOf = /* @__PURE__ */ derived(layOut);
