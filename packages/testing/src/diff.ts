import {
  openReplay,
  parseReplay,
  type Game,
  type Inspection,
  type PartialConfig,
  type Replay,
  type ReplayPlayer,
} from '@tickwork/core';
import { diffStates, type Difference } from '@tickwork/core/internal';
import { explainDeclarations } from './declaration-changes';
import { mismatch, thrown, type Finding } from './finding';
import { sampleStates, stopsOf } from './stops';

/** A build of a game, and changes to lay over the replay's config. */
export interface DiffSide {
  readonly game: Game;
  readonly config?: PartialConfig;
}

/** The two sides of {@link diffReplay}. */
export interface DiffOptions {
  readonly expected: DiffSide;
  readonly actual: DiffSide;
  /** Paths to leave out, with all below them and without ids: `state.combo`, `enemies.glow`, `sparks`, `rng`. */
  readonly ignore?: readonly string[];
}

function isOutside(ignore: readonly string[]): (difference: Difference) => boolean {
  return ({ path }) => {
    const general = path.replace(/#\d+/, '');
    return !ignore.some(
      (ignored) =>
        general === ignored || general.startsWith(`${ignored}.`) || general.startsWith(`${ignored}[`),
    );
  };
}

/** The first tick at which two readers differ, among those that both reach. */
export function diffPlayers(
  actual: ReplayPlayer,
  expected: ReplayPlayer,
  ignore: readonly string[] = [],
): Finding | undefined {
  const sides = Object.entries({ expected, actual });
  const compareAt = (tick: number): Finding | undefined => {
    const hashes: string[] = [];
    for (const [name, reader] of sides) {
      try {
        reader.seek(tick);
        hashes.push(reader.sim.hash());
      } catch (error) {
        return thrown(reader.sim.tick, error, `the ${name} side`);
      }
    }
    if (hashes[0] === hashes[1]) return undefined;
    const differences = diffStates(actual.sim.inspect(), expected.sim.inspect()).filter(isOutside(ignore));
    return differences.length > 0 ? mismatch('difference', tick, differences) : undefined;
  };

  let agreed = expected.firstTick;
  for (const stop of stopsOf(expected.sim.game, expected.replay)) {
    if (stop < actual.firstTick || stop > actual.lastTick) break;
    let found = compareAt(stop);
    // Halving finds the tick within a skip.
    while (found && found.tick - agreed > 1) {
      const middle = agreed + Math.floor((found.tick - agreed) / 2);
      const earlier = compareAt(middle);
      if (earlier) found = earlier;
      else agreed = middle;
    }
    if (found) return found;
    agreed = stop;
  }
  return undefined;
}

/** Inspections from all of a replay, with that of `tick` among them, unless the game throws on the way. */
function savesFrom(reader: ReplayPlayer, tick: number): Inspection[] | undefined {
  try {
    reader.seek(tick);
    const saves = [reader.sim.inspect(), ...sampleStates(reader).filter((save) => save.tick !== tick)];
    return saves.sort((one, other) => one.tick - other.tick);
  } catch {
    return undefined;
  }
}

/** Plays one replay under two builds or two configs, and gives their first difference, if they have one. */
export function diffReplay(source: string | Replay, options: DiffOptions): Finding | undefined {
  const replay = parseReplay(source);
  // The older of two builds must play what the newer one recorded.
  const open = ({ game, config }: DiffSide): ReplayPlayer =>
    openReplay(game, { ...replay, gameVersion: Math.min(replay.gameVersion, game.version) }, { config });
  const { actual, expected, ignore = [] } = options;
  const found = diffPlayers(open(actual), open(expected), ignore);
  if (found?.kind !== 'difference' || actual.game === expected.game) return found;
  const saves = savesFrom(open(expected), found.tick);
  return (saves && explainDeclarations(open(actual), found.tick, saves, isOutside(ignore))) ?? found;
}
