import { repeats, writeFrame, type Frame } from '../input/frame';
import type { InputReader } from '../input/reader';
import { weighJson } from '../json/size';
import { min } from '../math/exact';
import { clone } from '../values/plain';
import { AppendList } from './append-list';
import { BLOCK_RUNS, packRuns, unpackRuns, type Block, type Run } from './block';
import type { Checkpoint } from './format';
import type { Entry } from './stored-inputs';

/** The ticks of one input, which last until the next stretch begins. The frame of a skip is null. */
export interface Stretch {
  readonly firstTick: number;
  readonly frame: Frame | null;
}

/** Reads its input only when asked, since a seek plays few of a block's runs. */
class UnreadStretch implements Stretch {
  constructor(
    readonly firstTick: number,
    private readonly input: Run[1],
    private readonly reader: InputReader,
  ) {}

  get frame(): Frame | null {
    return this.input === 'skip' ? null : this.reader.read(this.input);
  }
}

export interface PackedStretches {
  readonly firstTick: number;
  readonly block: Block;
}

/** What a checkpoint adds to a replay's text at most. */
const CHECKPOINT_CHARACTERS = 40;

/**
 * The input of a run of a game, and hashes along the way. All but the latest input is packed. A copy costs almost
 * nothing, so a snapshot can carry the log that led to it.
 */
export class InputLog {
  blocks = new AppendList<PackedStretches>();
  recent = new AppendList<Stretch>();
  lastTick: number;
  /** The seats that have input in a log that was read from a replay. A copy does not keep them. */
  readonly seatsRead = new Set<number>();
  private blockCharacters = 0;
  private recentCommandCharacters = 0;

  constructor(
    readonly reader: InputReader,
    readonly firstTick: number,
    public checkpoints: AppendList<Checkpoint>,
  ) {
    this.lastTick = firstTick;
  }

  /** What it takes of the limit on a replay's text, but for the controls in the recent runs. */
  get characters(): number {
    return (
      this.blockCharacters + this.recentCommandCharacters + this.checkpoints.length * CHECKPOINT_CHARACTERS
    );
  }

  get skipping(): boolean {
    return this.recent.last?.frame === null;
  }

  append(frame: Frame | null, ticks: number): void {
    const { last, length } = this.recent;
    if (!last || !repeats(last.frame, frame)) {
      if (length === BLOCK_RUNS) this.packRecent();
      this.recent.push({ firstTick: this.lastTick, frame });
      if (frame?.orders.length) this.recentCommandCharacters += weighJson(frame.orders);
    }
    this.lastTick += ticks;
  }

  appendBlock(block: Block, ticks: number): void {
    this.packRecent();
    this.addBlock(this.lastTick, block);
    this.lastTick += ticks;
  }

  unpack({ firstTick, block }: PackedStretches): AppendList<Stretch> {
    let tick = firstTick;
    const stretches = unpackRuns(block, 'inputs').map(
      ([ticks, input]) => new UnreadStretch((tick += ticks) - ticks, input, this.reader),
    );
    return new AppendList<Stretch>(stretches);
  }

  /** The input as a replay stores it. It shares nothing that a caller could change. */
  entries(): Entry[] {
    return clone([...this.blocks.slice().map(({ block }) => block), ...this.recentRuns()]);
  }

  copy(): InputLog {
    const copy = new InputLog(this.reader, this.firstTick, this.checkpoints.copy());
    copy.blocks = this.blocks.copy();
    copy.recent = this.recent.copy();
    copy.lastTick = this.lastTick;
    copy.blockCharacters = this.blockCharacters;
    copy.recentCommandCharacters = this.recentCommandCharacters;
    return copy;
  }

  /** The part between two ticks. Only the blocks at its ends are unpacked. */
  slice(from: number, to: number): InputLog {
    const checkpoints = this.checkpoints.slice().filter(([tick]) => tick >= from && tick <= to);
    const part = new InputLog(this.reader, from, new AppendList(checkpoints));
    const appendPart = (stretches: AppendList<Stretch>, end: number): void =>
      stretches.slice().forEach(({ frame }, index, all) => {
        const ticks = min(all[index + 1]?.firstTick ?? end, to) - part.lastTick;
        if (ticks > 0) part.append(frame, ticks);
      });
    this.blocks.slice().forEach((packed, index) => {
      const end = this.endOfBlock(index);
      if (packed.firstTick >= from && end < to) part.appendBlock(packed.block, end - packed.firstTick);
      else if (end > from && packed.firstTick < to) appendPart(this.unpack(packed), end);
    });
    appendPart(this.recent, this.lastTick);
    return part;
  }

  endOfBlock(index: number): number {
    if (index + 1 < this.blocks.length) return this.blocks.at(index + 1).firstTick;
    return this.recent.length > 0 ? this.recent.at(0).firstTick : this.lastTick;
  }

  private recentRuns(): Run[] {
    return this.recent
      .slice()
      .map(({ firstTick, frame }, index, all) => [
        (all[index + 1]?.firstTick ?? this.lastTick) - firstTick,
        frame ? writeFrame(frame) : 'skip',
      ]);
  }

  private packRecent(): void {
    if (this.recent.length === 0) return;
    this.addBlock(this.recent.at(0).firstTick, packRuns(this.recentRuns()));
    this.recent = new AppendList();
    this.recentCommandCharacters = 0;
  }

  private addBlock(firstTick: number, block: Block): void {
    this.blocks.push({ firstTick, block });
    this.blockCharacters += weighJson(block);
  }
}
