import Phaser from 'phaser';
import type { Job } from '../job';
import { Rules, swarmJob, wrapped } from '../swarm/rules';
import { blockImage, drifters, FIELD, measures } from './frames';
import { flush, SCREEN, scatter, spriteImage } from './stage';

/** Boots a game and stops its loop, so that the benchmark drives it. */
function boot(type: number, size = SCREEN): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type,
      ...size,
      antialiasGL: false,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fixedStep: false } },
      scene: {
        create(this: Phaser.Scene): void {
          this.game.loop.sleep();
          resolve(this);
        },
      },
    });
  });
}

/** Arcade physics, with dead bullets reused where they lie. */
export async function tick(sprites: number): Promise<Job> {
  const { physics, add } = await boot(Phaser.HEADLESS);
  const rules = new Rules(sprites);
  // A step of one second makes a velocity the distance of a tick, exactly.
  const place = (body: Phaser.Physics.Arcade.Body): void => {
    body.reset(rules.position(), rules.position());
    body.setVelocity(rules.velocity(), rules.velocity());
  };
  const [enemies, bullets] = [physics.add.group(), physics.add.group()];
  const bodies = Array.from({ length: sprites }, (_, index) => {
    const size = index < rules.enemies ? 16 : 4;
    const zone = add.zone(0, 0, size, size);
    (index < rules.enemies ? enemies : bullets).add(zone);
    const body = zone.body as Phaser.Physics.Arcade.Body;
    place(body);
    return body;
  });
  const { world } = physics;
  return swarmJob(() => {
    for (const body of bodies) {
      body.update(1);
      body.position.set(
        wrapped(body.center.x, rules.side) - body.halfWidth,
        wrapped(body.center.y, rules.side) - body.halfHeight,
      );
      body.updateCenter();
    }
    world.tree.clear();
    world.tree.load(bodies);
    const hit = new Set<Phaser.Physics.Arcade.Body>();
    world.overlap(enemies, bullets, (_, bullet) =>
      hit.add((bullet as Phaser.GameObjects.Zone).body as Phaser.Physics.Arcade.Body),
    );
    hit.forEach(place);
    return hit.size;
  });
}

export async function draw(sprites: number): Promise<Job> {
  const { add, textures, game } = await boot(Phaser.CANVAS);
  textures.addCanvas('sprite', spriteImage());
  for (const { x, y } of scatter(sprites)) add.image(x, y, 'sprite');
  return {
    run(): void {
      game.step(performance.now(), 16);
      flush(game.context as CanvasRenderingContext2D);
    },
  };
}

export const images = measures(async (sprites) => {
  const { add, textures, game } = await boot(Phaser.WEBGL, FIELD);
  textures.addCanvas('block', blockImage());
  const all = drifters(sprites).map(({ x, y, vx, vy }) => ({ image: add.image(x, y, 'block'), vx, vy }));
  return {
    gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl,
    frame(): void {
      for (const { image, vx, vy } of all)
        image.setPosition(wrapped(image.x + vx, FIELD.width), wrapped(image.y + vy, FIELD.height));
      game.step(performance.now(), 16);
    },
  };
});
