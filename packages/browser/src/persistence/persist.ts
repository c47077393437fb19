import type { AnyInput, Schema, Sim } from '@tickwork/core';
import { keepSim, type Keeper, type SaveNotice, type SaveStorage } from '@tickwork/host';
import type { Plugin, PluginHooks, PluginHost } from '../plugin';
import { KeptGame } from './kept-game';
import { SaveNotices } from './notices';
import type { PersistOptions } from './options';
import { SavePanel } from './panel';
import { SaveFiles } from './save-files';
import { browserStorage } from './storage';

/** Opens the saved game, and keeps the page showing whichever simulation is the kept one. */
class Persistence implements PluginHooks {
  readonly ready: Promise<unknown>;
  readonly realTime: boolean;
  private readonly panel: SavePanel;
  private readonly notices: SaveNotices;
  private keeper: Keeper | undefined;
  private kept: KeptGame | undefined;
  /** The kept simulation that was last on screen, which the inspector hands back when it is done with copies. */
  private shown: Sim;
  /** Whether the page is still waiting for storage, rather than playing on without it. */
  private waiting = true;
  private restartedWhileWaiting = false;

  constructor(
    private readonly host: PluginHost,
    private readonly options: PersistOptions,
  ) {
    this.realTime = options.realTime ?? false;
    this.panel = new SavePanel(host);
    this.notices = new SaveNotices(host);
    this.shown = host.sim;
    this.ready = this.notices.watch(this.open()).then(() => (this.waiting = false));
  }

  ticksDue(due: number, inputWaiting: boolean): number {
    return this.kept?.ticksDue(due, inputWaiting) ?? due;
  }

  step(input: AnyInput): boolean {
    return this.kept?.beforeStep(input) === false;
  }

  afterStep(): void {
    this.kept?.afterStep();
  }

  simReplaced(cause: 'restart' | 'plugin'): void {
    const { host, keeper } = this;
    if (cause === 'restart') {
      this.shown = host.sim;
      this.restartedWhileWaiting ||= this.waiting;
      this.kept?.take();
      void keeper?.replace(host.sim);
    }
    const isCopy = host.sim !== this.shown;
    this.panel.showCopy(isCopy);
    if (keeper && !isCopy && host.sim !== keeper.sim) this.show(keeper.sim);
  }

  dispose(): void {
    this.kept?.leave();
    this.keeper?.close();
  }

  private async open(): Promise<void> {
    const { host, options, notices, panel, shown: first } = this;
    const { signal } = host;
    const { key = 'main', now = () => Date.now(), buttons = true } = options;
    const storage: SaveStorage = host.swapped ? new Map() : (options.storage ?? browserStorage());
    // What a notice offers needs the keeper, so those that come while it opens are held.
    const held: SaveNotice[] = [];
    let tell = (notice: SaveNotice): unknown => held.push(notice);
    const keeper = await keepSim(host.game, {
      storage,
      key,
      now,
      realTime: this.realTime,
      sim: first,
      onNotice: (notice) => signal.aborted || tell(notice),
      onReplace: (sim) => this.follow(sim),
    });
    if (signal.aborted) return keeper.close();

    const settings = { ...options, key, shared: storage.watch !== undefined };
    const kept = new KeptGame(host, keeper, settings, panel, (work) => notices.watch(work));
    const files = new SaveFiles(host, keeper, () => kept.take(), options.refuseImport);
    this.keeper = keeper;
    this.kept = kept;
    // A restart replaces a save, but not one that was made in a game that only stood in for that save.
    if (this.shown !== first && (this.restartedWhileWaiting || !keeper.loaded))
      void keeper.replace(this.shown);
    else if (keeper.loaded) this.follow(keeper.sim);
    kept.start();
    if (buttons) panel.offer(files);
    tell = (notice) => notices.show(notice, keeper, files, buttons);
    held.forEach(tell);

    // Being hidden is the last event that a phone promises, and `pagehide` is the last that there is.
    document.addEventListener('visibilitychange', () => document.hidden && kept.leave(), { signal });
    addEventListener('pagehide', () => kept.leave(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && kept.comeBack(), { signal });
  }

  /** Someone who is looking at a replay or at the past is left to it. */
  private follow(sim: Sim): void {
    if (this.host.sim === this.shown && !this.host.signal.aborted) this.show(sim);
  }

  private show(sim: Sim): void {
    this.shown = sim;
    this.kept?.autosave.startFrom(sim);
    this.host.replaceSim(sim);
  }
}

/** A plugin for `mount` that goes on from the saved game, and keeps it saved, in step with any other window. */
export function persist<S extends Schema>(options?: NoInfer<PersistOptions<S>>): Plugin<S>;
export function persist(options: PersistOptions = {}): Plugin {
  return (host) => new Persistence(host, options);
}
