/** The bounds past which input is refused. Sizes of files count characters, which is bytes for ASCII. */
export const limits = {
  /** A starting save in it may add `saveBytes`. */
  replayBytes: 16_000_000,
  saveBytes: 256_000_000,
  /** A config, level or map file. */
  fileBytes: 8_000_000,
  nesting: 64,
  mapCells: 1_000_000,
  /** The cells of all layers of a map, or of all levels of a project. */
  layeredMapCells: 16_000_000,
  /** Of one grid in state: 4,096 by 4,096. */
  gridCells: 16_777_216,
  sprites: 4_000_000,
  timers: 4_000_000,
  seats: 16,
  /** From each seat. */
  commandsPerTick: 256,
  /** Of each event, only the newest so many show their effects. */
  effectsPerEvent: 500,
  seedLength: 1_000,
  /** Ticks executed in one replay: nine days at 60 a second. Ticks that a skip jumps over are free. */
  replaySteps: 50_000_000,
  replayTimersFired: 100_000_000,
  /** The sum, over a replay's executed ticks, of the sprites alive in each. */
  replaySpriteTicks: 10_000_000_000,
  /** A few seconds of work. A recording takes a checkpoint long before it has done so much. */
  replayOperationsPerCheckpoint: 200_000_000,
  /** Sprites, timers and a tick's events at one time, in a replay whose config is not the game's default. */
  replayAlive: 1_040_000,
  /** Time on the clock to verify a replay, for the work in a game's own code, which the engine cannot count. */
  replayMilliseconds: 600_000,
} as const;
