import { clamp, type Rules } from '@tickwork/core';
import { flashScreen, flashSprite, floatingText, shakeScreen } from '@tickwork/kit';
import { palette, PRESENT_COLORS } from './art/palette';
import { WIDTH } from './field';
import { describePresents } from './presents';
import type { ShooterSchema } from './schema';

const outline = palette.abyss;

/** What each event shows. Explosions are not here: the rules keep them, as sprites of `animations`. */
export const effects: Rules<ShooterSchema>['effects'] = {
  enemyKilled: ({ x, y, points }) => [
    floatingText(`+${points}`, { x, y: y - 8 }, { color: palette.gold, outline, size: 15 }),
    shakeScreen(1.6, { ticks: 6 }),
  ],
  presentCaught({ present, id, x, y }, config) {
    const { name, gives } = describePresents(config)[present];
    const [color, above] = [PRESENT_COLORS[present], { x: clamp(x, 130, WIDTH - 130), y: y - 42 }];
    return [
      flashSprite(id, { color, ticks: 16 }),
      floatingText(`${name}: ${gives.join(' ')}`, above, { color, outline, ticks: 90, depth: 'hud' }),
    ];
  },
  shipLost: () => shakeScreen(6, { ticks: 16 }),
  playerKilled: () => [shakeScreen(12, { ticks: 30 }), flashScreen(palette.red)],
  levelCleared: () => flashScreen(palette.cyan),
};
