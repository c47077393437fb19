import type { Job } from '../job';

/** A bullet is destroyed when its centre is closer than this to an enemy's, along both axes. */
export const REACH = 10;

/** The field and the numbers that every entrant draws. */
export class Rules {
  readonly side: number;
  readonly enemies: number;
  seed = 1;

  constructor(readonly sprites: number) {
    this.side = Math.ceil(Math.sqrt(sprites)) * 32;
    this.enemies = sprites / 10;
  }

  position(): number {
    return this.next(this.side * 16) / 16;
  }

  velocity(): number {
    return (this.next(129) - 64) / 16;
  }

  private next(below: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return (this.seed >>> 8) % below;
  }
}

export function wrapped(value: number, side: number): number {
  return value < 0 ? value + side : value >= side ? value - side : value;
}

/** An entrant's proof is the number of bullets that it destroys in its first 20 ticks. */
export function swarmJob(tick: () => number): Job {
  let proof = 0;
  for (let ticks = 0; ticks < 20; ticks++) proof += tick();
  return { run: tick, proof };
}
