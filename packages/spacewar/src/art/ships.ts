import { atan2, cos, createRandom, max, sin, TAU, type Look, type Shape } from '@tickwork/core';
import { ease, sketch } from '@tickwork/kit';
import { MUZZLE } from '../config';
import { sparks } from './effects';
import { hero, hunter, patroller, sentry, type Hull } from './hulls';
import { faded, pulse, shine } from './palette';

const { burst, dot, linear, loop, mirrored, once, polygon, radial, ring, times } = sketch;

type Animation = 'Idle' | 'Moving' | 'Shooting' | 'Destroyed';

function flames({ engines, color }: Hull, length: number, phase: number): Shape[] {
  return engines.flatMap(([x, y, width], index) => {
    const reach = length * (0.75 + pulse(phase * 2 + index * 0.37) * 0.3);
    const tongue = (size: number, ...colors: string[]): Shape =>
      polygon(mirrored([2, width * size, -reach * 0.25 * size, width * 1.25 * size, -reach * size, 0], 'y'), {
        fill: linear([0, 0, -reach * size, 0], ...colors),
        x,
        y,
      });
    return [
      shine(x - reach * 0.2, y, 5 + reach * 0.36, color, 0.65),
      tongue(1, color, faded(color, 170), faded(color, 20)),
      tongue(0.6, '#ffffff', '#ffffff60'),
    ];
  });
}

function muzzleFlash(color: string, phase: number): Shape[] {
  const size = 1 - phase;
  const blaze = mirrored([34, 0, 11, 4, 15, 14, 4, 6, -2, 13, -2, 0], 'y').map((value) => value * size);
  return [
    shine(MUZZLE + 5, 0, 28 * size, color),
    polygon(blaze, { fill: radial([3, 0, 26 * size], '#ffffff', '#ffffff', color), x: MUZZLE }),
    ring(3 + phase * 4, color, 2, { x: MUZZLE + 6 + phase * 20, radiusY: 8 + phase * 12, opacity: size }),
  ];
}

/** The hull's own parts, flung apart. */
function debris(hull: Hull, phase: number): Shape[] {
  const random = createRandom(`debris ${hull.color}`);
  return hull.parts({ phase: 0, sweep: 0, recoil: 0 }).map((part) => {
    const { x = 0, y = 0, opacity = 1 } = part;
    const [cornerX, cornerY] = part.type === 'path' ? part.points.slice(2) : [0, 0];
    const away = atan2(y + cornerY, x + cornerX) + random.range(-0.9, 0.9);
    const flown = random.range(22, 62) * ease.outCubic(phase);
    const angle = random.range(-3, 3) * phase;
    return {
      ...part,
      x: x + cos(away) * flown,
      y: y + sin(away) * flown,
      angle,
      opacity: opacity * (1 - phase * phase),
    };
  });
}

function fireball(phase: number): Shape[] {
  const random = createRandom('fireball');
  return times(9, (index) => {
    const age = phase * 1.5 - index * 0.03;
    const direction = (TAU * index) / 4.3;
    const away = random.range(8, 34) * ease.outCubic(phase);
    const radius = random.range(16, 27) * (0.45 + ease.outCubic(max(0, age)) * 0.7);
    const heat =
      age < 0.3
        ? ['#ffffff', '#ffe98a', '#ff9a3d']
        : age < 0.6
          ? ['#ffe07a', '#ff8a30', '#d8322f']
          : ['#e8602c', '#7d2438', '#3a2038'];
    const fill = radial([0, 0, radius], ...heat, faded(heat[2], 0));
    return dot(cos(direction) * away, sin(direction) * away, radius, {
      fill: fill,
      opacity: age < 0 ? 0 : max(0, 1 - age * age * 0.8),
    });
  });
}

function animations<Name extends string>(name: Name, hull: Hull): Record<`${Name}${Animation}`, Look> {
  const { color } = hull;
  const aura = shine(0, 0, 34, color, 0.22);
  const looks = {
    [`${name}Idle`]: loop(72, 10, 7, (phase) => [
      aura,
      ...flames(hull, 6, phase),
      ...hull.parts({ phase, sweep: 0, recoil: 0 }),
    ]),
    [`${name}Moving`]: loop(120, 8, 3, (phase) => [
      aura,
      ...flames(hull, 34, phase),
      ...hull.parts({ phase, sweep: 1, recoil: 0 }),
    ]),
    [`${name}Shooting`]: once(132, 6, 3, (phase) => [
      aura,
      ...flames(hull, 10, phase),
      ...hull.parts({ phase, sweep: 0, recoil: 1 - phase }),
      ...muzzleFlash(color, phase),
    ]),
    [`${name}Destroyed`]: burst(220, 16, 4, (phase) => [
      shine(0, 0, 60 + phase * 45, '#ffb060', (1 - phase) * (1 - phase)),
      ring(18 + ease.outCubic(phase) * 86, color, 5 * (1 - phase), { opacity: (1 - phase) * (1 - phase) }),
      ...debris(hull, phase),
      ...fireball(phase),
      ...sparks(22, 100, '#ffe9a8', phase),
    ]),
  };
  return looks as Record<`${Name}${Animation}`, Look>;
}

export const ships = {
  ...animations('hero', hero),
  heroWreck: loop(130, 10, 4, (phase) => [
    shine(0, 0, 46 + pulse(phase) * 6, '#ff5a30', 0.55),
    ...debris(hero, 0.07),
    shine(-3, 0, 30, '#1a0610', 0.9),
    shine(-5, 3, 13 + pulse(phase * 2) * 4, '#ffa040'),
    ...sparks(7, 52, '#ffcf80', phase),
  ]),
  ...animations('hunter', hunter),
  ...animations('patroller', patroller),
  ...animations('sentry', sentry),
};
