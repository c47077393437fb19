import { min } from '@tickwork/core';
import { palette, PRESENT_COLORS, SEAT_COLORS } from '../art/palette';
import { SEATS } from '../config';
import { HEIGHT } from '../field';
import { shipOf } from '../player';
import { boostsOf } from '../presents';
import type { ShooterDraw, ShooterView } from '../schema';

/** What a seat is called on this screen. */
export function nameOf(draw: ShooterDraw, seat: number): string {
  return seat === draw.seat ? 'You' : `P${seat + 1}`;
}

/** A ring and a name in each seat's colour, since ships of one type look alike. One's own ring stands out. */
export function drawShipTags(w: ShooterView, draw: ShooterDraw): void {
  for (const { id, seat, x, y } of w.player) {
    const color = SEAT_COLORS[seat];
    const opacity = draw.seat === null || draw.seat === seat ? 1 : 0.55;
    const lineWidth = draw.seat === seat ? 3 : 1.5;
    const size = draw.legible(13);
    draw.circle(x, y, 29, { stroke: color, lineWidth, opacity, follow: id });
    // Near the floor there is no room below.
    const side = y > HEIGHT - 52 ? -1 : 1;
    draw.text(nameOf(draw, seat), x, y + side * (32 + size / 2), {
      size,
      bold: true,
      fill: color,
      follow: id,
    });
  }
}

/** Along the bottom of the interface, each player's name with their two boosts, or that they have no ship. */
export function drawTeamBoosts(w: ShooterView, draw: ShooterDraw, width: number, height: number): void {
  const beside = draw.compact === 'landscape';
  const pitch = min(120, (width - 16) / SEATS);
  w.players.forEach(({ seat }, place) => {
    const left = beside ? 16 : width / 2 + (place - w.players.length / 2) * pitch + 4;
    const y = height - 14 - (beside ? 22 * (w.players.length - 1 - place) : 0);
    const style = { size: 12, bold: true, align: 'left' } as const;
    draw.text(nameOf(draw, seat), left, y, { ...style, fill: SEAT_COLORS[seat] });
    const ship = shipOf(w, seat);
    if (!ship) return draw.text('no ship', left + 30, y, { ...style, fill: palette.muted });
    boostsOf(w.config, ship).forEach(({ present, value }, row) => {
      const bar = { x: left + 50, y: y - 4 + 7 * row, width: 40, height: 4, radius: 2 };
      draw.bar({ ...bar, value, fill: PRESENT_COLORS[present], track: `${palette.edge}a0` });
    });
  });
}
