import { openReplay, replaySpan, type Game, type Replay, type ReplayPlayer, type Sim } from '@tickwork/core';
import { createTimeline, type Timeline } from '@tickwork/host';
import type { Recorded } from './recorded-input';

/** What was played between two edits. A replay is of one set of rules, so each keeps the game that played it. */
interface Stretch extends Recorded {
  readonly game: Game;
  readonly marks: Timeline['marks'];
}

/** A budget is for files from strangers. */
const UNBOUNDED = { alive: Infinity, operationsPerCheckpoint: Infinity, spriteTicks: Infinity };

/** The part of a run that came before the latest edit. */
export class EarlierPlay {
  private stretches: readonly Stretch[] = [];
  /** Only one is kept open, since its keyframes are large. */
  private opened: ReplayPlayer | undefined;

  /** The stretches that lead to a recording which starts at this tick. A restart leaves none. */
  leadingTo(tick: number): readonly Stretch[] {
    return this.stretches.at(-1)?.lastTick === tick ? this.stretches : [];
  }

  /** Takes in the recording that an edit at `tick` ends. */
  add(game: Game, replay: Replay | undefined, marks: Timeline['marks'] | undefined, tick: number): void {
    if (!replay) return;
    const { first, last } = replaySpan(replay);
    this.stretches = [...this.leadingTo(first), { game, replay, marks: marks ?? new Map(), lastTick: last }];
    this.dropAfter(tick);
  }

  dropAfter(tick: number): void {
    this.stretches = this.stretches
      .filter(({ replay }) => replaySpan(replay).first < tick)
      .map((stretch) => ({ ...stretch, lastTick: Math.min(stretch.lastTick, tick) }));
  }

  /** The run at a tick, in the game that played it. */
  simAt(tick: number): Sim {
    const { game, replay } = this.stretches.find(({ lastTick }) => tick < lastTick)!;
    if (this.opened?.replay !== replay)
      this.opened = { ...openReplay(game, replay, { budget: UNBOUNDED }), replay };
    this.opened.seek(tick);
    return this.opened.sim;
  }
}

/** A timeline that reaches back past edits. An earlier tick is as it was played, carried into today's game. */
export class JoinedTimeline implements Timeline {
  /** What is on show, while that is from before `recent` begins. */
  private shown: Sim | undefined;

  constructor(
    private readonly earlier: EarlierPlay,
    public recent: Timeline,
    private readonly carry: (sim: Sim) => Sim,
  ) {}

  get sim(): Sim {
    return this.shown ?? this.recent.sim;
  }
  get live(): boolean {
    return !this.shown && this.recent.live;
  }
  get firstTick(): number {
    const [first] = this.stretches;
    return first ? replaySpan(first.replay).first : this.recent.firstTick;
  }
  get lastTick(): number {
    return this.recent.lastTick;
  }
  get readyTick(): number {
    return this.recent.readyTick;
  }
  get problem(): string | null {
    return this.recent.problem;
  }
  get keyframeBytes(): number {
    return this.recent.keyframeBytes;
  }
  get marks(): Timeline['marks'] {
    const joined = new Map<string, number[]>();
    for (const { marks, lastTick } of [...this.stretches, this.recent])
      for (const [name, ticks] of marks)
        joined.set(name, [...(joined.get(name) ?? []), ...ticks.filter((tick) => tick <= lastTick)]);
    return joined;
  }

  prepare(steps: number): boolean {
    return this.recent.prepare(steps);
  }

  seek(tick: number): void {
    if (tick >= this.recent.firstTick) {
      this.shown = undefined;
      this.recent.seek(tick);
    } else if (this.shown?.tick !== tick) this.shown = this.carry(this.earlier.simAt(tick));
  }

  step(): boolean {
    if (!this.shown) return this.recent.step();
    this.seek(this.shown.tick + 1);
    return true;
  }

  takeOver(): void {
    if (!this.shown) return this.recent.takeOver();
    this.earlier.dropAfter(this.shown.tick);
    this.recent.stop();
    this.recent = createTimeline(this.shown);
    this.shown = undefined;
  }

  replay(): Replay {
    return this.recent.replay();
  }

  stop(): void {
    this.recent.stop();
  }

  private get stretches(): readonly Stretch[] {
    return this.earlier.leadingTo(this.recent.firstTick);
  }
}
