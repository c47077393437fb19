import { createSim, defineGame, disc, type Sim } from 'tickwork';
import { createRenderer } from 'tickwork/render-canvas';
import type { Job, Workload } from '../job';
import { forEachGame, midGame } from '../workloads/shipped';
import { flush, scatter, screen, SCREEN, spriteImage } from './stage';

/** On whole pixels, as the renderer snaps upright sprites, since a canvas copies those faster. */
export function bare(sprites: number): Job {
  const places = scatter(sprites).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const [context, image] = [screen(), spriteImage()];
  return {
    run(): void {
      context.fillRect(0, 0, SCREEN.width, SCREEN.height);
      for (const { x, y } of places) context.drawImage(image, x - 8, y - 8);
      flush(context);
    },
  };
}

function frameOf(sim: Pick<Sim, 'scene'>): Job {
  const context = screen();
  const renderer = createRenderer(context);
  return {
    run(): void {
      renderer.draw(sim.scene());
      flush(context);
    },
  };
}

function dots(turned: boolean): Workload {
  return (sprites) => {
    const game = defineGame({
      id: 'dots',
      ...SCREEN,
      art: { dot: disc('#7dd3fc') },
      groups: { dots: { look: 'dot', width: 16 } },
      start(w) {
        for (const place of scatter(sprites)) w.dots.spawn({ ...place, angle: turned ? place.x : 0 });
      },
      view: (w, draw) => draw.sprites(w.dots),
    });
    return frameOf(createSim(game));
  };
}

export const upright = dots(false);
export const rotated = dots(true);

export const text: Workload = (lines) => {
  const places = scatter(lines);
  const game = defineGame({
    id: 'text',
    ...SCREEN,
    view: (_, draw) => places.forEach(({ x, y }, line) => draw.text(`Line ${line}`, x, y)),
  });
  return frameOf(createSim(game));
};

export const game = forEachGame((shipped) => () => frameOf(midGame(shipped)));
