import { createSim, defineGame, max, sqrt } from 'tickwork';
import { paceAt, SPEED, WIDTH, type Crowd, type Start } from './rules';

export function tickworkCrowd(starts: readonly Start[]): Crowd {
  const game = defineGame({
    id: 'crowd',
    width: 1,
    height: 1,
    groups: { discs: { width: WIDTH, shape: 'circle', fields: { homeX: 0, homeY: 0 } } },
    start(w) {
      for (const start of starts) w.discs.spawn(start);
    },
    update(w) {
      const pace = paceAt(w.tick);
      for (const disc of w.discs) {
        const dx = disc.homeX + pace - disc.x;
        const dy = disc.homeY - disc.y;
        const step = SPEED / max(sqrt(dx * dx + dy * dy), SPEED);
        disc.x += dx * step;
        disc.y += dy * step;
      }
      w.separate(w.discs);
    },
  });
  const sim = createSim(game);
  return { step: () => sim.step(), positions: () => [...sim.world.discs].map(({ x, y }) => ({ x, y })) };
}
