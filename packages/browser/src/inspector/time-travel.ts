import type { Replay, Sim } from '@tickwork/core';
import { createTimeline, openTimeline, type Timeline } from '@tickwork/host';
import type { PluginHost } from '../plugin';

/** How long a frame may spend getting the timeline ready, while the game runs and while it stands still. */
const PREPARE_MS = { running: 4, paused: 10 };
const STEPS_BETWEEN_CLOCK_READINGS = 8;

function replaySoFar(host: PluginHost): Replay | undefined {
  try {
    return host.replay();
  } catch {
    // The game is not being recorded, so its history starts here.
    return undefined;
  }
}

/** Moves a mounted game along its timeline, and keeps the page showing the simulation that the timeline is at. */
export class TimeTravel {
  timeline: Timeline;
  /** Whether the timeline is a replay that was opened, and that nobody has taken over. */
  watching = false;
  /** A tick that was asked for, and that the timeline is not yet ready to reach quickly. */
  target: number | null = null;
  /** The player's own game, while a replay is in its place. */
  private shelved: Timeline | null = null;
  /** What the inspector is itself putting on show, which another plugin may answer with a change of its own. */
  private swappingTo: Sim | null = null;
  /** The simulation that threw at the end of a timeline, which seeking never returns to. */
  private readonly crashes = new WeakMap<Timeline, { sim: Sim; error: Error }>();

  constructor(private readonly host: PluginHost) {
    const { sim } = host;
    const { error } = host.getSnapshot();
    this.timeline = this.adopt(replaySoFar(host));
    if (!error) return;
    this.crashes.set(this.timeline, { sim, error });
    this.seek(this.timeline.lastTick - 1);
  }

  get hasShelved(): boolean {
    return this.shelved !== null;
  }

  /** Whether what is being played is a copy of a real-time game, which lives on meanwhile and is never taken over. */
  get playsCopy(): boolean {
    return this.host.realTime && this.hasShelved && this.timeline.live;
  }

  /** Follows a restart, or another plugin's change of simulation. */
  simReplaced(): void {
    if (this.host.sim === this.swappingTo) return;
    this.timeline.stop();
    this.shelved?.stop();
    this.shelved = this.target = null;
    this.watching = false;
    this.timeline = this.adopt(undefined);
  }

  /** Call once a frame. It never holds the page up for long, however long the run. */
  work(): void {
    const { timeline, target } = this;
    this.noteCrash();
    const deadline = performance.now() + PREPARE_MS[this.host.clock.paused ? 'paused' : 'running'];
    let more: boolean;
    do more = timeline.prepare(STEPS_BETWEEN_CLOCK_READINGS);
    while (more && performance.now() < deadline);
    if (target === null) return;
    const toLive = target === timeline.lastTick && !this.watching;
    const ready = toLive || !more || target <= timeline.readyTick;
    timeline.seek(ready ? target : timeline.readyTick);
    if (ready) this.target = null;
    this.show();
  }

  seek(tick: number): void {
    const { firstTick, lastTick } = this.timeline;
    this.host.pause();
    this.target = Math.max(firstTick, Math.min(tick, lastTick));
    this.work();
  }

  /** Reads the tick before the one on show, where that is quick. */
  readTickBefore<T>(read: (sim: Sim) => T): T | undefined {
    const { timeline } = this;
    const { tick } = timeline.sim;
    if (tick === timeline.firstTick || tick > timeline.readyTick) return undefined;
    timeline.seek(tick - 1);
    try {
      return read(timeline.sim);
    } finally {
      timeline.seek(tick);
    }
  }

  play(): void {
    const { timeline } = this;
    if (this.watching && timeline.sim.tick === timeline.lastTick) this.seek(timeline.firstTick);
    this.resume();
  }

  /** Plays a tick of the past in place of the player's. Returns false if the game is live. */
  step(): boolean {
    const { timeline } = this;
    if (timeline.live) return false;
    this.target = null;
    // Reaching the present stops there, so that the player is not thrown into a game under way.
    if (!timeline.step() || timeline.sim.tick === timeline.lastTick) this.host.pause();
    if (timeline.sim !== this.host.sim) this.show();
    return true;
  }

  takeOver(): void {
    const { timeline } = this;
    const own = this.host.realTime && !this.shelved ? this.present() : undefined;
    timeline.takeOver();
    if (own) this.shelved = createTimeline(own.sim, own.past);
    this.watching = false;
    this.host.setBot(false);
    this.show();
    this.resume();
  }

  /** Shows a replay, from its start or standing at a tick. One that is refused changes nothing. */
  watch(text: string, tick?: number): void {
    const opened = openTimeline(this.host.game, text);
    if (this.showsOwnGame) {
      this.shelved?.stop();
      this.shelved = this.timeline;
    }
    this.timeline = opened;
    this.watching = true;
    this.seek(tick ?? opened.firstTick);
    if (tick === undefined) this.host.resume();
  }

  backToGame(): void {
    this.timeline.stop();
    this.timeline = this.shelved!;
    this.shelved = null;
    this.watching = false;
    this.seek(this.timeline.lastTick);
  }

  /** Hands the player's game back to `mount`, at its last tick and with its history. A crash stays a crash. */
  end(): void {
    const timeline = this.showsOwnGame ? this.timeline : this.shelved!;
    this.noteCrash();
    const crash = timeline.replay().crash === undefined ? undefined : this.crashes.get(timeline);
    if (!crash) {
      timeline.seek(timeline.lastTick);
      timeline.takeOver();
    }
    const past = timeline.replay();
    timeline.stop();
    this.shelved?.stop();
    const sim = crash?.sim ?? timeline.sim;
    this.dropCommandsUnlessFor(sim);
    this.host.replaceSim(sim, { past });
    if (crash?.sim === this.host.sim) this.host.fail(crash.error);
  }

  /** Whether the timeline on show is the one that the player keeps when the inspector closes. */
  private get showsOwnGame(): boolean {
    return !this.watching && !(this.host.realTime && this.hasShelved);
  }

  /** The simulation at the timeline's last tick, and what led to it. */
  private present(): { sim: Sim; past: Replay } {
    const { timeline } = this;
    const { tick } = timeline.sim;
    timeline.seek(timeline.lastTick);
    const present = { sim: timeline.sim, past: timeline.replay() };
    timeline.seek(tick);
    return present;
  }

  /** What was sent to one simulation, such as a name typed in the past, must not reach another. */
  private dropCommandsUnlessFor(sim: Sim): void {
    if (sim !== this.host.sim) this.host.takeCommands();
  }

  private noteCrash(): void {
    const { timeline } = this;
    const { error } = this.host.getSnapshot();
    if (error && timeline.live) this.crashes.set(timeline, { sim: timeline.sim, error });
  }

  private resume(): void {
    this.target = null;
    this.host.resume();
    if (this.timeline.live) this.host.focus();
  }

  private adopt(past: Replay | undefined): Timeline {
    this.replace(this.host.sim);
    return createTimeline(this.host.sim, past);
  }

  private show(): void {
    if (this.timeline.sim === this.host.sim) this.host.refresh();
    else this.replace(this.timeline.sim);
  }

  private replace(sim: Sim): void {
    this.dropCommandsUnlessFor(sim);
    this.swappingTo = sim;
    try {
      this.host.replaceSim(sim, { record: false });
    } finally {
      this.swappingTo = null;
    }
  }
}
