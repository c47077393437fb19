import {
  autoplay,
  createSim,
  openReplay,
  quote,
  record,
  unexpected,
  type Bot,
  type Command,
  type Events,
  type Game,
  type Input,
  type PlayersInput,
  type ReadonlyWorld,
  type Recording,
  type Replay,
  type SceneItem,
  type Schema,
  type Sim,
  type SimOptions,
  type World,
} from '@tickwork/core';
import { checkSeat, seatBots } from '@tickwork/core/internal';

/** Where a script starts: a new game, or the end of a replay, which brings its own seed and config. */
export type ScriptOptions<S extends Schema = Schema> =
  | (SimOptions<S> & { readonly replay?: undefined })
  | { readonly replay: string | Replay; readonly seed?: undefined; readonly config?: undefined };

/** How to wait for something. */
export interface WaitOptions<S extends Schema = Schema> {
  /** The ticks after which the wait fails. One minute of play by default. */
  readonly within?: number;
  /** What is played meanwhile: an input to hold, a function that gives one, or the game's bot in every seat. Nothing by default. */
  readonly input?: Input<S> | PlayersInput<S> | Bot<S> | 'bot';
}

function checkTicks(ticks: number, path: string): number {
  if (Number.isSafeInteger(ticks) && ticks >= 0) return ticks;
  throw unexpected(ticks, 'a whole number of ticks from 0 up', { path });
}

/** A game that a test plays step by step, recorded as it goes. Made by {@link script}. */
export class Script<S extends Schema = Schema> {
  private readonly recording: Recording;
  private readonly heard: { readonly name: PropertyKey; readonly payload: unknown }[] = [];
  private readonly bots: (Bot<S> | undefined)[] = [];
  private ownSeat: number | null = null;

  constructor(readonly sim: Sim<S>) {
    this.recording = record(sim);
    sim.on('*', (name, payload) => this.heard.push({ name, payload }));
  }

  /** The live state, for reading. */
  get world(): ReadonlyWorld<S> {
    return this.sim.world;
  }

  /** Changes the world between ticks. The replay starts anew from the result. */
  arrange(change: (w: World<S>) => void): this {
    this.sim.arrange(change);
    return this;
  }

  /**
   * From here on, gives this seat's input and looks at its screen. The seat is taken at its first input, and the
   * others stay as they are, holding nothing. At first a script plays seat 0, at a shared screen.
   */
  seat(seat: number): this {
    this.ownSeat = checkSeat(this.sim.game, seat);
    return this;
  }

  /** Empties the script's seat, in one tick. */
  leave(): this {
    return this.hold(this.amongSeats(null), 1);
  }

  /** Gives the same input for so many ticks: the script's seat's, or that of all `players`. */
  hold(input: Input<S> | PlayersInput<S>, ticks: number): this {
    for (let left = checkTicks(ticks, 'hold'); left > 0; left--) this.step(input);
    return this;
  }

  /** Presses and lets go: one tick of `input`, and one of nothing. */
  tap(input: Input<S> | PlayersInput<S>): this {
    return this.hold(input, 1).wait(1);
  }

  /** Gives these commands, in one tick. */
  send(...commands: Command<S>[]): this {
    return this.hold({ commands } as Input<S>, 1);
  }

  /** Taps the scene's button with this label. It throws if there is none that a player could press. */
  press(label: string): this {
    const buttons = this.items('button').filter(({ disabled }) => !disabled);
    const button = buttons.find((each) => each.label === label);
    if (button) return this.tap(button.input as Input<S>);
    const labels = buttons.map((each) => quote(each.label)).join(', ') || 'none';
    throw new Error(`tick ${this.sim.tick}: found no enabled button ${quote(label)} (enabled: ${labels})`);
  }

  /** Lets so many ticks pass with no input. */
  wait(ticks: number): this {
    checkTicks(ticks, 'wait');
    // A skip has checkpoints only at its ends, which is worth it only where it saves work.
    if (!this.sim.game.update) this.sim.skip(ticks);
    else for (let left = ticks; left > 0; left--) this.sim.step();
    return this;
  }

  /** Lets the game's bot play, in each seat that is taken, until the game ends or so many ticks pass. */
  autoplay(ticks: number): this {
    autoplay(this.sim, checkTicks(ticks, 'autoplay'));
    return this;
  }

  /** Plays until `condition` holds, which may be at once, or throws at the bound. */
  until(condition: (w: ReadonlyWorld<S>, sim: Sim<S>) => unknown, options: WaitOptions<S> = {}): this {
    this.playUntil(() => condition(this.world, this.sim), options, condition.name || String(condition));
    return this;
  }

  /** Plays until the game next emits this event, or throws at the bound. Returns the event's payload. */
  waitFor<Name extends keyof Events<S>>(name: Name, options: WaitOptions<S> = {}): Events<S>[Name] {
    const payloads: Events<S>[Name][] = [];
    const stopListening = this.sim.on(name, (payload) => payloads.push(payload));
    try {
      this.playUntil(() => payloads.length > 0, options, `the event ${String(name)}`);
    } finally {
      stopListening();
    }
    return payloads[0];
  }

  /** The payload of each event of this name so far, in order. */
  events<Name extends keyof Events<S>>(name: Name): Events<S>[Name][] {
    // Listening refuses a misspelt name, which would otherwise pass for an event that never came.
    this.sim.on(name, () => {})();
    return this.heard.filter((event) => event.name === name).map(({ payload }) => payload as Events<S>[Name]);
  }

  /** What the scene holds now, in the order of painting: all of it, or the items of one type. */
  items<Type extends SceneItem['type']>(type?: Type): Extract<SceneItem, { type: Type }>[] {
    return this.sim
      .scene({ seat: this.ownSeat })
      .layers.flatMap(({ items }) => items)
      .filter((item): item is Extract<SceneItem, { type: Type }> => type === undefined || item.type === type);
  }

  /** The scene's lines of text, other than the labels of buttons. */
  texts(): string[] {
    return this.items('text').map(({ text }) => text);
  }

  /** All that has been played so far. */
  replay(): Replay {
    return this.recording.replay();
  }

  private step(input: Input<S> | PlayersInput<S>): void {
    const isWhole = !this.ownSeat || Array.isArray((input as Partial<PlayersInput>).players);
    this.sim.step(isWhole ? input : this.amongSeats(input as Input<S>));
  }

  private amongSeats(own: Input<S> | null): PlayersInput<S> {
    const { game, seats } = this.sim;
    const inputOf = (seat: number): Input<S> | null =>
      seat === (this.ownSeat ?? 0) ? own : seats.includes(seat) ? ({} as Input<S>) : null;
    return { players: Array.from({ length: game.players ?? 1 }, (_, seat) => inputOf(seat)) };
  }

  /** Each bot is kept from one wait to the next, with its memory. */
  private allBots(): (sim: Sim<S>) => PlayersInput<S> {
    const bots = seatBots(this.sim).map((bot, seat) => bot && (this.bots[seat] ??= bot));
    return (sim) => ({ players: bots.map((bot) => bot && bot(sim)) });
  }

  private playUntil(done: () => unknown, options: WaitOptions<S>, goal: string): void {
    const { sim } = this;
    const { within = 60 * sim.game.ticksPerSecond, input } = options;
    const source = input === 'bot' ? this.allBots() : input;
    for (let left = checkTicks(within, 'within'); !done(); left--) {
      if (left === 0)
        throw new Error(
          `tick ${sim.tick}: waited ${within} ticks in vain for ${goal} (status: ${sim.status})`,
        );
      if (source === undefined) this.wait(1);
      else this.step(typeof source === 'function' ? source(sim) : source);
    }
  }
}

/** Starts a game for a test to play: `script(pong).hold({ move: 1 }, 30).waitFor('point')`. */
export function script<S extends Schema>(game: Game<S>, options: NoInfer<ScriptOptions<S>> = {}): Script<S> {
  if (options.replay === undefined) return new Script(createSim(game, options));
  const reader = openReplay(game, options.replay);
  const run = new Script(reader.sim);
  reader.step(Infinity);
  return run;
}
