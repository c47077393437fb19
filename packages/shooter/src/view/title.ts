import { sin } from '@tickwork/core';
import { LOOKS } from '../art';
import { ENEMY_COLORS, palette, PRESENT_COLORS } from '../art/palette';
import { ENEMY_TYPES } from '../config';
import { describePresents } from '../presents';
import type { ShooterView, ShooterDraw } from '../schema';
import { CENTRE, inHalf } from './theme';

/** Where all that is below the enemies goes, the menu too. */
export function inLowerHalf(draw: ShooterDraw): void {
  inHalf(draw, 'right', 268, 636);
}

/** The name, the enemies with what they are worth, the presents with what they do, and how to play. */
export function drawTitle({ config, time, players }: ShooterView, draw: ShooterDraw): void {
  inHalf(draw, 'left', 0, 272);
  draw.picture('logo', CENTRE, 88);
  const { bestTotal } = draw.profile;
  if (bestTotal > 0)
    draw.text(`Best run ${bestTotal}`, CENTRE, 20, {
      size: draw.legible(15),
      bold: true,
      fill: palette.gold,
    });
  ENEMY_TYPES.forEach((name, type) => {
    const x = CENTRE + (type - 1) * 122;
    draw.picture(LOOKS.enemy[type], x, 196 + 4 * sin(time / 30 + type * 2), { scale: 1.5 });
    draw.text(`${config.enemies[name].points} points`, x, 248, {
      size: draw.legible(15),
      bold: true,
      fill: ENEMY_COLORS[type],
    });
  });

  inLowerHalf(draw);
  const size = draw.legible(13);
  draw.rect(CENTRE, 347, 468, 142, { radius: 14, fill: `${palette.panel}e0` });
  draw.text('Enemies drop presents. Fly into one to take it.', CENTRE, 296, {
    size: draw.legible(16),
    fill: palette.white,
  });
  describePresents(config).forEach(({ name, gives }, present) => {
    const x = CENTRE + (present - 2) * 92;
    draw.picture(LOOKS.present[present], x, 334);
    draw.text(name, x, 368, { size, bold: true, fill: PRESENT_COLORS[present], maxWidth: 88 });
    gives.forEach((line, row) =>
      draw.text(line, x, 388 + row * 17, { size, fill: palette.muted, maxWidth: 88 }),
    );
  });

  const keys = `${draw.keyName('across')} ${draw.keyName('down')}`.trim();
  const steering =
    players.length > 1 && draw.seat === null
      ? 'Each ship has its own keys or gamepad.'
      : `Steer with ${keys && `${keys}, `}a mouse or a finger.`;
  draw.text(steering, CENTRE, 572, {
    size: draw.legible(16),
    fill: palette.white,
  });
  const rule =
    players.length > 1
      ? `${players.length} ships. Keep one alive to clear a level.`
      : 'The ship fires by itself. One hit destroys it.';
  draw.text(rule, CENTRE, 595, {
    size: draw.legible(16),
    fill: palette.white,
  });
}
