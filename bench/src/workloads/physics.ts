import {
  capsule,
  createSim,
  defineGame,
  moveGroup,
  sqrt,
  tileMap,
  traceRay,
  wallsOf,
  type GroupDeclaration,
  type Random,
} from 'tickwork';
import type { Workload } from '../job';

interface Arrangement {
  readonly shape?: GroupDeclaration['shape'];
  width?(random: Random): number;
  readonly walled?: boolean;
  readonly rays?: number;
}

/** Bodies that mill about a field with a pillar in every 25 cells, and push each other aside. */
function milling({ shape = 'circle', width = (): number => 12, walled, rays = 0 }: Arrangement): Workload {
  return (sprites) => {
    const cells = Math.ceil(sqrt(sprites) * 1.25);
    const row = (y: number): string =>
      Array.from({ length: cells }, (_, x) => (x % 5 === 2 && y % 5 === 2 ? '#' : '.')).join('');
    const map = tileMap(
      Array.from({ length: cells }, (_, y) => row(y)),
      { cellSize: 16, symbols: '.#', solid: '#' },
    );
    const walls = walled ? wallsOf(map) : undefined;
    const game = defineGame({
      id: 'milling',
      width: map.width,
      height: map.height,
      groups: { bodies: { shape, width: 12, height: 8 } },
      start({ bodies, random }) {
        while (bodies.count < sprites) {
          const [x, y] = [random.range(8, map.width - 8), random.range(8, map.height - 8)];
          const [vx, vy] = [random.range(-1, 1), random.range(-1, 1)];
          bodies.spawn({ x, y, vx, vy, angle: vx * 3, width: width(random) });
        }
      },
      update(w) {
        if (walls) moveGroup(walls, w.bodies, { bounce: 1 });
        else {
          w.bodies.move();
          w.bodies.wrap(map.width, map.height);
        }
        w.separate(w.bodies, { walls });
        for (let ray = 0; ray < rays; ray++)
          traceRay({ x: 1, y: ray }, { x: map.width, y: map.height }, [w.bodies, wallsOf(map)]);
      },
    });
    const sim = createSim(game);
    sim.skip(20);
    return { run: () => sim.step() };
  };
}

export const discs = milling({});
export const mixed = milling({ width: (random) => (random.chance(0.01) ? 80 : random.range(4, 16)) });
export const capsules = milling({ shape: capsule() });
export const walled = milling({ walled: true });
export const rays = milling({ rays: 20 });

/** So many bullets fly into a clump of as many enemies, in one tick. */
function volley(swept: boolean, enemiesDie: boolean): Workload {
  return (sprites) => {
    const game = defineGame({
      id: 'volley',
      width: 1,
      height: 1,
      groups: { bullets: { width: 4, swept }, enemies: { width: 16 } },
      update(w) {
        w.enemies.clear();
        for (let made = 0; made < sprites; made++) {
          w.bullets.spawn({ x: w.random.range(-100, -92), y: w.random.range(0, 8), vx: 100 });
          w.enemies.spawn({ x: w.random.range(0, 8), y: w.random.range(0, 8) });
        }
        w.bullets.move();
        w.collide(w.bullets, w.enemies, (bullet, enemy) => {
          bullet.kill();
          if (enemiesDie) enemy.kill();
        });
      },
    });
    const sim = createSim(game);
    return { run: () => sim.step() };
  };
}

export const volleys = {
  unswept: volley(false, true),
  bothDie: volley(true, true),
  bulletsDie: volley(true, false),
};
