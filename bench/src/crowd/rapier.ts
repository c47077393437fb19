import { paceAt, SPEED, WIDTH, type Crowd, type Start } from './rules';

/** The deterministic build, with one solver iteration, and no friction or turning to pay for. */
export async function rapierCrowd(starts: readonly Start[]): Promise<Crowd> {
  const { default: RAPIER } = await import('@dimforge/rapier2d-deterministic-compat');
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  world.lengthUnit = WIDTH;
  const bodies = starts.map(({ x, y }) => {
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations());
    world.createCollider(RAPIER.ColliderDesc.ball(WIDTH / 2).setFriction(0), body);
    return body;
  });
  const speed = SPEED / world.timestep;
  let tick = 0;
  return {
    step(): void {
      const pace = paceAt(++tick);
      bodies.forEach((body, disc) => {
        const { x, y } = body.translation();
        const dx = starts[disc].homeX + pace - x;
        const dy = starts[disc].homeY - y;
        const step = speed / Math.max(Math.sqrt(dx * dx + dy * dy), SPEED);
        body.setLinvel({ x: dx * step, y: dy * step }, true);
      });
      world.step();
    },
    positions: () => bodies.map((body) => body.translation()),
  };
}
