import { cos, sin, type Rules } from '@tickwork/core';
import { flashScreen, flashSprite, floatingText, playLook, shakeScreen } from '@tickwork/kit';
import { palette } from './art/palette';
import type { SpacewarSchema } from './schema';
import { alarm } from './view/hud';

const GAIN = { size: 26, ticks: 70, outline: palette.ink };

export const effects: Rules<SpacewarSchema>['effects'] = {
  shotSpent: (shot) => playLook(shot.blocked ? 'rockHit' : 'fizzle', shot, { angle: shot.angle }),
  shipStruck: ({ id, from }) => [
    flashSprite(id),
    playLook('shipHit', id, { angle: from, offset: { x: cos(from) * 14, y: sin(from) * 14 } }),
  ],
  wrecked: (wreck) => [
    playLook(`${wreck.behaviour}Destroyed`, wreck, { angle: wreck.angle }),
    floatingText(`+${wreck.points}`, wreck, { ...GAIN, color: palette.text }),
    shakeScreen(12, { ticks: 24 }),
  ],
  gained: (gain) => [
    playLook(`${gain.kind}Taken`, gain),
    floatingText(`+${gain.amount}`, gain, { ...GAIN, color: palette[gain.kind] }),
  ],
  heroFired: () => shakeScreen(6, { ticks: 12 }),
  heroHit: ({ health }) => [
    shakeScreen(11, { ticks: health > 0 ? 16 : 60 }),
    flashScreen(palette.danger, { opacity: 0.25 }),
    alarm('Health'),
  ],
  refused: ({ reason }) => [reason === 'reloading' && alarm('Reload'), reason === 'empty' && alarm('Ammo')],
  levelStarted: () => flashScreen(palette.ink, { opacity: 1, ticks: 20 }),
  victory: () => flashScreen(palette.text, { opacity: 1, ticks: 24 }),
  defeat: () => flashScreen(palette.ink, { opacity: 1, ticks: 24 }),
};
