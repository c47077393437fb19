import {
  checkInput,
  createSim,
  loadSim,
  replaySpan,
  type AnyInput,
  type Game,
  type Replay,
  type Sim,
} from '@tickwork/core';
import { isArray, isRecord, keys } from '@tickwork/core/internal';
import { recordOf } from './merge';

function takes(game: Game, input: unknown): boolean {
  try {
    checkInput(game, input as AnyInput);
    return true;
  } catch {
    return false;
  }
}

/** Input without the controls and commands that the game no longer takes. */
function conformInput(game: Game, input: unknown): unknown {
  if (!isRecord(input) || takes(game, input)) return input;
  return recordOf(keys(input), (name) => {
    const value = input[name];
    if (!isArray(value)) return takes(game, { [name]: value }) ? value : undefined;
    if (name === 'commands') return value.filter((command) => takes(game, { commands: [command] }));
    return value.map((seat) => conformInput(game, seat));
  });
}

/** A replay's input, as far as a tick. */
export interface Recorded {
  readonly replay: Replay;
  readonly lastTick: number;
}

/** Gives `sim` the input that was recorded from its tick on, be it by another build, and yields after each step or skip. */
export function* playOn(sim: Sim, recordings: readonly Recorded[]): Generator<void> {
  for (const { replay, lastTick } of recordings) {
    let end = replaySpan(replay).first;
    for (const [ticks, recorded] of replay.inputs) {
      end = Math.min(end + ticks, lastTick);
      if (sim.tick >= end) continue;
      const input = conformInput(sim.game, recorded) as AnyInput | 'skip';
      while (sim.tick < end) yield input === 'skip' ? sim.skip(end - sim.tick) : sim.step(input);
    }
  }
}

/** The run just before a rule threw or left state that cannot be saved, such as a NaN. */
export function lastSoundTick(game: Game, replay: Replay): Sim {
  const { seed, config, start, checkpoints } = replay;
  const sim = start ? loadSim(game, JSON.stringify(start)) : createSim(game, { seed, config });
  // The last checkpoint of a crash is sound, and a save for each tick before it would be slow.
  const [checked] = checkpoints.at(-1)!;
  let sound = sim.snapshot();
  try {
    const steps = playOn(sim, [{ replay, lastTick: Infinity }]);
    while (!steps.next().done) {
      if (sim.tick < checked) continue;
      sim.save();
      sound = sim.snapshot(sound);
    }
  } catch {
    // This is the fault that the page has shown already.
  }
  sim.restore(sound);
  return sim;
}
