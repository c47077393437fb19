import type { Command, Input, Schema, Sim, Status } from '@tickwork/core';
import { keepSim, type Keeper, type SaveStorage } from '@tickwork/host';
import type { Plugin, PluginHooks, PluginHost } from '../plugin';
import { SavePanel } from './panel';
import { browserStorage } from './storage';

/** A real-time game that is further behind than this skips there in silence. */
const MOST_STEPPED_SECONDS = 0.5;

const SHOWING_A_COPY =
  'This is a copy, which is not saved. Your own game is safe, and a reload brings it back.';

/** How a mounted game is kept. */
export interface PersistOptions<S extends Schema = Schema> {
  /** Tells apart several saves of one game. The default is `main`. */
  readonly key?: string;
  /** Whether the game goes on while its page is closed or hidden. By default it waits where it was left. */
  readonly realTime?: boolean;
  /** How often to save besides after each command, at the game's end and on leaving. The default is 10. */
  readonly everySeconds?: number;
  /** False leaves out the buttons that export and import a save. */
  readonly buttons?: boolean;
  /** The default is `browserStorage()`. */
  readonly storage?: SaveStorage;
  /** The wall clock. The default is `Date.now`. */
  readonly now?: () => number;
  /** Gives commands to send once a save is `loaded`, and whenever a real-time game has had to skip ahead. */
  onReturn?(
    sim: Sim<S>,
    absence: { readonly ticks: number; readonly loaded: boolean },
  ): readonly Command<S>[];
}

class Persistence<S extends Schema> implements PluginHooks<S> {
  readonly ready: Promise<void>;
  readonly realTime: boolean;
  private readonly panel: SavePanel<S>;
  private keeper: Keeper<S> | undefined;
  /** The kept simulation that was last on screen, which the inspector hands back when it is done with copies. */
  private shown: Sim<S>;
  private saved: { tick: number; status: Status } | undefined;
  private input: Input<S> | undefined;
  private lastHeld = '{}';

  constructor(
    private readonly host: PluginHost<S>,
    private readonly options: PersistOptions<S>,
  ) {
    this.realTime = options.realTime ?? false;
    this.panel = new SavePanel(host);
    this.shown = host.sim;
    this.ready = this.open();
  }

  ticksDue(due: number, inputWaiting: boolean): number {
    const { host, present } = this;
    if (!this.realTime || !present || host.clock.paused) return due;
    const greeted = this.catchUp(present, false);
    return Math.max(present.ticksDue, Number(inputWaiting || greeted));
  }

  step(input: Input<S>): boolean {
    this.input = input;
    return false;
  }

  afterStep(): void {
    const { present, input } = this;
    this.input = undefined;
    if (!present || !input) return;
    const { commands = [], ...controls } = input;
    // In a real-time game a key is as much an action as a command. In any other, keys are held all the time.
    const held = this.realTime ? JSON.stringify(controls) : '{}';
    const acted = commands.length > 0 || held !== this.lastHeld;
    this.lastHeld = held;
    if (acted) present.acted(this.realTime ? input : ({ commands } as Input<S>));
    this.advanced(present, acted);
  }

  simReplaced(cause: 'restart' | 'plugin'): void {
    const { host, keeper } = this;
    if (cause === 'restart') {
      this.shown = host.sim;
      void keeper?.replace(host.sim);
    }
    if (!keeper) return;
    const isCopy = host.sim !== this.shown;
    this.panel.remark(isCopy ? SHOWING_A_COPY : '');
    if (!isCopy && host.sim !== keeper.sim) this.show(keeper.sim);
  }

  dispose(): void {
    this.leave();
    this.keeper?.close();
  }

  /** The keeper, while the game on screen is the kept one, and whole. */
  private get present(): Keeper<S> | undefined {
    const { keeper, host } = this;
    return host.sim === keeper?.sim && !host.getSnapshot().error ? keeper : undefined;
  }

  private async open(): Promise<void> {
    const { host, realTime, shown: first } = this;
    const { signal } = host;
    const { key = 'main', storage = browserStorage(), now = () => Date.now() } = this.options;
    const keeper = await keepSim(host.game, {
      storage,
      key,
      now,
      realTime,
      sim: first,
      onNotice: (notice) => this.panel.show(notice),
      onReplace: (sim) => {
        // Someone who is looking at a replay or at the past is left to it.
        if (host.sim === this.shown && !signal.aborted) this.show(sim);
      },
    });
    if (signal.aborted) return keeper.close();
    this.keeper = keeper;
    // While storage was being read, the host may have restarted the game, or the inspector opened a replay.
    if (this.shown !== first) void keeper.replace(this.shown);
    else if (keeper.loaded && host.sim === first) this.show(keeper.sim);
    if (this.present) this.catchUp(keeper, keeper.loaded);
    this.advanced(keeper, true);
    if (this.options.buttons ?? true) this.panel.offerFiles(keeper);

    // Being hidden is the last event that a phone promises, and `pagehide` is the last that there is.
    document.addEventListener('visibilitychange', () => document.hidden && this.leave(), { signal });
    addEventListener('pagehide', () => this.leave(), { signal });
  }

  private show(sim: Sim<S>): void {
    this.shown = sim;
    this.saved = { tick: sim.tick, status: sim.status };
    this.host.replaceSim(sim);
  }

  /** Returns whether it sent any command. */
  private catchUp(keeper: Keeper<S>, loaded: boolean): boolean {
    const { host } = this;
    const far = loaded || keeper.ticksDue > MOST_STEPPED_SECONDS * host.game.ticksPerSecond;
    // With every tick to spare, this only notices a clock that was set back.
    const ticks = keeper.catchUp(far ? 0 : Infinity);
    if (ticks === 0 && !loaded) return false;
    host.refresh();
    this.advanced(keeper, false);
    const commands = this.options.onReturn?.(keeper.sim, { ticks, loaded }) ?? [];
    for (const command of commands) host.send(command);
    return commands.length > 0;
  }

  private advanced(keeper: Keeper<S>, mustSave: boolean): void {
    const { tick, status, game } = keeper.sim;
    const { saved, options } = this;
    const everyTicks = (options.everySeconds ?? 10) * game.ticksPerSecond;
    if (!mustSave && status === saved?.status && tick - saved.tick < everyTicks) return;
    this.saved = { tick, status };
    void keeper.save();
  }

  private leave(): void {
    this.present?.saveAtClosing();
    void this.present?.save();
  }
}

/** A plugin for `mount` that goes on from the saved game, and keeps it saved, in step with any other tab. */
export function persist<S extends Schema>(options: NoInfer<PersistOptions<S>> = {}): Plugin<S> {
  return (host) => new Persistence(host, options);
}
