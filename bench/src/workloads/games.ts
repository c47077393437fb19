import { createSim, openReplay, verifyReplay, type Game } from 'tickwork';
import { pet } from 'tickwork/pet';
import { fuzz as fuzzGame } from 'tickwork/testing';
import type { Job, Workload } from '../job';
import { botReplay, forEachGame, GAMES, midGame } from './shipped';
import { loop } from './sprites';

function verifyJob(game: Game): Job {
  const replay = botReplay(game);
  const reader = openReplay(game, replay);
  reader.seek(reader.lastTick);
  return {
    run(): void {
      if (!verifyReplay(game, replay).ok) throw new Error(`The replay of ${game.id} does not verify`);
    },
    // A tick that is jumped over would flatter the pet.
    units: reader.sim.work.steps,
  };
}

export const verify = forEachGame((game) => () => verifyJob(game));

export const fuzz = forEachGame((game): Workload => (ticks) => {
  const run = (): number => fuzzGame(game, { seed: 'bench', runs: 1, ticks }).ticks;
  return { run, units: run() };
});

/** The taught loop, in a process where every game has run and many simulations are alive. */
export const crowdedLoop: Workload = async (sprites) => {
  const alive = GAMES.flatMap((game) => Array.from({ length: 5 }, () => midGame(game)));
  for (const sim of alive) sim.scene();
  return { ...(await loop(sprites)), proof: alive.length };
};

export const petAbsence: Workload = (hours) => {
  const sim = createSim(pet, { config: { species: 'fox', name: 'Ada' } });
  sim.skip(300 * pet.ticksPerSecond);
  const left = sim.snapshot();
  return {
    run(): void {
      sim.restore(left);
      sim.skip(hours * 3600 * pet.ticksPerSecond);
    },
  };
};
