import { block, createSim, defineGame } from 'tickwork';
import { createRenderer } from 'tickwork/render-webgl';
import { COLOR, drifters, FIELD, measures, SIDE, SPIN, TINT, type Entrant } from './frames';

function entrant(sprites: number, busy: boolean): Entrant {
  const game = defineGame({
    id: 'drift',
    ...FIELD,
    art: { dot: block(COLOR) },
    groups: { dots: { look: 'dot', width: SIDE } },
    start(w) {
      for (const dot of drifters(sprites)) w.dots.spawn({ ...dot, angle: busy ? dot.angle : 0 });
    },
    update(w) {
      w.dots.move();
      w.dots.wrap(FIELD.width, FIELD.height);
      if (busy) for (const dot of w.dots) dot.angle += SPIN;
    },
    view: (w, draw) => draw.sprites(w.dots, busy ? { tint: TINT, sortBy: 'y' } : {}),
  });
  const sim = createSim(game);
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), FIELD));
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })!;
  const renderer = createRenderer(gl);
  return {
    gl,
    frame(): void {
      sim.step();
      renderer.draw(sim.scene());
    },
  };
}

export const plain = measures((sprites) => entrant(sprites, false));
export const busy = measures((sprites) => entrant(sprites, true));
