import { sketch, type Drawing } from '@tickwork/kit';
import { BLUSH, INK, inked, ROSE, SKY, WHITE } from './palette';
import { heart } from './things';

const { blob, curve, dot, line, oval, pair, place } = sketch;

/** What a pet can be seen doing or feeling. `fret` is asleep and sad. */
export const POSES = ['happy', 'blink', 'sad', 'eat', 'relish', 'play', 'wash', 'sleep', 'fret'] as const;
export type Pose = (typeof POSES)[number];

const WORRIED_BROW = curve([-7, -17, -1, -11, 10, -10], INK, 3);

function eye(pose: Pose, frame: number): Drawing {
  switch (pose) {
    case 'happy':
    case 'eat':
      return [oval(0, 0, 7, 9, INK), dot(-2, -3.5, 2.8, WHITE), dot(2.4, 3.6, 1.3, WHITE)];
    case 'sad':
      return [oval(0, 1, 7.5, 8.5, INK), oval(0, 7, 7, 3, SKY), dot(-2, -2, 3, WHITE), WORRIED_BROW];
    case 'fret':
      return [eye('sleep', frame), WORRIED_BROW];
    case 'relish':
      return place(heart(inked(ROSE, 2.5)), { scale: frame % 2 ? 0.8 : 0.95 });
    case 'play':
      return curve([-8, 3, 0, -11, 8, 3], INK, 4);
    case 'wash':
      return line([7, -6, -6, 0, 7, 6], INK, 3.8);
    default:
      return curve([-8, 0, 0, 9, 8, 0], INK, 3.6);
  }
}

function mouth(pose: Pose, frame: number): Drawing {
  const smile = [curve([0, 0, 4, 8, 10, 1], INK, 2.8), curve([0, 0, -4, 8, -10, 1], INK, 2.8)];
  const laugh = [
    blob([-10, 0, -10, 0, 0, 2, 10, 0, 10, 0, 8, 16, -8, 16], inked('#93405c', 2.8)),
    oval(0, 11.5, 4.6, 3, BLUSH),
  ];
  switch (pose) {
    case 'sad':
    case 'fret':
      return curve([-8, 9, 0, -1, 8, 9], INK, 3);
    case 'eat':
    case 'relish':
      return frame % 2 ? laugh : smile;
    case 'play':
    case 'wash':
      return laugh;
    case 'sleep':
      return oval(0, 6, 3.2, frame < 2 ? 3 : 4.4, inked('#93405c', 2));
    default:
      return smile;
  }
}

/** A face about the middle of a head, with each eye `eyeX` from it. */
export function face(pose: Pose, frame: number, eyeX: number): Drawing {
  const tear = blob([0, -7, 0, -7, 6, 3, 0, 8, -6, 3], inked('#bfeaff', 1.6));
  return [
    pair(oval(eyeX + 12, 19, 9, 5.5, { fill: BLUSH, opacity: pose === 'sad' ? 0.35 : 0.8 })),
    pair(eye(pose, frame), { x: eyeX, y: 4 }),
    place(mouth(pose, frame), { y: 17 }),
    (pose === 'sad' || pose === 'fret') && place(tear, { x: eyeX + 5, y: 20 + 5 * frame }),
  ];
}

/** Spectacles and white brows. */
export function oldAge(eyeX: number): Drawing {
  return [
    pair([
      dot(eyeX, 4, 15, { fill: '#ffffff14', stroke: '#a9743c', lineWidth: 2.8 }),
      blob([eyeX - 11, -22, eyeX + 4, -28, eyeX + 19, -13, eyeX + 19, -13, eyeX - 9, -14], inked(WHITE, 2)),
    ]),
    curve([15 - eyeX, 2, 0, -4, eyeX - 15, 2], '#a9743c', 2.8),
  ];
}
