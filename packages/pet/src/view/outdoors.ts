import { sin, wrap, type Paint } from '@tickwork/core';
import { stageAt } from '../life';
import type { PetView, ReadonlyPet } from '../schema';
import { rising, stream } from './streams';
import { GROUND, HEIGHT, MIDDLE, WIDTH, type PetDraw } from './theme';

function sky({ safeArea }: PetDraw, top: string, bottom: string): Paint {
  return {
    linear: [0, safeArea.top, 0, safeArea.top + 280],
    stops: [
      [0, top],
      [1, bottom],
    ],
  };
}

function drawClouds(draw: PetDraw, time: number, opacity: number): void {
  [
    [40, 150, 1.5],
    [250, 40, 1.1],
    [380, 176, 1],
    [500, 96, 1.8],
  ].forEach(([x, y, scale]) =>
    draw.picture('cloud', wrap(x + time * 0.16 * scale, WIDTH + 140) - 70, y, { scale, opacity }),
  );
}

export function drawMeadow(draw: PetDraw, time: number): void {
  draw.background(sky(draw, '#86cdf3', '#eefaff'));
  drawClouds(draw, time, 0.9);
  draw.picture('meadow', MIDDLE, HEIGHT / 2);
}

/** A grave under a golden sky after a whole life, and at nightfall after one cut short. */
export function drawMemorial(w: PetView, draw: PetDraw, pet: ReadonlyPet): void {
  const { time } = w;
  const wholeLife = pet.death?.cause === 'oldAge';
  draw.background(wholeLife ? sky(draw, '#f59aa8', '#ffe7a6') : sky(draw, '#332c6b', '#d99bb4'));
  drawClouds(draw, time, wholeLife ? 0.5 : 0.12);
  draw.picture(wholeLife ? 'meadow' : 'meadowAtDusk', MIDDLE, HEIGHT / 2);
  stream(time, 10, 110, (progress, opacity, index) =>
    draw.circle(22 + index * 42 + 10 * sin(progress * 7), 340 - ((index * 53) % 150) - 50 * progress, 2.2, {
      fill: '#fff3b8',
      opacity,
    }),
  );
  draw.picture('grave', MIDDLE, GROUND - 46);
  const stage = stageAt(w.config, pet.age);
  if (stage === 'egg') return;
  const y = 236 + 5 * sin(time * 0.08);
  draw.picture(`${pet.species}-${stage}-blink`, MIDDLE, y - 76, { scale: 0.62, opacity: 0.75 });
  draw.picture('halo', MIDDLE, y - { baby: 66, child: 94, adult: 114, elder: 110 }[stage], { scale: 0.9 });
  if (wholeLife) rising(draw, 'sparkle', time, MIDDLE, 290, 6);
}
