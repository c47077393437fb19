import {
  bounceOff,
  capsule,
  contactOf,
  createSim,
  defineGame,
  moveGroup,
  polygon,
  spritesAt,
  tileMap,
  traceRay,
  traceShape,
  turnedBox,
  wallsOf,
} from 'tickwork';

const walls = wallsOf(
  tileMap(['......', '.#..#.', '......', '...#..'], { cellSize: 30, symbols: '.#', solid: '#' }),
);
const body = { width: 12, height: 6, fields: { mass: 1 } };

/** Every shape meets, pushes and traces every other, and all that they find goes into state. */
const scrum = defineGame({
  id: 'scrum',
  width: 180,
  height: 120,
  state: { sum: 0 },
  groups: {
    boxes: body,
    discs: { ...body, shape: 'circle' },
    planks: { ...body, shape: turnedBox({ offset: { x: 3 } }) },
    pills: { ...body, shape: capsule({ offset: { y: 2 } }) },
    darts: { ...body, shape: polygon([7, 0, -4, 4, -4, -4]), swept: true },
  },
  unions: { all: ['boxes', 'discs', 'planks', 'pills', 'darts'] },
  start(w) {
    for (const group of [w.boxes, w.discs, w.planks, w.pills, w.darts])
      for (let made = 0; made < 6; made++)
        group.spawn({ x: 90, y: 60, vx: w.random.range(-3, 3), vy: w.random.range(-3, 3), mass: made + 1 });
    w.boxes.spawn({ x: 70, y: 70, mass: Infinity });
  },
  update(w) {
    for (const each of w.all) each.angle += each.vx / 9;
    moveGroup(walls, w.all, { bounce: 0.9 });
    w.separate(w.discs, { walls });
    w.separate(w.all, { walls });
    w.collide(w.darts, w.all, (dart, other, time) => {
      w.state.sum += time + contactOf(dart, other).point.x + bounceOff(dart, other, { walls });
    });
    const to = { x: w.random.range(0, 180), y: w.random.range(0, 120) };
    const pill = w.pills.first()!;
    for (const hit of [traceRay(pill, to, [w.all, walls]), traceShape(pill, to, [w.all, walls])])
      if (hit) w.state.sum += hit.fraction + hit.normal.x + hit.point.y;
    w.state.sum += spritesAt(w.all, to).length;
  },
});

/** A hash of the bits that shapes, crowds and traces give. */
export function physicsHash(): string {
  const sim = createSim(scrum, { seed: 'physics' });
  sim.skip(120);
  return sim.hash();
}
