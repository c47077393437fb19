import { createRandom, type Point } from 'tickwork';
import type { Job, Reading } from '../job';

export const WIDTH = 12;
export const SPEED = 0.5;
const PITCH = 16;
/** Each square of the field, this wide, has a goal of its own. */
const SQUARE = 160;
const SETTLING_TICKS = 200;

/** A disc where it starts, and the middle of its square. */
export interface Start extends Point {
  readonly homeX: number;
  readonly homeY: number;
}

/** One way to run the crowd. */
export interface Crowd {
  step(): void;
  positions(): Point[];
}

export type Entrant = (starts: readonly Start[]) => Crowd | Promise<Crowd>;

/** How far each goal is to the right of its square's middle. It paces 80 units to and fro. */
export const paceAt = (tick: number): number => Math.abs(((tick * SPEED) % 160) - 80) - 40;

/** A square lattice, a little jittered. `shuffled` spawns it in no order, as a game's waves would. */
export function lattice(discs: number, shuffled = false): Start[] {
  const random = createRandom('crowd');
  const side = Math.ceil(Math.sqrt(discs));
  const middleOf = (position: number): number => (Math.floor(position / SQUARE) + 0.5) * SQUARE;
  const starts = Array.from({ length: discs }, (_, index) => {
    const x = ((index % side) + 0.5) * PITCH + random.range(-1, 1);
    const y = (Math.floor(index / side) + 0.5) * PITCH + random.range(-1, 1);
    return { x, y, homeX: middleOf(x), homeY: middleOf(y) };
  });
  return shuffled ? random.shuffle(starts) : starts;
}

async function settled(entrant: Entrant, starts: readonly Start[]): Promise<Crowd> {
  const crowd = await entrant(starts);
  for (let tick = 0; tick < SETTLING_TICKS; tick++) crowd.step();
  return crowd;
}

export function timed(entrant: Entrant, shuffled = false): (discs: number) => Promise<Job> {
  return async (discs) => ({ run: (await settled(entrant, lattice(discs, shuffled))).step });
}

/** The mean depth of the pairs that overlap. */
export function sunk(entrant: Entrant): (discs: number) => Promise<Reading> {
  return async (discs) => {
    const points = (await settled(entrant, lattice(discs))).positions().sort((one, other) => one.x - other.x);
    const depths: number[] = [];
    points.forEach(({ x, y }, index) => {
      for (let other = index + 1; other < discs && points[other].x < x + WIDTH; other++) {
        const depth = WIDTH - Math.hypot(points[other].x - x, points[other].y - y);
        if (depth > 1e-6) depths.push(depth);
      }
    });
    return { value: depths.reduce((sum, depth) => sum + depth, 0) / depths.length };
  };
}
