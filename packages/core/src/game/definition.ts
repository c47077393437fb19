import type { Random } from '../random';
import type { Draw } from './draw';
import type { Music, Sound } from '../scene/sound';
import type { ValueOf } from '../values/declare';
import type { Effects } from '../scene/effect';
import type { Config, Events, LookName, Input, Names, PartialConfig, Profile, Schema } from './schema';
import type { Player } from './player';
import type { OwnerOf } from './timers';
import type { ReadonlyWorld, World } from './world';

/** How a game stands. */
export type Status = 'playing' | 'won' | 'lost';

/** What a game says of itself besides its schema. */
export interface Identity {
  /** Names the game in its saves and replays. */
  readonly id: string;
  /** Raise it, from 1, when a change of rules would change a hash, and supply `migrate`. */
  readonly version?: number;
  readonly title?: string;
  /** Font files, by the name that text gives as its `font`. The first is the default, of buttons and menus too. */
  readonly fonts?: Readonly<Record<string, string>>;
  /** The size of the screen, in the game's own units. */
  readonly width: number;
  readonly height: number;
  /** The most that a window of another shape may show, about the same middle. Without it, the game is letterboxed. */
  readonly expandsTo?: { readonly width: number; readonly height: number };
  /** 60 by default. */
  readonly ticksPerSecond?: number;
  /** Whether the game takes the mouse or a finger as `input.pointer`. */
  readonly pointer?: boolean;
  /** The number of seats, each with its own controls, pointer and commands: 1 by default, and at most 16. */
  readonly players?: number;
  /** How many players an online room waits for before it starts. 1 by default. */
  readonly minPlayers?: number;
}

/** The game's part of an old save or replay, as plain data for `migrate` to change in place. */
export interface StoredGame {
  config: Record<string, unknown>;
  /** Absent for a replay's config, which is migrated alone. */
  state?: Record<string, unknown>;
  /** The save's `w.time`, which timers are due by. */
  readonly time?: number;
  /** For each field of each group, a list with a value a sprite, or one value for all. */
  groups?: Record<string, Record<string, unknown>>;
  /** The event dictionary, in the same form as a group. */
  timers?: Record<string, unknown>;
  /** The controls held in the last tick: in a version with seats, a list of `players`. */
  input?: Record<string, unknown>;
}

/** The rules that any game may have. A tick runs `onLeave`, `onJoin`, `onCommand`, `onInput`, `onTimer` and `update`, in that order. */
export interface CommonRules<S extends Schema> {
  /** Sets up tick 0. */
  start?(w: World<S>): void;
  /** Runs, paused or not, when a seat is taken. `w.players` has the newcomer by then. */
  onJoin?(w: World<S>, player: Player<S>): void;
  /** Runs, paused or not, when a seat is left. `w.players` no longer has that player. */
  onLeave?(w: World<S>, player: Player<S>): void;
  /** Runs, paused or not, in each tick in which any seat has a control held or just released. For menus and the pause key. */
  onInput?(w: World<S>): void;
  /** Runs in each tick that is not paused. A game without one is skipped from timer to timer. */
  update?(w: World<S>): void;
  /** 0 if left out. */
  score?(w: ReadonlyWorld<S>): number;
  /** Always `playing` if left out. */
  status?(w: ReadonlyWorld<S>): Status;
  /** Describes what to draw. */
  view?(w: ReadonlyWorld<S>, draw: Draw<S>): void;
  /** Makes a bot for one seat, which is still empty at its first move. It is outside the simulation, so it may keep a memory in its closure. */
  bot?(random: Random, seat: number): { play(w: ReadonlyWorld<S>): Input<S> | undefined }['play'];
  /** For how many ticks the bot will certainly do nothing, so that a host can skip them. Not past the game's end. */
  botWaits?(w: ReadonlyWorld<S>): number;
  /** The kinds of file that the game can load, each read into config. Throw `InputError` to refuse one. */
  readonly files?: Readonly<
    Record<string, { read(text: string, config: Config<S>): PartialConfig<S> }['read']>
  >;
  /** Checks what the declarations cannot, such as one setting against another. Throw `InputError` to refuse. */
  checkConfig?(config: Config<S>): void;
  /** Checks loaded state against its config, which a host may have changed. Throw `InputError` to refuse. */
  checkLoaded?(w: ReadonlyWorld<S>): void;
  /** What a host should report of a config that is valid but not as its author meant, given the host's own art. */
  warnings?(config: Config<S>, hostLooks: readonly string[]): string[];
  /** Brings data that was stored by an older version of the game up to this one. */
  migrate?(stored: StoredGame, fromVersion: number): void;
  /** Gives what a tick's input in an older version's replay is in this one, as when a control has been renamed. */
  migrateInput?(stored: Readonly<Record<string, unknown>>, fromVersion: number): Record<string, unknown>;
  /** What a host should play for each event. */
  readonly sounds?: { readonly [Name in keyof S['events']]?: Sound<NumberField<S['events'][Name]>> };
  /** What a host should play on each screen. `'*'` stands for all others, unless the game is paused. */
  readonly music?: Readonly<Record<string, Music | null | MusicChoice<S>>>;
  /** What to show for each event. Effects are not state, so changing them changes no hash. */
  readonly effects?: EffectHandlers<S>;
  /** How each event changes the player's profile. A record may run again, so it must use only its arguments. */
  readonly records?: RecordHandlers<S>;
  /** The event at which a new run begins, which sets records even if a bot or a rewind had a hand in the last. */
  readonly runStarts?: keyof S['events'] & string;
  /** Brings the values of a profile that an older version stored up to this one, in place. */
  migrateProfile?(stored: Record<string, unknown>, fromVersion: number): void;
}

type NumberField<Payload> = string extends keyof Payload
  ? string
  : { [Field in Names<Payload>]: ValueOf<Payload[Field]> extends number ? Field : never }[Names<Payload>];

type MusicChoice<S extends Schema> = { choose(w: ReadonlyWorld<S>): Music | null }['choose'];

type RecordHandlers<S extends Schema> = {
  readonly [Name in keyof S['events']]?: {
    handler(profile: Profile<S>, event: Events<S>[Name & keyof Events<S>]): void;
  }['handler'];
};

type EffectHandlers<S extends Schema> = {
  readonly [Name in keyof S['events']]?: {
    // A method, whose parameters are compared loosely, so that any game passes for a plain `Game`.
    handler(event: Events<S>[Name & keyof Events<S>], config: Config<S>): Effects<LookName<S>>;
  }['handler'];
};

/** A handler for each of a game's commands. It gets the command, and then the player who sent it. */
export type CommandHandlers<S extends Schema> = {
  readonly [Type in keyof S['commands']]: (
    w: World<S>,
    command: ValueOf<S['commands'][Type]>,
    sender: Player<S>,
  ) => void;
};

/** A handler for each of a game's kinds of timer. It gets the owner, if the kind has one, and then the timer's value. */
export type TimerHandlers<S extends Schema> = {
  readonly [Kind in keyof S['timers']]: (w: World<S>, ...fired: [...OwnerOf<S, Kind>, value: number]) => void;
};

/** What a game does. */
export interface Rules<S extends Schema> extends CommonRules<S> {
  readonly onCommand?: CommandHandlers<S>;
  readonly onTimer?: TimerHandlers<S>;
}

/** A definition with its own types forgotten, which is how the engine and its tools read any game. */
export interface AnyDefinition extends Identity, Partial<Schema>, CommonRules<Schema> {
  readonly onCommand?: Readonly<
    Record<string, { handler(w: World, command: unknown, sender: Player): void }['handler']>
  >;
  readonly onTimer?: Readonly<Record<string, { handler(w: World, ...fired: unknown[]): void }['handler']>>;
}

/** A game: a frozen, plain definition. Plain `Game` stands for any game. */
export interface Game<S extends Schema = Schema> extends AnyDefinition {
  readonly version: number;
  readonly ticksPerSecond: number;
  /** For the compiler alone. */
  readonly $schema?: S;
}

/** The schema of a game, for types such as `World<SchemaOf<typeof pong>>`. */
export type SchemaOf<G> = G extends Game<infer S> ? S : never;
