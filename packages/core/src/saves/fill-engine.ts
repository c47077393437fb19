import * as v from 'valibot';
import type { Engine } from '../engine/engine';
import { InputError, unexpected } from '../errors';
import { limits } from '../limits';
import { isInteger } from '../math/exact';
import { fromEntries, type PlainRecord } from '../values/plain';
import { exactRecord, validate } from '../values/validate';
import type { SaveDocument } from './document';
import { readTable } from './read-table';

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
    // A timer may be due past the safe integers, and then never fires.
    if (!Number.isInteger(due) || due <= time) refuse('due', due, `a whole number above the time, ${time}`);
    if (!isInteger(period) || period < 0) refuse('period', period, 'a whole number from 0 up');
    if (group ? !group.get(owner) : owner !== 0)
      refuse('owner', owner, group ? `the id of a sprite of ${group.name}` : '0');
  }
}

/** Gives a new engine the state of a save. What the game has gained since takes its declared default. */
export function fillEngine(engine: Engine, save: SaveDocument): void {
  const { layout, stores } = engine;
  if (save.time > save.tick) throw unexpected(save.time, `at most the tick, ${save.tick}`, { path: 'time' });
  engine.tick = save.tick;
  engine.time = save.time;
  engine.paused = Boolean(save.paused);
  engine.nextId = save.nextId;
  const input = layout.input.read(save.input);
  engine.held = input.held;
  // Whoever played a version of one seat goes on in seat 0.
  engine.seats?.restore(save.tick === 0 ? [] : (input.seats ?? [input]));
  engine.random.setState(save.rng);
  engine.state = validate(layout.storedStateSchema, save.state, 'state') as PlainRecord;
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
