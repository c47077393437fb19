import { clamp, cos, sin, type Effect, type Point, type Rules } from '@tickwork/core';
import { flashScreen, flashSprite, floatingText, particles, playLook, shakeScreen } from '@tickwork/kit';
import { CREAM, GOLD, INK } from '../art/palette';
import { TOWER_COLORS } from '../art/towers';
import { centreOf } from '../cells';
import { SCREEN } from '../layout';
import type { TowerDefenseSchema } from '../schema';
import { PIERCE_LENGTH } from '../tower-effects';
import { DANGER } from './widgets';

const BANNER = { depth: 'hud', ticks: 100, size: 46, rise: 36, color: CREAM, outline: INK };
const CONFETTI = {
  depth: 'confetti',
  ticks: 150,
  count: 120,
  size: 11,
  distance: 700,
  gravity: 0.05,
  color: [GOLD, '#ff8091', '#6ff0c4', '#cfa6ff', '#b9f3ff'],
};

function income(amount: number, at: Point): Effect | false {
  return amount > 0 && floatingText(`+${amount}`, at, { size: 12, color: GOLD, outline: INK });
}

function beam({ x, y }: Point, angle: number): Effect {
  const points = [x, y - 4, x + cos(angle) * PIERCE_LENGTH, y - 4 + sin(angle) * PIERCE_LENGTH];
  return {
    ticks: 12,
    draw(draw, { progress }) {
      const line = { type: 'path', points, open: true } as const;
      draw.shape({ ...line, stroke: TOWER_COLORS.rail[1], lineWidth: 6 * (1 - progress), opacity: 0.7 });
      draw.shape({ ...line, stroke: '#fff', lineWidth: 2 * (1 - progress) });
    },
  };
}

export const effects: Rules<TowerDefenseSchema>['effects'] = {
  built: (cell) => playLook('puff', centreOf(cell)),
  upgraded: (cell) => playLook('cheer', centreOf(cell)),
  sold: (sale) => [playLook('puff', centreOf(sale)), income(sale.refund, centreOf(sale))],
  waveStarted: ({ wave, total, bonus, at }, config) => [
    income(bonus, at),
    config.interface &&
      floatingText(wave === total ? 'Last wave!' : `Wave ${wave}`, { x: SCREEN.width / 2, y: 186 }, BANNER),
  ],
  shotLanded: ({ at, angle, splash, slow, pierce }) => [
    splash + slow > 0 && playLook(slow > 0 ? 'flurry' : 'blast', at, { scale: clamp(splash, 12, 160) / 33 }),
    pierce > 0 && beam(at, angle),
  ],
  enemyHurt: ({ id }) => [flashSprite(id, { ticks: 3 }), playLook('spark', id, { offset: { x: 0, y: -4 } })],
  enemyKilled: ({ at, size, reward }) => [playLook('puff', at, { scale: size / 22 }), income(reward, at)],
  enemyLeaked: ({ at, lives }) => [
    playLook('blast', at, { scale: 0.7 }),
    floatingText(`−${lives}`, at, { color: DANGER, outline: INK }),
    shakeScreen(4),
    flashScreen('#ff2d55', { opacity: 0.16 }),
  ],
  won: (_, config) => config.interface && particles({ x: SCREEN.width / 2, y: 300 }, CONFETTI),
};
