import { capsule, createRandom, createSim, defineGame, polygon, turnedBox } from '@tickwork/core';

// A naive model: a shape is a list of corners and a radius, and every question is asked of every corner and edge.

const WEDGE = [12, 0, -4, -9, -8, -2, -6, 7];
const OFFSET = { x: 7, y: -3 };
const SHAPES = {
  box: 'box',
  circle: 'circle',
  turned: turnedBox({ offset: OFFSET }),
  capsule: capsule({ offset: OFFSET }),
  wedge: polygon(WEDGE, { offset: OFFSET }),
} as const;

export const KINDS = Object.keys(SHAPES);
export const PAIRS = KINDS.flatMap((first) => KINDS.map((second) => [first, second]));

const groupOf = (shape, swept) => ({ shape, swept, width: 20, height: 10, fields: { mass: 1 } });

/** Each kind is a group, and is again as a swept one with `Shot` after its name. */
export const shapes = defineGame({
  id: 'shapes',
  width: 100,
  height: 100,
  groups: Object.fromEntries(
    KINDS.flatMap((kind) => [
      [kind, groupOf(SHAPES[kind], false)],
      [`${kind}Shot`, groupOf(SHAPES[kind], true)],
    ]),
  ),
  unions: { all: KINDS },
});

export function withShapes(seed, body) {
  const random = createRandom(String(seed));
  const pose = (spread) => ({
    x: random.range(0, spread),
    y: random.range(0, spread),
    width: random.pick([10, random.range(1, 30)]),
    height: random.pick([10, random.range(1, 30)]),
    angle: random.pick([0, Math.PI / 2, 0.3, random.range(-7, 7), random.range(-7, 7)]),
    scale: random.pick([1, 1, 2, -1]),
  });
  createSim(shapes).arrange((w) => body(w, pose, random));
}

export const dot = (x, y) => ({ corners: [[x, y]], radius: 0 });
export const moved = ({ corners, radius }, dx, dy) => ({
  corners: corners.map(([x, y]) => [x + dx, y + dy]),
  radius,
});
export const boxOf = (x, y) => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
];

export function modelOf({ group, x, y, width, height, angle, scale }) {
  const kind = group.replace('Shot', '');
  if (kind === 'circle') return { ...dot(x, y), radius: width / 2 };
  if (kind === 'box') return moved({ corners: boxOf(width / 2, height / 2), radius: 0 }, x, y);
  const radius = kind === 'capsule' ? Math.min(width, height) / 2 : 0;
  const upright =
    kind === 'wedge'
      ? [0, 2, 4, 6].map((at) => [(WEDGE[at] * width) / 20, (WEDGE[at + 1] * height) / 10])
      : boxOf(width / 2 - radius, height / 2 - radius);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = upright
    .map(([u, v]) => [(u + OFFSET.x) * Math.sign(scale), v + OFFSET.y])
    .map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]);
  return { corners, radius };
}

/** How far the first shape must move along a direction of length 1 to be clear of the second. */
export function depthAlong(first, second, x, y) {
  let [low, high] = [Infinity, -Infinity];
  for (const corner of first.corners) low = Math.min(low, corner[0] * x + corner[1] * y);
  for (const corner of second.corners) high = Math.max(high, corner[0] * x + corner[1] * y);
  return high - low + first.radius + second.radius;
}

/** The least depth over every direction that can matter: between any two corners, and square to that. */
export function depthOf(first, second) {
  const corners = [...first.corners, ...second.corners];
  let least = Infinity;
  for (const from of corners) {
    for (const to of corners) {
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      if (length === 0) continue;
      const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
      least = Math.min(least, depthAlong(first, second, x, y), depthAlong(first, second, -y, x));
    }
  }
  return least;
}

/** When a move first overlaps a shape, or Infinity. Depth is concave in time, so each step to its tangent's zero is safe. */
export function timeOf(first, second, dx, dy) {
  const depthAt = (time) => depthOf(moved(first, dx * time, dy * time), second);
  for (let time = 0; time < 1;) {
    const depth = depthAt(time);
    if (depth > -1e-9) return time;
    const slope = (depth - depthAt(time - 1e-6)) / 1e-6;
    if (slope < 1e-5) break;
    time -= depth / slope;
  }
  return Infinity;
}
