import { Container, Particle, ParticleContainer, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { wrapped } from '../swarm/rules';
import { blockImage, drifters, FIELD, measures, SPIN, TINT, type Entrant } from './frames';

/** Moves `sprites` as the drifters would, calls `each` for every one, and draws the stage. */
async function entrant<Drawn extends { x: number; y: number }>(
  stage: Container,
  sprites: readonly Drawn[],
  each?: (sprite: Drawn) => void,
): Promise<Entrant> {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...FIELD, antialias: false });
  document.body.append(renderer.canvas);
  const start = drifters(sprites.length);
  const [vx, vy] = [Float64Array.from(start, ({ vx }) => vx), Float64Array.from(start, ({ vy }) => vy)];
  return {
    gl: renderer.gl,
    frame(): void {
      for (let index = 0; index < sprites.length; index++) {
        const sprite = sprites[index];
        sprite.x = wrapped(sprite.x + vx[index], FIELD.width);
        sprite.y = wrapped(sprite.y + vy[index], FIELD.height);
        each?.(sprite);
      }
      renderer.render(stage);
    },
  };
}

function spriteEntrant(count: number, busy: boolean): Promise<Entrant> {
  const texture = Texture.from(blockImage());
  const stage = new Container({ sortableChildren: busy });
  const sprites = drifters(count).map(({ x, y, angle }) =>
    stage.addChild(new Sprite({ texture, x, y, anchor: 0.5, ...(busy && { tint: TINT, rotation: angle }) })),
  );
  const turnAndSort = (sprite: Sprite): void => {
    sprite.rotation += SPIN;
    sprite.zIndex = sprite.y;
  };
  return entrant(stage, sprites, busy ? turnAndSort : undefined);
}

export const sprites = measures((count) => spriteEntrant(count, false));
export const busy = measures((count) => spriteEntrant(count, true));

/** Only positions are sent each frame, which is the container's default. */
export const particles = measures((count) => {
  const texture = Texture.from(blockImage());
  const all = drifters(count).map(({ x, y }) => new Particle({ texture, x, y, anchorX: 0.5, anchorY: 0.5 }));
  const container = new ParticleContainer({ texture });
  for (const particle of all) container.addParticle(particle);
  return entrant(container, all);
});
