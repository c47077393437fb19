import { cos, min, TAU, type Draw, type Look, type ReadonlyGroup } from 'tickwork';

const SCREEN = 640;
const DIVE_TICKS = 1800;
const NEAREST_ZOOM = 0.8;

/** A point of light, `size` across, that fades through these colours from its middle outward. */
function light(size: number, ...colors: string[]): Look {
  const radius = size / 2;
  const stops = colors.map((color, index) => [index / (colors.length - 1), color] as const);
  return {
    width: size,
    height: size,
    frames: [[{ type: 'circle', radius, fill: { radial: [0, 0, radius], stops } }]],
  };
}

export const art = {
  enemy: light(72, '#fff7ed', '#fb7185c0', '#db277748', '#a21caf20', '#7e22ce00'),
  bullet: light(13, '#f0fdff', '#38bdf8a0', '#2563eb00'),
};

/** The camera dives from the whole field to where single bullets can be followed, and climbs back. */
export function drawField(draw: Draw, sprites: ReadonlyGroup<unknown>, side: number, tick: number): void {
  const depth = (1 - cos((TAU * tick) / DIVE_TICKS)) / 2;
  const [widest, nearest] = [side, min(side, SCREEN / NEAREST_ZOOM)];
  const middle = SCREEN / 2;
  draw.background('#0c1038');
  draw.camera(
    side / 2,
    side / 2,
    SCREEN / (nearest + (widest - nearest) * (1 - depth) * (1 - depth) * (1 - depth)),
  );
  draw.sprites(sprites);
  draw.layer(0);
  const stops = [
    [0.4, '#03041400'],
    [0.75, '#03041480'],
    [1, '#030414f0'],
  ] as const;
  draw.rect(middle, middle, SCREEN, SCREEN, { fill: { radial: [0, 0, 1.4 * middle], stops } });
}
