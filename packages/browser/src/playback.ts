import { createClock, type Clock, type Game, type Replay, type Sim } from '@tickwork/core';
import type { Display } from './display';
import type { InputCollector } from './input/collector';
import type { MountState } from './mounted';
import type { MountOptions, Start } from './options';
import type { PausePrompt } from './plugin';
import { PluginList } from './plugin-list';
import { Run, startSim } from './run';
import { volumes } from './sound/volume';
import { Store } from './store';

/** The words of an ordinary pause. */
export const PAUSED: PausePrompt = { title: 'Paused', button: 'Continue' };

/** The controls of a game in a page: pause, restart and the bot, and how it stands for the handle and the toolbar. */
export class Playback {
  readonly clock: Clock;
  readonly run: Run;
  readonly plugins = new PluginList();
  /** What the player is shown during a pause that is theirs to end, rather than the host's. */
  prompt: PausePrompt | null = null;
  /** The seats that a bot has been given, besides the player's own. */
  readonly botSeats = new Set<number>();
  private readonly store: Store<MountState>;
  private reported: Error | undefined;
  private lastStart: Start;
  private ended = false;

  constructor(
    readonly game: Game,
    private readonly options: MountOptions,
    sim: Sim,
    private readonly input: InputCollector,
    private readonly display: Pick<Display, 'invalidate'>,
  ) {
    const { paused = false, bot = false } = options;
    const { tick, score, status } = sim;
    this.clock = createClock(game.ticksPerSecond);
    this.clock.paused = paused;
    this.lastStart = { seed: options.seed, config: options.sim?.config ?? options.config };
    this.run = new Run(sim, options.record ?? true);
    this.store = new Store<MountState>({ tick, score, status, paused, ...volumes(), bot, error: null });
  }

  get state(): MountState {
    return this.store.state;
  }

  get awaitsPlayer(): boolean {
    return this.prompt !== null;
  }

  get realTime(): boolean {
    return this.plugins.realTime || this.run.match !== undefined;
  }

  /** Whether the game takes no input. */
  get stopped(): boolean {
    return this.clock.paused || this.state.error !== null;
  }

  /** Whether the game is neither stepped nor drawn. */
  get halted(): boolean {
    return this.ended || !this.plugins.ready || this.state.error !== null;
  }

  get recorded(): boolean {
    return this.run.recorded || this.plugins.replay !== undefined;
  }

  setPaused(paused: boolean, prompt: PausePrompt | null = null): void {
    if (this.clock.paused && !paused) this.input.resume();
    this.clock.paused = paused;
    this.prompt = prompt;
    this.publish();
  }

  togglePause(): void {
    if (this.clock.paused) this.setPaused(false);
    else if (!this.realTime) this.setPaused(true, PAUSED);
  }

  setBot(plays: boolean, seat?: number): void {
    const { players = 1 } = this.game;
    if (seat === undefined || seat === (this.input.seating?.seat ?? 0)) return this.publish({ bot: plays });
    if (!(Number.isInteger(seat) && seat >= 0 && seat < players))
      throw new RangeError(`A seat is from 0 to ${players - 1}, but got ${seat}`);
    this.botSeats[plays ? 'add' : 'delete'](seat);
    this.publish();
  }

  restart({ seed = this.lastStart.seed, config = this.lastStart.config, sim }: Start = {}): void {
    const next = startSim(this.game, this.plugins.beforeRestart({ seed, config, sim }));
    this.lastStart = { seed, config: sim?.config ?? config };
    this.input.clear();
    this.replaceSim(next, 'restart');
    if (this.awaitsPlayer) this.setPaused(false);
  }

  replaceSim(
    sim: Sim,
    cause: 'restart' | 'plugin',
    record = this.options.record ?? true,
    past?: Replay,
  ): void {
    this.run.replace(sim, record, past);
    this.plugins.simReplaced(cause);
    this.refresh();
  }

  replay(): Replay {
    return this.plugins.replay?.() ?? this.run.replay();
  }

  /** Redraws, and clears any error. */
  refresh(): void {
    this.display.invalidate();
    this.publish({ error: null });
  }

  redraw(): void {
    this.display.invalidate();
    this.publish();
  }

  fail(thrown: unknown): void {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    // The inspector puts a crash back when it closes, which is no new fault.
    if (error !== this.reported) reportError(thrown);
    this.reported = error;
    this.publish({ error });
  }

  subscribe(listener: () => void): () => void {
    return this.store.subscribe(listener);
  }

  publish(changes: Partial<MountState> = {}): void {
    const { error = this.state.error } = changes;
    const { sim } = this.run;
    // A game that has thrown is half changed, so it is not asked.
    const { score, status } = error ? this.state : sim;
    const { paused } = this.clock;
    this.store.publish({ tick: sim.tick, score, status, paused, ...volumes(), ...changes });
  }

  /** Also ends a frame that is under way, if a listener unmounts the game. */
  end(): void {
    this.ended = true;
    this.store.unsubscribeAll();
    this.run.end();
  }
}
