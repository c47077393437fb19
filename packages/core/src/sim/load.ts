import * as v from 'valibot';
import { InputError, unexpected } from '../errors';
import { reopenConfig } from '../game/config';
import type { Game } from '../game/definition';
import type { Config, PartialConfig, Schema } from '../game/schema';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import type { Engine } from '../engine/engine';
import { Simulation, typed } from './simulation';
import type { Sim } from './types';
import { hashValue } from '../values/hasher';
import { fromEntries, type PlainRecord } from '../values/plain';
import { anyRecord, choiceOf, exactRecord, numberIn, schemaOf, textUpTo, validate } from '../values/validate';
import { checkFormat, checkOrigin, headerSchemas, type Header } from '../saves/header';
import { parseJson } from '../json/parse';
import { readTable } from '../saves/read-table';
import { decodeNumbers } from '../json/special-numbers';

interface SaveDocument extends Header {
  config: PlainRecord;
  tick: number;
  time: number;
  paused: boolean;
  nextId: number;
  input: PlainRecord;
  rng: { c: number; s0: number; s1: number; s2: number };
  state: PlainRecord;
  groups: Record<string, PlainRecord>;
  timers: PlainRecord;
  checksum: string;
}

/** The multiplier of the generator, which bounds its carry. */
const LARGEST_CARRY = 2091639;

function saveSchema(): v.GenericSchema<unknown, SaveDocument> {
  const count = numberIn({ min: 0 }, true);
  const fraction = numberIn({ min: 0, max: 1 }, false);
  return exactRecord({
    ...headerSchemas(),
    tick: count,
    time: count,
    paused: choiceOf([false, true], 'true or false'),
    nextId: numberIn({ min: 1 }, true),
    input: anyRecord(),
    rng: exactRecord({
      c: numberIn({ min: 0, max: LARGEST_CARRY }, true),
      s0: fraction,
      s1: fraction,
      s2: fraction,
    }),
    state: anyRecord(),
    groups: anyRecord() as v.GenericSchema<SaveDocument['groups']>,
    timers: anyRecord(),
    checksum: textUpTo(),
  });
}

function checkTimers({ timers, time }: Engine): void {
  const [, dues, kinds, owners, periods] = timers.table.columns;
  for (let row = 0; row < timers.table.length; row++) {
    const refuse = (field: string, found: number, expected: string): never => {
      throw unexpected(found, expected, { path: `timers.${field}[${row}]` });
    };
    const [due, owner, period] = [dues.get(row), owners.get(row), periods.get(row)];
    const group = timers.ownerGroups[kinds.get(row)];
    if (group === undefined)
      throw new InputError('found a timer, expected none, as the game declares none', { path: 'timers' });
    if (!isInteger(due) || due <= time) refuse('due', due, `a whole number above the time, ${time}`);
    if (!isInteger(period) || period < 0) refuse('period', period, 'a whole number from 0 up');
    if (group ? !group.get(owner) : owner !== 0)
      refuse('owner', owner, group ? `the id of a sprite of ${group.name}` : '0');
  }
}

function fill(engine: Engine, save: SaveDocument): void {
  const { layout, stores } = engine;
  if (save.time > save.tick) throw unexpected(save.time, `at most the tick, ${save.tick}`, { path: 'time' });
  engine.tick = save.tick;
  engine.time = save.time;
  engine.paused = save.paused;
  engine.nextId = save.nextId;
  engine.held = layout.input.read(save.input).held;
  engine.random.setState(save.rng);
  engine.state = validate(layout.stateSchema, save.state, 'state') as PlainRecord;
  // A group that the save lacks is empty, so adding a group to a game needs no migration.
  validate(
    exactRecord(fromEntries(stores.map(({ name }) => [name, v.optional(v.unknown())]))),
    save.groups,
    'groups',
  );
  let room: number = limits.sprites;
  for (const store of stores) {
    readTable(store, save.groups[store.name] ?? { id: [] }, `groups.${store.name}`, save.nextId, room);
    room -= store.length;
  }
  readTable(engine.timers.table, save.timers, 'timers', save.nextId, limits.timers);
  checkTimers(engine);
  engine.finish();
}

/** Opens a save that has been parsed as JSON, and leaves that value unchanged. */
export function openSave(game: Game, json: unknown, changes: PartialConfig | undefined): Simulation {
  checkFormat('save', json);
  const { checksum, ...content } = validate(saveSchema(), decodeNumbers(json));
  checkOrigin(game, content);
  const intact = hashValue(content) === checksum;
  const damage = (): InputError =>
    unexpected(checksum, 'the checksum of the content: the save is damaged, or was edited', {
      path: 'checksum',
    });
  const save = { ...content, checksum };
  if (save.gameVersion < game.version) {
    // A migration may trust its input to be what the older version wrote.
    if (!intact) throw damage();
    game.migrate?.(save, save.gameVersion);
  }
  const simulation = new Simulation(game, save.seed, reopenConfig(game, save.config, changes));
  fill(simulation.engine, save);
  // Last, since a field that is wrong says more than a checksum can.
  if (!intact) {
    validate(schemaOf(simulation.engine.layout.stateSpec, 'damaged state'), save.state, 'state');
    throw damage();
  }
  game.checkLoaded?.(simulation.world);
  return simulation;
}

/** Continues from the text of `sim.save()`. A `config` is laid over the saved one, from that tick on. */
export function loadSim<S extends Schema>(
  game: Game<S>,
  save: string,
  options: { readonly config?: NoInfer<PartialConfig<S> | Config<S>> } = {},
): Sim<S> {
  return typed(
    openSave(game, parseJson(save, limits.saveBytes), options.config as PartialConfig | undefined),
  );
}
