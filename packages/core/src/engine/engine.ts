import { Collider } from '../collision/collider';
import type { ValueColumn } from '../columns/value-column';
import { isInputError } from '../errors';
import type { Game } from '../game/definition';
import { layoutOf, type Layout } from '../game/layout';
import type { Config } from '../game/schema';
import type { World } from '../game/world';
import type { Frame, Held } from '../input/frame';
import { limits } from '../limits';
import { min } from '../math/exact';
import { SeededRandom } from '../random';
import { SpriteGroup, SpriteUnion } from '../groups/group';
import { ageSprites, ticksBeforeExpiry } from '../sprites/lifetime';
import { Store, type StoreHost } from '../sprites/store';
import type { SpriteView } from '../sprites/view';
import { EventDictionary, type TimerHost } from '../timers/dictionary';
import { noOwnership, type TypeCheck } from '../values/adopt';
import { countObjects, countValues } from '../values/count';
import { clone, entries, freeze, keys, type PlainRecord } from '../values/plain';
import { validate } from '../values/validate';
import { COSTS, WorkMeter } from './work';
import { EventLog } from './event-log';
import { PlayerObject } from './player';
import { Seats } from './seats';
import { createWorld } from './world-object';

/** State is measured once in so many steps, since that costs as much as a tick's tidying of it. */
const STEPS_BETWEEN_MEASURES = 256;

const { apply } = Reflect;

/** Holds all state, and runs one tick of a game's rules on it. */
export class Engine implements StoreHost, TimerHost {
  tick = 0;
  time = 0;
  paused = false;
  nextId = 1;
  /** The controls of the first seat that is taken. */
  held: Held;
  readonly seats: Seats | null;
  state: PlainRecord;
  readonly random: SeededRandom;
  readonly stores: readonly Store[];
  readonly timers: EventDictionary;

  readonly layout: Layout;
  readonly groups = new Map<string, SpriteGroup>();
  readonly world: World;
  readonly collider = new Collider();
  readonly meter = new WorkMeter();
  heldBefore: Held;
  /** Those who are seated, in seat order. */
  players: readonly PlayerObject[];
  /** Names and payloads in turn, until they are sent. */
  readonly events: unknown[] = [];
  /** Whether anyone has ever listened to them. */
  heard = false;
  readonly eventLog = new EventLog();
  spriteCount = 0;
  /** Of state, as the last change left it. */
  readonly typeCheck: TypeCheck = { failed: false };
  private stateObjects = 0;
  private readonly ownership = noOwnership(this.meter);
  private readonly updateArguments: [World];
  private readonly storesWithLifetimes: readonly Store[];
  private readonly valueColumns: readonly ValueColumn[];

  // Read from the definition once, since each game's is an object of another shape.
  private readonly onInput: Game['onInput'];
  private readonly update: Game['update'];
  private readonly onTimer: readonly NonNullable<Game['onTimer']>[string][];

  constructor(
    readonly game: Game,
    seed: string,
    readonly config: Config,
  ) {
    const layout = (this.layout = layoutOf(game));
    this.held = this.heldBefore = layout.input.idle.held;
    this.seats = layout.input.hasSeats ? new Seats(this) : null;
    this.players = freeze(this.seats ? [] : [new PlayerObject(0, this)]);
    this.state = layout.adoptState(layout.initialState, this.ownership) as PlainRecord;
    this.random = new SeededRandom(seed);
    this.stores = layout.stores.map((store) => new Store(store, this));
    this.storesWithLifetimes = this.stores.filter((store) => store.ticksLeft !== null);
    this.valueColumns = this.stores.flatMap((store) => store.valueColumns);
    const storeNamed = (name: string): Store => this.stores.find((store) => store.name === name)!;
    for (const name of keys(game.groups ?? {}))
      this.groups.set(name, new SpriteGroup(name, [storeNamed(name)]));
    for (const [name, members] of entries(game.unions ?? {}))
      this.groups.set(name, new SpriteUnion(name, members.map(storeNamed)));
    const owners = layout.timerKinds.map((kind) => this.groups.get(game.timers![kind]!) ?? null);
    this.timers = new EventDictionary(layout.timerFields, owners, this);
    this.onInput = game.onInput;
    this.update = game.update;
    this.onTimer = layout.timerKinds.map((kind) => game.onTimer![kind]);
    this.world = createWorld(this);
    this.updateArguments = [this.world];
  }

  /** The frame of a tick without input. */
  get resting(): Frame {
    return this.seats === null ? this.layout.input.idle : this.seats.resting;
  }

  private get holding(): boolean {
    return this.seats === null ? this.held !== this.layout.input.idle.held : this.seats.holding;
  }

  run(frame: Frame): void {
    const { world, onInput, update, seats } = this;
    const running = !this.paused;
    const wasHolding = this.holding;
    this.tick++;
    if (running) this.passTime(1);
    const ranHandlers = seats === null ? this.playOnlySeat(frame) : seats.play(frame);
    const takesInput = onInput !== undefined && (wasHolding || this.holding);
    if (takesInput) onInput(world);
    const runsRules = running && (update !== undefined || this.timers.nextDue() <= this.time);
    if (runsRules) {
      this.timers.fireDue();
      // V8 cannot inline this kind of call, so the game's loops have its whole budget for inlining to themselves.
      if (update !== undefined) apply(update, undefined, this.updateArguments);
    }
    this.countStep();
    // State is as the last tick left it unless some of the game's code has run.
    if (runsRules || takesInput || ranHandlers) this.finish();
    else this.tidyTables();
  }

  private playOnlySeat({ held, orders }: Frame): boolean {
    this.held = held;
    if (orders.length > 0) this.obey(orders, this.players[0]);
    return orders.length > 0;
  }

  obey(orders: Frame['orders'], sender: PlayerObject): void {
    for (const { type, payload } of orders) {
      this.meter.charge(COSTS.step + countValues(payload) * COSTS.value);
      // A copy, since the game may keep and change what a recording also holds.
      this.game.onCommand![type](this.world, clone(payload), sender);
    }
  }

  /** Ends a tick, or any other change, leaving state in its one canonical form. */
  finish(): void {
    this.paused = !!this.paused;
    this.typeCheck.failed = false;
    // Before rows move, since a sprite may have been assigned to an { x, y }.
    this.state = this.layout.adoptState(this.state, this.ownership, this.typeCheck) as PlainRecord;
    this.tidyTables();
  }

  private tidyTables(): void {
    for (const column of this.valueColumns) column.commit();
    let spriteCount = 0;
    for (const store of this.stores) {
      store.compact();
      store.sweep?.beginTick();
      spriteCount += store.length;
    }
    this.spriteCount = spriteCount;
    this.timers.tidy();
    this.eventLog.endTick(this.paused);
    // What was held before is not state, so nothing after the tick may depend on it.
    this.heldBefore = this.held;
    this.seats?.endTick();
  }

  /** Throws, with the field's name, if a rule has given state a value of another type than was declared. */
  checkState(): void {
    try {
      validate(this.layout.stateSchema, this.state, 'state');
    } catch (error) {
      throw isInputError(error) ? new Error(`State has left its declaration: ${error.message}`) : error;
    }
  }

  /** How many of the next `limit` ticks without input would run none of the game's code. */
  quietTicks(limit: number): number {
    if (this.holding || (this.seats !== null && this.tick === 0)) return 0;
    if (this.paused) return limit;
    if (this.update !== undefined) return 0;
    return min(limit, this.timers.nextDue() - this.time - 1, ticksBeforeExpiry(this.storesWithLifetimes));
  }

  passQuietly(ticks: number): void {
    this.tick += ticks;
    if (!this.paused) this.passTime(ticks);
  }

  private passTime(ticks: number): void {
    this.time += ticks;
    ageSprites(this.storesWithLifetimes, ticks);
  }

  takeId(): number {
    this.meter.work.spawns++;
    this.meter.charge(COSTS.spawn);
    return this.nextId++;
  }

  admitSprite(): number {
    if (this.spriteCount >= limits.sprites)
      throw new Error(`A simulation holds at most ${limits.sprites} sprites`);
    this.spriteCount++;
    return this.takeId();
  }

  fireTimer(kind: number, owner: SpriteView | undefined, value: number): void {
    this.meter.work.timersFired++;
    this.meter.charge(COSTS.timer);
    this.onTimer[kind](this.world, owner ?? value, value);
  }

  private countStep(): void {
    const { work } = this.meter;
    if (work.steps++ % STEPS_BETWEEN_MEASURES === 0) this.stateObjects = countObjects(this.state);
    work.spriteTicks += this.spriteCount;
    work.operations += COSTS.step + this.spriteCount + this.stateObjects;
  }
}
