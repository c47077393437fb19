import type { Look } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { HATCHED_STAGES, SPECIES, type Species } from '../names';
import { BREEDS, type Breed } from './breeds';
import { face, oldAge, POSES, type Pose } from './faces';
import { CREAM, INK, inked, WHITE, WOOD } from './palette';

const { blob, curve, dot, line, loop, mirrored, oval, pair, place, still } = sketch;

/** A pet's look is a square of this side, with its feet `FEET_Y` below the middle. */
export const PET_SIZE = 260;
export const FEET_Y = 122;

const SWAY = [0, 1, 0, -1];
const ARM_ANGLES: Readonly<Record<Pose, number>> = {
  happy: -0.6,
  blink: -0.6,
  sad: -0.1,
  eat: 0.9,
  relish: -2,
  play: -2.1,
  wash: -1.5,
  sleep: 0.5,
  fret: 0.5,
};

/** By stage: the size of the head, the height of its middle, and the size of the body. */
const BUILDS = [
  { head: 0.82, headY: -43, body: 0 },
  { head: 0.9, headY: -84, body: 0.76 },
  { head: 1, headY: -112, body: 1.08 },
  { head: 0.98, headY: -104, body: 1.04 },
];

function body({ coat, belly, paws }: Breed): Drawing {
  return [
    blob(mirrored([24, -74, 44, -30, 38, -2]), inked(coat)),
    oval(0, -27, 22, 20, belly),
    pair(oval(22, -6, 16, 9, inked(paws))),
  ];
}

function scarf({ scarf: colour }: Breed, sway: number): Drawing {
  return [
    place(blob([-7, 0, 7, 0, 10, 27, 10, 27, -8, 27, -8, 27], inked(colour, 3)), {
      x: 14,
      y: -56,
      angle: -0.2 + sway * 0.08,
    }),
    blob(mirrored([36, -76, 38, -56, 10, -49]), inked(colour, 3)),
  ];
}

const CANE_POINTS = [-62, -2, -62, -44, -62, -58, -48, -58, -48, -46];
const cane = (): Drawing => [curve(CANE_POINTS, INK, 10), curve(CANE_POINTS, WOOD, 4.5)];

function creature(breed: Breed, growth: number, pose: Pose, frame: number): Drawing {
  const build = BUILDS[growth];
  const droop = pose === 'sad' || pose === 'fret' ? 1 : pose === 'sleep' ? 0.6 : 0;
  const sway = SWAY[frame] * (droop ? 0.3 : pose === 'play' || pose === 'relish' ? 2 : 1);
  const bearing = { growth, sway, droop };
  const isElder = growth === 3;
  const head = [breed.head(bearing), face(pose, frame, breed.eyeX), isElder && oldAge(breed.eyeX)];
  const nod = pose === 'eat' ? (frame % 2) * 3 : droop * 4;
  const tilt = pose === 'sleep' || pose === 'fret' ? 0.14 : sway * 0.015;
  const arm = oval(0, 11, 8.5, 15, inked(breed.coat, 3));
  return [
    place(breed.tail(bearing), growth === 0 ? { x: 42, y: -16 } : { x: 30 * build.body, y: -20 }),
    growth > 0 && place(body(breed), { scale: build.body }),
    isElder && (pose === 'happy' || pose === 'blink' || pose === 'sad') && cane(),
    growth > 0 &&
      place(pair(arm, { x: 33, y: -49, angle: ARM_ANGLES[pose] + sway * 0.12 }), { scale: build.body }),
    growth > 1 && place(scarf(breed, sway), { scale: build.body }),
    place(head, { y: build.headY + (growth > 0 ? nod : 0), scale: build.head, angle: tilt }),
    growth === 0 && pair(oval(22, -5, 12, 7.5, inked(breed.paws, 3))),
  ];
}

/** An egg with so many cracks, from 0 to 2, standing on the origin. */
function egg({ accent }: Breed, cracks: number): Drawing {
  const shell = mirrored([22, -122, 50, -66, 50, -18, 22, 1]);
  return [
    blob(shell, CREAM),
    blob([50, -42, 50, -42, 50, -18, 22, 1, -22, 1, -36, -9, -36, -9, 24, -6], '#f3e0c6'),
    [oval(15, -92, 11, 13, accent), dot(-24, -56, 14, accent), dot(22, -38, 12, accent)],
    [dot(-8, -20, 6, accent), dot(33, -66, 5, accent), dot(2, -66, 4, accent)],
    oval(-19, -94, 5, 12, { fill: WHITE, angle: 0.5 }),
    blob(shell, { stroke: INK, lineWidth: 3.5 }),
    cracks > 0 && line([-42, -78, -28, -70, -18, -82, -6, -72], INK, 3),
    cracks > 1 && [
      line([-6, -72, 6, -84, 18, -70, 29, -80, 43, -74], INK, 3),
      line([6, -84, 2, -98], INK, 2.5),
    ],
  ];
}

type PetLook = `${Species}-${(typeof HATCHED_STAGES)[number]}-${Pose}`;
type EggLook = `${Species}-egg-${0 | 1 | 2}`;

export function creatureLooks(): Record<PetLook | EggLook, Look> {
  const looks = {} as Record<PetLook | EggLook, Look>;
  for (const species of SPECIES) {
    const breed = BREEDS[species];
    for (const cracks of [0, 1, 2] as const)
      looks[`${species}-egg-${cracks}`] = still([110, 130], () => place(egg(breed, cracks), { y: 60 }));
    HATCHED_STAGES.forEach((stage, growth) => {
      for (const pose of POSES) {
        const draw = (_: number, frame: number): Drawing =>
          place(creature(breed, growth, pose, frame), { y: FEET_Y });
        looks[`${species}-${stage}-${pose}`] = loop(PET_SIZE, SWAY.length, 4, draw);
      }
    });
  }
  return looks;
}
