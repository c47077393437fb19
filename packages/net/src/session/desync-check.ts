import type { Snapshot } from '@tickwork/core';
import {
  copyAt,
  describeDifferences,
  diffStates,
  type Frame,
  type Simulation,
} from '@tickwork/core/internal';
import type { Desync } from '../protocol/desync';
import type { ClientMessage } from '../protocol/messages';
import { hashOrNothing, playSegment, type Segment } from '../protocol/segment';

/** A desync that the room has been told of, and has yet to mend. */
interface Fault {
  readonly tick: number;
  /** The state whose hash was wrong. There is none if the game threw. */
  readonly state: Snapshot | null;
  readonly report: ClientMessage;
  found: Desync | null;
}

function describe(tick: number, here: Simulation, inRoom: Simulation): Desync | null {
  const [first] = diffStates(here.inspect(), inRoom.inspect());
  if (!first) return null;
  return { tick, field: first.path, message: `tick ${tick}: ${describeDifferences([first])[0]}` };
}

/** Compares confirmed ticks with the room's hashes, and traces a difference to its tick and field. */
export class DesyncCheck {
  /** From the last state that the room agreed with. */
  private segment: Segment;
  private fault: Fault | null = null;

  constructor(private readonly sim: Simulation) {
    this.segment = { start: sim.snapshot(), frames: [] };
  }

  /** What the room must be told, for as long as a desync is not mended. */
  get report(): ClientMessage | null {
    return this.fault?.report ?? null;
  }

  confirmed(frame: Frame): void {
    if (this.fault === null) this.segment.frames.push(frame);
  }

  /** Call it with the simulation at a confirmed tick. */
  compare(expected: string): void {
    const { sim, segment } = this;
    if (this.fault) return;
    const actual = hashOrNothing(sim);
    if (actual === expected) {
      this.segment = { start: sim.snapshot(segment.start), frames: [] };
      return;
    }
    const hashes = Array.from(playSegment(sim, segment), hashOrNothing);
    // The last is the one that was seen, in case the fault did not repeat.
    const earlier = segment.frames.slice(1).map((_, index) => hashes[index] ?? '');
    const report: ClientMessage = ['desync', sim.tick, [...earlier, actual]];
    this.fault = { tick: sim.tick, state: sim.snapshot(), report, found: null };
  }

  /** The game threw on a tick that the room played. Goes back to a whole state. */
  crashed(tick: number, error: unknown): void {
    const message = `tick ${tick}: the game threw ${String(error)} here, but not in the room`;
    this.fault ??= { tick, state: null, report: ['desync', tick, []], found: null };
    this.fault.found ??= { tick, field: '', message };
    this.sim.restore(this.segment.start);
  }

  /** Takes the room's state at the first tick that differs. */
  examine(inRoom: Simulation): void {
    const { fault, sim } = this;
    if (!fault?.state) return;
    const { tick } = inRoom;
    if (tick === fault.tick) fault.found = describe(tick, copyAt(sim, fault.state), inRoom);
    else
      for (const copy of playSegment(sim, this.segment))
        if (copy.tick === tick) fault.found = describe(tick, copy, inRoom);
  }

  /** Takes over the room's state, and returns the desync that this mends, if any. */
  adopt(inRoom: Simulation): Desync | null {
    const { fault, sim } = this;
    let desync = fault?.found ?? null;
    if (fault) {
      const { tick } = fault;
      if (sim.tick === inRoom.tick) desync ??= describe(tick, sim, inRoom);
      desync ??= { tick, field: '', message: `tick ${tick}: the hash differed from the room's` };
    }
    this.segment = { start: inRoom.snapshot(), frames: [] };
    this.fault = null;
    sim.restore(this.segment.start);
    return desync;
  }
}
