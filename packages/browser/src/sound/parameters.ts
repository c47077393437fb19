import type { SynthSound } from '@tickwork/core';

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };
/** One unit of ZzFX's slide, in hertz a second. */
const SLIDE_UNIT = 500;

/** A sound as ZzFX's parameters, in their order. */
export function zzfxParameters(sound: SynthSound): number[] {
  const { wave = 'sine', pitch, glideTo = pitch, jump, volume = 0.5 } = sound;
  const { attack = 0, sustain = 0, release = 0.1 } = sound;
  const slide = (glideTo - pitch) / (attack + sustain + release || 1) / SLIDE_UNIT;
  const [randomness, shapeCurve, deltaSlide] = [0, 1, 0];
  const envelope = [attack, sustain, release];
  const pitchJump = [jump?.by ?? 0, jump?.after ?? 0];
  return [volume, randomness, pitch, ...envelope, SHAPES[wave], shapeCurve, slide, deltaSlide, ...pitchJump];
}
