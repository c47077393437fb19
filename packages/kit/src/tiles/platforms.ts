import { abs, clamp, max, min, type MovingBody } from '@tickwork/core';
import { SKIN } from './body';
import { moveAcross, moveVertically } from './slopes';
import type { TileMap } from './tile-map';

/** A rectangle that has already moved by its velocity in this tick; any sprite is one. */
export type Platform = Readonly<MovingBody>;

/** On one axis, whether a box was blocked on its lesser side, and on its greater. */
export type Blocked = readonly [before: boolean, after: boolean];

/** On one axis, the least and the most that platforms let a box move by. */
interface Clearance {
  readonly least: number;
  readonly most: number;
}

/**
 * One move of a box among platforms. Like the box, they are taken to move across and then down. Each axis compares
 * the side of a platform that the box was on with where that platform is now, so no speed takes one through the other.
 */
export class PlatformMove {
  private readonly startX: number;
  private readonly startY: number;
  private readonly skin: number;
  private readonly carrier: Platform | undefined;

  constructor(
    private readonly map: TileMap,
    private readonly box: MovingBody,
    private readonly solids: readonly Platform[],
    private readonly ledges: readonly Platform[],
    private readonly drop: boolean,
  ) {
    this.startX = box.x;
    this.startY = box.y;
    this.skin = 4 * SKIN * map.cellSize;
    this.carrier = solids.find(this.carries, this) ?? ledges.find(this.carries, this);
  }

  across(): Blocked {
    const { map, box } = this;
    const target = box.x + box.vx + (this.carrier?.vx ?? 0);
    const leastY = this.leastYOnTheWayTo(target);
    for (;;) {
      const { x, y } = box;
      const clearance = this.clearanceAcross();
      const wanted = target - x;
      const move = clamp(wanted, clearance.least, clearance.most);
      const stopped = moveAcross(map, box, move, !this.drop, leastY);
      // A slope may have brought it level with the top of the platform that was in its way.
      if (!stopped && move !== wanted && box.y < y) continue;
      return this.sidesOf(clearance, wanted, stopped ? move : 0, box.x - x);
    }
  }

  down(): Blocked {
    const { map, box, carrier, drop } = this;
    const { y } = box;
    const sinking = carrier && this.isInLine(carrier.x, carrier.width) ? max(carrier.vy, 0) : 0;
    const wanted = box.vy + sinking;
    // Or else the ledge would sink past it, and catch it again.
    if (drop && carrier && this.ledges.includes(carrier)) box.vy = wanted;
    const clearance = this.clearanceDown();
    const most = drop ? clearance.most : min(clearance.most, this.clearanceAboveLedges());
    const move = max(min(wanted, most), min(clearance.least, clearance.most));
    const stopped = moveVertically(map, box, move, !drop);
    const [up, down] = this.sidesOf(clearance, wanted, stopped ? move : 0, box.y - y);
    // A ledge does not crush: it rises on through a box that has met a ceiling.
    return [up, down || (!up && wanted > most)];
  }

  /** `stoppedMove` is the move that the map stopped, or 0. */
  private sidesOf({ least, most }: Clearance, wanted: number, stoppedMove: number, moved: number): Blocked {
    const isSqueezed = least > most + this.skin || moved < least - this.skin || moved > most + this.skin;
    if (isSqueezed) return [true, true];
    if (stoppedMove !== 0) return [stoppedMove < 0, stoppedMove > 0];
    return [wanted < least, wanted > most];
  }

  private carries({ x, y, vx, vy, width, height }: Platform): boolean {
    const { box } = this;
    const gap = y - vy - height / 2 - (box.y + box.height / 2);
    return box.vy >= 0 && abs(gap) <= this.skin && this.isInLine(x - vx, width);
  }

  /** Whether the box is over, under or in something with this centre and width. */
  private isInLine(x: number, width: number): boolean {
    return abs(x - this.box.x) < (width + this.box.width) / 2 - this.skin;
  }

  private clearanceAcross(): Clearance {
    const { box, skin } = this;
    let least = -Infinity;
    let most = Infinity;
    for (const { x, y, vx, vy, width, height } of this.solids) {
      if (abs(y - vy - box.y) >= (height + box.height) / 2 - skin) continue;
      const reach = (width + box.width) / 2;
      const before = x - vx - this.startX;
      if (before >= reach - skin) most = min(most, x - reach - box.x);
      else if (before <= skin - reach) least = max(least, x + reach - box.x);
    }
    return { least, most };
  }

  /** How high a slope may lift the box before its head meets a platform. */
  private leastYOnTheWayTo(target: number): number {
    const { box, skin } = this;
    let leastY = -Infinity;
    for (const { x, y, vy, width, height } of this.solids) {
      const reach = (width + box.width) / 2 - skin;
      const beneath = y - vy + (height + box.height) / 2;
      if (beneath <= box.y + skin && x > min(box.x, target) - reach && x < max(box.x, target) + reach)
        leastY = max(leastY, beneath);
    }
    return leastY;
  }

  private clearanceDown(): Clearance {
    const { box } = this;
    let least = -Infinity;
    let most = Infinity;
    for (const { x, y, vy, width, height } of this.solids) {
      if (!this.isInLine(x, width)) continue;
      const reach = (height + box.height) / 2;
      // By the centre and not the edge, so that a box which was placed partly in a platform comes out of it.
      if (min(this.startY, box.y) <= y - vy) most = min(most, y - reach - box.y);
      else least = max(least, y + reach - box.y);
    }
    return { least, most };
  }

  private clearanceAboveLedges(): number {
    const { box } = this;
    let most = Infinity;
    for (const { x, y, vy, width, height } of this.ledges) {
      const reach = (height + box.height) / 2;
      if (this.isInLine(x, width) && min(this.startY, box.y) <= y - vy - reach + this.skin)
        most = min(most, y - reach - box.y);
    }
    return most;
  }
}
