import type { Names, Schema, Sprite, State } from '../game/schema';
import type { AnyInput } from '../input/any-input';
import { writeInput } from '../input/frame';
import type { RandomState } from '../random';
import type { SpriteHandle } from '../sprites/types';
import type { Table } from '../columns/table';
import type { Unpacked } from '../values/packed';
import { clone, mapValues } from '../values/plain';
import type { Engine } from './engine';

/** A sprite of any game as plain data, with its look and other choices by name. */
export interface InspectedSprite {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly [field: string]: unknown;
}

type InspectedGroups<S extends Schema> = Schema extends S
  ? Readonly<Record<string, InspectedSprite[]>>
  : { readonly [Name in Names<S['groups']>]: Omit<Sprite<S, Name>, Exclude<keyof SpriteHandle, 'id'>>[] };

/** An entry of the event dictionary. `due` is a `time`; `owner` and `period` are 0 where there is none. */
export interface InspectedTimer {
  readonly id: number;
  readonly kind: string;
  readonly owner: number;
  readonly due: number;
  readonly period: number;
  /** The number that it carries, unless that is 0. */
  readonly value?: number;
}

/** A plain copy of all state. Two simulations of a game have the same hash exactly when these are equal. */
export interface InspectionOf<Values, Groups> {
  readonly tick: number;
  readonly time: number;
  readonly paused: boolean;
  readonly nextId: number;
  /** The controls held in the last tick: in a game with seats, a list of `players`, which also says who is seated. */
  readonly input: AnyInput;
  readonly state: Values;
  /** Unions are left out, as they would only repeat their members. */
  readonly groups: Groups;
  readonly timers: InspectedTimer[];
  readonly rng: RandomState;
}

/** The inspection of a game with this schema. Plain `Inspection` stands for that of any game. */
export type Inspection<S extends Schema = Schema> = InspectionOf<Unpacked<State<S>>, InspectedGroups<S>>;

function rowsOf<Row>(table: Table): Row[] {
  return Array.from({ length: table.length }, (_, row) => table.describe(row) as Row);
}

export function inspectEngine(engine: Engine): Inspection {
  const { tick, time, paused, nextId } = engine;
  engine.timers.settle();
  return {
    tick,
    time,
    paused,
    nextId,
    input: clone(engine.seats?.write() ?? writeInput(engine.held)),
    state: clone(engine.state),
    groups: mapValues(engine.game.groups ?? {}, (_, name) =>
      rowsOf<InspectedSprite>(engine.groups.get(name)!.stores[0]),
    ),
    timers: rowsOf(engine.timers.table),
    rng: { ...engine.random.getState() },
  };
}
