import { COSTS } from '../engine/work';
import type { Game } from '../game/definition';
import { layoutOf } from '../game/layout';
import type { Frame, SeatFrames } from '../input/frame';
import { max } from '../math/exact';
import { countValues } from '../values/count';
import { AppendList } from './append-list';
import type { Run } from './block';
import { overBudget, type Bounds } from './budget';
import { replaySpan, type Replay } from './format';
import { InputLog } from './input-log';
import { isRun, runsOf, toStored } from './stored-inputs';

/** Five years at 60 ticks a second. A game with an `update` skips for free only while paused, and not for so long. */
const MOST_SKIPPED_TICKS = 1e10;

/** Checks all of a replay's input. It stops as soon as that input is sure to take more than the bounds allow. */
export function readLog(game: Game, replay: Replay, bounds: Pick<Bounds, 'steps' | 'operations'>): InputLog {
  const reader = layoutOf(game).input;
  const log = new InputLog(reader, replaySpan(replay).first, new AppendList([...replay.checkpoints]));
  const { gameVersion } = replay;
  const migrate = gameVersion < game.version ? game.migrateInput : undefined;
  let steps = 0;
  let skips = 0;
  let skipped = 0;
  let operations = 0;

  function countSeats(frames: SeatFrames, ticks: number): void {
    frames.forEach((frame, seat) => {
      if (frame === null) return;
      log.seatsRead.add(seat);
      operations += ticks * COSTS.seat;
    });
  }

  function read([ticks, input]: Run, path: string): Frame | null {
    const frame = input === 'skip' ? null : reader.read(migrate ? migrate(input, gameVersion) : input, path);
    if (frame) {
      // A command counts as a step, and a run repeats its commands in every tick.
      steps += ticks * (1 + frame.orders.length);
      if (reader.hasSeats) countSeats(frame.seats ?? [frame], ticks);
      for (const { payload } of frame.orders) operations += ticks * countValues(payload) * COSTS.value;
    } else [skips, skipped] = [skips + 1, skipped + ticks];
    // A recording puts a step between two skips, so only a forged file has more skips than steps.
    const claimed = max(skips - 1, game.update && skipped > MOST_SKIPPED_TICKS ? steps + skipped : steps);
    if (claimed > bounds.steps) throw overBudget(String(claimed), 'steps', bounds.steps);
    if (operations > bounds.operations) throw overBudget(String(operations), 'operations', bounds.operations);
    return frame;
  }

  toStored(replay).inputs.forEach((entry, index) => {
    const path = `inputs[${index}]`;
    if (isRun(entry)) return log.append(read(entry, `${path}[1]`), entry[0]);
    let ticks = 0;
    for (const run of runsOf(entry, index)) {
      const frame = read(run, `${path}.input`);
      // The block holds the input as it was stored.
      if (migrate) log.append(frame, run[0]);
      ticks += run[0];
    }
    if (!migrate) log.appendBlock(entry, ticks);
  });
  return log;
}
