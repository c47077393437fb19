import { derived } from '../values/derived';
import type { Held, SeatFrames } from '../input/frame';
import type { RandomState } from '../random';
import type { TableSnapshot } from '../columns/table';
import { hashValue } from '../values/hasher';
import type { PlainRecord } from '../values/plain';
import type { Engine } from './engine';
import type { EventLogSnapshot } from './event-log';

/** All of a simulation's state at one tick, in memory. It can be restored any number of times. */
export interface Snapshot {
  readonly tick: number;
  /** The size of its sprites, timers and effects, for hosts that bound their history. */
  readonly byteLength: number;
}

export interface SnapshotData extends Snapshot {
  readonly game: Engine['game'];
  readonly config: Engine['config'];
  readonly time: number;
  readonly paused: boolean;
  readonly nextId: number;
  readonly held: Held;
  readonly seats: SeatFrames | undefined;
  readonly state: PlainRecord;
  readonly random: RandomState;
  readonly groups: readonly TableSnapshot[];
  readonly timers: TableSnapshot;
  readonly eventLog: EventLogSnapshot;
  /** Where a recording stood, so that a restore can take it back there. */
  bookmark: unknown;
}

export function takeSnapshot(engine: Engine, reuse: SnapshotData | undefined): SnapshotData {
  if (reuse) checkGame(engine, reuse);
  const { game, config, tick, time, paused, nextId, held } = engine;
  const state = engine.layout.adoptState(engine.state, null) as PlainRecord;
  engine.timers.settle();
  const timers = engine.timers.table.snapshot(reuse?.timers);
  const groups = engine.stores.map((store, index) => store.snapshot(reuse?.groups[index]));
  let byteLength = timers.cells.byteLength + engine.eventLog.byteLength;
  for (const group of groups) byteLength += group.cells.byteLength;
  const random = engine.random.getState();
  const snapshot = {
    tick,
    byteLength,
    game,
    config,
    time,
    paused,
    nextId,
    held,
    seats: engine.seats?.frames,
    state,
    random,
    groups,
    timers,
    eventLog: engine.eventLog.snapshot(),
    bookmark: null,
  };
  return reuse ? Object.assign(reuse, snapshot) : snapshot;
}

export function restoreSnapshot(engine: Engine, snapshot: SnapshotData): void {
  engine.tick = snapshot.tick;
  engine.time = snapshot.time;
  engine.paused = snapshot.paused;
  engine.nextId = snapshot.nextId;
  engine.held = snapshot.held;
  engine.seats?.restore(snapshot.seats!);
  // Finishing copies it.
  engine.state = snapshot.state;
  engine.random.setState(snapshot.random);
  engine.stores.forEach((store, index) => store.restore(snapshot.groups[index]));
  engine.timers.table.restore(snapshot.timers);
  engine.eventLog.restore(snapshot.eventLog);
  engine.finish();
}

const hashOfConfig = /* @__PURE__ */ derived<object, string>(hashValue);

/** State may point into its config, as at a level, so under another it could be wrong with nothing to tell. */
export function checkRestorable(engine: Engine, snapshot: SnapshotData): void {
  checkGame(engine, snapshot);
  if (snapshot.config === engine.config || hashOfConfig(snapshot.config) === hashOfConfig(engine.config))
    return;
  throw new TypeError(
    'Expected a snapshot made under this config. To change config, give loadSim a save and a config',
  );
}

function checkGame(engine: Engine, snapshot: SnapshotData): void {
  if (snapshot?.game !== engine.game)
    throw new TypeError(`Expected a snapshot of this game, ${engine.game.id}`);
}
