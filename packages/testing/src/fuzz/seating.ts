import { createRandom, type AnyInput, type Run, type Sim } from '@tickwork/core';
import { layoutOf } from '@tickwork/core/internal';
import { createAgent } from './agent';

/** In this share of games everyone stays, so that play reaches the late stages. */
const STEADY_SHARE = 0.25;
/** The chance that seats change at a move is drawn from these after each change, which makes bursts and lulls. */
const CHANGE_CHANCES = [0.002, 0.01, 0.05, 0.5];

/** Makes the moves of all a game's seats. Players come and go, at times several at once, and may all be away. */
export function createAgents(sim: Sim, seed: string): () => Run {
  const { hasSeats, seatCount } = layoutOf(sim.game).input;
  if (!hasSeats) return createAgent(sim, seed, 0);
  const random = createRandom(`seats:${seed}`);
  let changeChance = random.chance(STEADY_SHARE) ? 0 : random.pick(CHANGE_CHANCES);
  const agents = Array.from({ length: seatCount }, (_, seat) => createAgent(sim, seed, seat));
  const party = random.int(sim.game.minPlayers ?? 1, seatCount);
  const taken = agents.map((_, seat) => seat < party);

  return () => {
    // Little happens with nobody there, so someone soon comes.
    const changes = sim.tick === 0 || random.chance(taken.includes(true) ? changeChance : 0.1);
    for (let more = changes && sim.tick > 0; more; more = random.chance(0.3)) {
      const seat = random.int(0, seatCount - 1);
      taken[seat] = !taken[seat];
      changeChance = random.pick(CHANGE_CHANCES);
    }
    const moves = agents.map((nextMove, seat) => (taken[seat] ? nextMove() : null));
    // Time jumps when the first player walks away, since all would seldom do so together.
    const first = moves.find((move) => move !== null);
    if (first?.[1] === 'skip' && !changes) return first;
    const inputs = moves.map((move): AnyInput | null => move && (move[1] === 'skip' ? {} : move[1]));
    return [1, { players: inputs }];
  };
}
