import type { Job } from '../job';
import { EnemyGrid } from './enemy-grid';
import { Rules, swarmJob, wrapped } from './rules';

interface Mover {
  readonly id: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

function populate(rules: Rules): { spawn(): Mover; enemies: Mover[]; bullets: Mover[] } {
  let id = 0;
  const spawn = (): Mover => ({
    id: ++id,
    x: rules.position(),
    y: rules.position(),
    vx: rules.velocity(),
    vy: rules.velocity(),
  });
  return {
    spawn,
    enemies: Array.from({ length: rules.enemies }, spawn),
    bullets: Array.from({ length: rules.sprites - rules.enemies }, spawn),
  };
}

interface Swarm {
  readonly rules: Rules;
  readonly enemies: Mover[];
  readonly bullets: Mover[];
  /** Returns the number of bullets destroyed. */
  tick(): number;
}

export function createSwarm(sprites: number): Swarm {
  const rules = new Rules(sprites);
  const grid = new EnemyGrid(rules);
  const { spawn, enemies, bullets } = populate(rules);
  const [x, y] = [0, 1].map(() => new Float64Array(rules.enemies));
  const move = (mover: Mover): void => {
    mover.x = wrapped(mover.x + mover.vx, rules.side);
    mover.y = wrapped(mover.y + mover.vy, rules.side);
  };
  const tick = (): number => {
    for (let index = 0; index < enemies.length; index++) {
      move(enemies[index]);
      x[index] = enemies[index].x;
      y[index] = enemies[index].y;
    }
    grid.build(x, y);
    let destroyed = 0;
    for (let index = 0; index < bullets.length; index++) {
      const bullet = bullets[index];
      move(bullet);
      if (!grid.touches(bullet.x, bullet.y)) continue;
      bullets[index] = spawn();
      destroyed++;
    }
    return destroyed;
  };
  return { rules, enemies, bullets, tick };
}

export const tick = (sprites: number): Job => swarmJob(createSwarm(sprites).tick);

/** A snapshot and a restore, written by hand. */
export function copy(sprites: number): Job {
  const world = populate(new Rules(sprites));
  const copyOf = (movers: Mover[]): Mover[] => movers.map(({ id, x, y, vx, vy }) => ({ id, x, y, vx, vy }));
  return {
    run(): void {
      const kept = { enemies: copyOf(world.enemies), bullets: copyOf(world.bullets) };
      world.enemies = copyOf(kept.enemies);
      world.bullets = copyOf(kept.bullets);
    },
  };
}
