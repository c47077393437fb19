import mitt, { type Handler } from 'mitt';
import { quote, unexpected } from '../errors';
import { writeSave } from '../saves/write-save';
import type { Game, Status } from '../game/definition';
import type { Config, Schema } from '../game/schema';
import type { AnyInput } from '../input/any-input';
import type { World } from '../game/world';
import type { Frame } from '../input/frame';
import { isInteger } from '../math/exact';
import { SceneBuilder } from './scene-builder';
import type { Scene, SceneOptions } from '../scene/scene';
import { hasOwn, keys } from '../values/plain';
import { oneOfNames } from '../values/validate';
import { Engine } from '../engine/engine';
import type { Work } from '../engine/work';
import { hashEngine } from '../engine/hash';
import { inspectEngine, type Inspection } from '../engine/inspect';
import {
  checkRestorable,
  restoreSnapshot,
  takeSnapshot,
  type Snapshot,
  type SnapshotData,
} from '../engine/snapshot';
import type { Sim } from './types';

/** Hears of each change before it happens, so that a recording holds the input that made a game throw. */
export interface Journal {
  /** `frame` is null for skipped ticks. */
  append(frame: Frame | null, ticks: number): void;
  bookmark(): unknown;
  /** Called after a jump in state, with the bookmark of the snapshot that was restored, if any. */
  jumped(bookmark: unknown): void;
}

/** Guards an engine from its host, and carries events out. Its public face is {@link Sim}. */
export class Simulation implements Sim {
  readonly engine: Engine;
  journal: Journal | null = null;
  /** While true, events are dropped. */
  muted = false;
  /** What a rule threw, which left its tick half done. */
  failure: { readonly error: unknown } | null = null;
  /** Whether steps alone have led here from the game's start, so that a replay needs no save to begin. */
  untouched = false;
  /** Whether a bot, a rewind or a replay has had a hand in this run, which then sets no record. It is not state. */
  assisted = false;
  private inTick = false;
  private sending = false;
  private readonly emitter = mitt<Record<string, unknown>>();
  private readonly listenerErrors: unknown[] = [];

  constructor(
    readonly game: Game,
    readonly seed: string,
    readonly config: Config,
  ) {
    this.engine = new Engine(game, seed, config);
  }

  get tick(): number {
    return this.engine.tick;
  }
  get score(): number {
    return this.game.score?.(this.world) ?? 0;
  }
  get status(): Status {
    return this.game.status?.(this.world) ?? 'playing';
  }
  get world(): World {
    return this.engine.world;
  }
  get seats(): readonly number[] {
    return this.engine.players.map(({ seat }) => seat);
  }
  get work(): Work {
    return this.engine.meter.work;
  }

  step(input?: AnyInput): void {
    const { engine } = this;
    const frame = input === undefined ? engine.resting : engine.layout.input.read(input);
    this.play(engine.seats === null ? frame : engine.seats.shortest(frame));
  }

  /** Steps on input that has been read already. */
  play(frame: Frame): void {
    this.checkWhole();
    this.journal?.append(frame, 1);
    this.change(frame, null);
    this.rethrowFromListeners();
  }

  skip(ticks: number): void {
    const { engine } = this;
    if (!isInteger(ticks) || ticks < 0 || !isInteger(engine.tick + ticks)) {
      throw unexpected(ticks, 'a whole number of ticks from 0 up', { path: 'skip' });
    }
    for (let left = ticks; left > 0;) {
      this.checkWhole();
      const quiet = engine.quietTicks(left);
      this.journal?.append(null, quiet || 1);
      if (quiet > 0) engine.passQuietly(quiet);
      else this.change(engine.resting, null);
      left -= quiet || 1;
    }
    this.rethrowFromListeners();
  }

  arrange(change: (w: World) => void): void {
    this.checkWhole();
    this.untouched = false;
    this.change(null, change);
    this.rethrowFromListeners();
  }

  hash(): string {
    this.checkWhole();
    return hashEngine(this.engine);
  }

  snapshot(reuse?: Snapshot): Snapshot {
    this.checkWhole();
    const snapshot = takeSnapshot(this.engine, reuse as SnapshotData | undefined);
    snapshot.bookmark = this.journal?.bookmark();
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    const data = snapshot as SnapshotData;
    checkRestorable(this.engine, data);
    if (this.inTick) this.checkWhole();
    restoreSnapshot(this.engine, data);
    this.failure = null;
    this.assisted = true;
    this.untouched = false;
    this.journal?.jumped(data.bookmark);
  }

  save(): string {
    this.checkWhole();
    return writeSave(this.engine, this.seed);
  }

  inspect(): Inspection {
    return inspectEngine(this.engine);
  }

  scene(options: SceneOptions = {}): Scene {
    return new SceneBuilder(this.game, this.engine.time, options).build(this.engine);
  }

  on(name: string, listener: (...event: never[]) => void): () => void {
    const { events = {} } = this.game;
    if (name !== '*' && !hasOwn(events, name))
      throw new Error(`Unknown event ${quote(name)}, expected ${oneOfNames(keys(events))}`);
    // One listener's fault must not keep an event from the others.
    const guarded: Handler = (...event: unknown[]) => {
      try {
        listener(...(event as never[]));
      } catch (error) {
        this.listenerErrors.push(error);
      }
    };
    this.engine.heard = true;
    this.emitter.on(name, guarded);
    return () => this.emitter.off(name, guarded);
  }

  /** Runs a tick, or a change between ticks, and then sends its events. */
  private change(frame: Frame | null, edit: ((w: World) => void) | null): void {
    const { engine } = this;
    const eventsBefore = engine.events.length;
    this.inTick = true;
    try {
      if (frame !== null) engine.run(frame);
      else {
        edit?.(engine.world);
        engine.finish();
      }
      if (engine.typeCheck.failed) engine.checkState();
    } catch (error) {
      this.failure = { error };
      engine.events.length = eventsBefore;
      engine.finish();
      throw error;
    } finally {
      this.inTick = false;
    }
    if (frame === null) this.journal?.jumped(null);
    if (engine.events.length > 0 && !this.sending) this.send();
  }

  /** A listener may step, and the events of that tick then join the end of the same queue. */
  private send(): void {
    const { events } = this.engine;
    this.sending = true;
    for (let index = 0; index < events.length && !this.muted; index += 2)
      this.emitter.emit(events[index] as string, events[index + 1]);
    this.sending = false;
    while (events.length > 0) events.pop();
  }

  private rethrowFromListeners(): void {
    if (this.listenerErrors.length > 0 && !this.sending) throw this.listenerErrors.splice(0)[0];
  }

  private checkWhole(): void {
    if (this.inTick) throw new Error('A simulation cannot be used from inside its own rules');
    if (this.failure === null) return;
    throw new Error(`A rule threw in tick ${this.tick}, which is half done. Restore a snapshot to go on`, {
      cause: this.failure.error,
    });
  }
}

/** The one place where a simulation takes on the types of its game. */
export function typed<S extends Schema>(simulation: Sim): Sim<S> {
  return simulation as object as Sim<S>;
}

/** The simulation behind a {@link Sim}, for the parts of core that record and replay. */
export function untyped<S extends Schema>(sim: Sim<S>): Simulation {
  return sim as object as Simulation;
}
