import type { Rules } from '@tickwork/core';
import type { ShooterSchema } from './schema';

/** What a host plays for each event. Shots are quiet, since there are ten a second. */
export const sounds: Rules<ShooterSchema>['sounds'] = {
  levelStarted: {
    wave: 'triangle',
    pitch: 220,
    glideTo: 660,
    attack: 0.05,
    sustain: 0.2,
    release: 0.25,
    volume: 0.3,
  },
  playerShot: { wave: 'triangle', pitch: 1100, glideTo: 520, release: 0.05, volume: 0.07 },
  enemyShot: { pitch: 260, glideTo: 150, release: 0.08, volume: 0.06 },
  enemyDived: {
    wave: 'saw',
    pitch: 880,
    glideTo: 220,
    attack: 0.05,
    sustain: 0.2,
    release: 0.3,
    volume: 0.1,
  },
  enemyKilled: { wave: 'noise', pitch: 420, glideTo: 90, release: 0.2, volume: 0.3 },
  presentCaught: {
    wave: 'square',
    pitch: 784,
    jump: { by: 392, after: 0.06 },
    sustain: 0.1,
    release: 0.15,
    volume: 0.18,
  },
  shipLost: { wave: 'noise', pitch: 220, glideTo: 50, sustain: 0.1, release: 0.4, volume: 0.4 },
  playerKilled: { wave: 'noise', pitch: 180, glideTo: 30, sustain: 0.2, release: 0.8, volume: 0.55 },
  levelCleared: {
    wave: 'triangle',
    pitch: 523,
    jump: { by: 261, after: 0.14 },
    sustain: 0.35,
    release: 0.5,
    volume: 0.4,
  },
  menuMoved: { wave: 'triangle', pitch: 660, release: 0.05, volume: 0.2 },
  refused: { wave: 'square', pitch: 110, sustain: 0.08, volume: 0.2 },
};
