import type { Look } from '@tickwork/core';
import { sketch, type Drawing } from '@tickwork/kit';
import { palette } from './palette';

const { line, linear, still } = sketch;

/** Each letter is strokes on a grid of 6 by 8, with a digit for each x and y in turn. */
const LETTERS: Record<string, string> = {
  A: '080220406268 0565',
  C: '601001071868',
  D: '00406266480800',
  E: '60000868 0444',
  F: '600008 0444',
  I: '1050 3038 1858',
  O: '105061675818070110',
  P: '08005061645505',
  R: '08005061645505 3568',
  S: '60100103145465675808',
  T: '0060 3038',
  V: '0003386360',
  W: '0008356860',
  Y: '0002356260 3538',
};
const UNIT = 9;
const ADVANCE = 8.7;
const SLANT = 0.18;

/** Lettering drawn as lines, so that it looks the same whatever fonts a machine has. */
function lettering(word: string, top: string, bottom: string): Drawing {
  const left = -((word.length - 1) * ADVANCE + 6) / 2;
  const strokes = [...word].flatMap((letter, place) =>
    LETTERS[letter]
      .split(' ')
      .map((stroke) =>
        stroke
          .match(/../g)!
          .flatMap(([x, y]) => [(left + place * ADVANCE + +x - (+y - 4) * SLANT) * UNIT, (+y - 4) * UNIT]),
      ),
  );
  const face = linear([0, -40, 0, 40], '#ffffff', top, bottom);
  return [
    strokes.map((points) => line(points, bottom, 15, { glow: 22, opacity: 0.55 })),
    strokes.map((points) => line(points, palette.ink, 18)),
    strokes.map((points) => line(points, face, 11.5)),
  ];
}

function title(word: string, top: string, bottom: string): Look {
  return still([word.length * ADVANCE * UNIT + 40, 120], () => lettering(word, top, bottom));
}

export const titles = {
  spacewarTitle: title('SPACEWAR', '#9ff0ff', '#2b8cff'),
  victoryTitle: title('VICTORY', '#ffe9a0', '#ffa53d'),
  defeatTitle: title('DEFEAT', '#ff9fab', '#e0264a'),
};
