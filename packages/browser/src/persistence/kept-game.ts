import type { AnyInput } from '@tickwork/core';
import type { Keeper } from '@tickwork/host';
import type { PausePrompt, PluginHost } from '../plugin';
import { isAtRest } from './at-rest';
import { Autosave } from './autosave';
import type { PersistOptions } from './options';
import { Ownership } from './ownership';
import type { SavePanel } from './panel';
import { RealTimePacer } from './real-time';

const ELSEWHERE = { title: 'This game is open in another window', button: 'Play here' };
const CLOSED = { title: 'The other window has closed', button: 'Play here' };

/** A kept game as it runs in a page: how it is paced, when it is saved, and whether this window may play it. */
export class KeptGame {
  readonly autosave: Autosave;
  private readonly pacer: RealTimePacer | undefined;
  private readonly ownership: Ownership | undefined;
  /** The offer to play it here, if the game is paused with one. */
  private offered: PausePrompt | null = null;
  private reopening = false;
  /** Whether this frame's ticks were counted for the kept game, rather than for a copy. */
  private ownsFrame = false;
  private input: AnyInput | undefined;

  constructor(
    private readonly host: PluginHost,
    private readonly keeper: Keeper,
    private readonly options: PersistOptions & { readonly key: string; readonly shared: boolean },
    panel: SavePanel,
    private readonly watch: (work: Promise<void>) => Promise<unknown>,
  ) {
    const { realTime, everySeconds, key, shared } = options;
    // In a real-time game a key is as much an action as a command, and as rare.
    this.autosave = new Autosave(() => this.save(), everySeconds, realTime ? 0 : undefined);
    if (realTime)
      this.pacer = new RealTimePacer(host, keeper, {
        progressed: (share) => panel.showProgress(share),
        returned: (absence) => this.welcome(absence),
        sendCommands: () => this.sendWaitingCommands(),
      });
    else if (shared)
      this.ownership = new Ownership(`${host.game.id}/${key}`, () => this.store(), host.signal);
  }

  /** Whether the game on screen is the kept one, and whole. */
  get isOnShow(): boolean {
    return this.host.sim === this.keeper.sim && !this.host.getSnapshot().error;
  }

  /** Call once the game that storage had, or the new one, is on screen. */
  start(): void {
    const { host, keeper } = this;
    if (!keeper.loaded) return this.autosave.advanced(keeper.sim);
    if (this.pacer || !this.isOnShow) return;
    this.welcome({ ticks: 0, loaded: true });
    const { paused, bot, status } = host.getSnapshot();
    const wouldRun = !paused && !bot && status === 'playing';
    if (wouldRun && host.options.interactive !== false && !isAtRest(host.sim)) host.waitForPlayer();
  }

  ticksDue(byClock: number, inputWaiting: boolean): number {
    this.ownsFrame = this.isOnShow;
    if (!this.ownsFrame) {
      this.offered = null;
      return byClock;
    }
    if (this.ownership?.isElsewhere) this.offerToPlayHere();
    if (this.reopening || this.ownership?.isElsewhere) return 0;
    return this.pacer?.ticksDue(byClock, inputWaiting) ?? byClock;
  }

  /** Returns whether the step may be made. Steps through the past can reach the present with some left over. */
  beforeStep(input: AnyInput): boolean {
    this.input = input;
    return this.ownsFrame || !this.isOnShow;
  }

  afterStep(): void {
    const { keeper, autosave, input } = this;
    if (!input || !this.ownsFrame || !this.isOnShow) return;
    const action = autosave.isAction(input) ? input : undefined;
    if (action) keeper.acted(action);
    autosave.advanced(keeper.sim, action);
  }

  /** Makes this the window that plays. */
  take(): void {
    this.ownership?.take();
    if (this.offered) this.host.resume();
    this.offered = null;
  }

  /** For a page that may never run again. */
  leave(): void {
    const { host, keeper } = this;
    if (this.hasThrown || this.ownership?.isElsewhere) return;
    const takesInput = this.isOnShow && !host.clock.paused && (this.pacer?.isLevel ?? true);
    if (takesInput) keeper.send(host.takeCommands());
    keeper.saveAtClosing();
    // Only a page that lives on gets as far as this, so one that is closing begins nothing that it cannot finish.
    setTimeout(() => this.store());
  }

  /** For a page that is back from the back/forward cache, where it heard nothing of other pages. */
  comeBack(): void {
    this.offered = null;
    this.ownership?.ask();
    this.reopen();
  }

  /** A game that has thrown is half changed, and its last save is better. */
  private get hasThrown(): boolean {
    return this.host.sim === this.keeper.sim && !this.isOnShow;
  }

  private offerToPlayHere(): void {
    const offer = this.ownership?.hasClosed ? CLOSED : ELSEWHERE;
    if (this.offered && !this.host.clock.paused) {
      this.take();
      this.reopen();
    } else if (this.offered !== offer) this.host.waitForPlayer((this.offered = offer));
  }

  private reopen(): void {
    this.reopening = true;
    void this.watch(this.keeper.reopen()).then(() => (this.reopening = false));
  }

  private welcome(absence: { readonly ticks: number; readonly loaded: boolean }): void {
    const { sim } = this.keeper;
    const commands = this.options.onReturn?.(sim, absence) ?? [];
    // Commands bring their own save. One made before them would use up the absence with nothing told of it.
    if (commands.length === 0) this.autosave.advanced(sim);
    for (const command of commands) this.host.send(command);
  }

  private sendWaitingCommands(): void {
    const commands = this.host.takeCommands();
    if (commands.length === 0) return;
    this.keeper.send(commands);
    this.host.refresh();
    this.save();
  }

  private save(): void {
    if (this.ownership?.isElsewhere || this.keeper.blocked || this.host.signal.aborted) return;
    this.take();
    this.store();
  }

  private store(): void {
    if (!this.hasThrown) void this.watch(this.keeper.save());
  }
}
