import type { MovingBody } from '@tickwork/core';
import { PlatformMove, type Platform } from './platforms';
import { liftOntoSlope, moveAcross, moveVertically } from './slopes';
import type { TileMap } from './tile-map';

/**
 * Which sides of a box a move pressed against something. `down` is standing on the ground.
 * Opposite sides at once mean that a platform has crushed it.
 */
export interface BlockedSides {
  readonly left: boolean;
  readonly right: boolean;
  readonly up: boolean;
  readonly down: boolean;
}

/** What else a box meets, and how. */
export interface BoxOptions {
  /** The share of its speed that it keeps, reversed, when it is stopped. The default is 0. */
  readonly bounce?: number;
  /** Solid rectangles that carry and push it, such as a group. Move them by their velocities first. */
  readonly platforms?: Iterable<Platform>;
  /** Platforms that hold it only from above. */
  readonly ledges?: Iterable<Platform>;
  /** Whether it falls through ledges in this move: those of the map, and those that move. */
  readonly drop?: boolean;
}

function moveOnMap(map: TileMap, box: MovingBody, drop: boolean): BlockedSides {
  const { vx, vy } = box;
  const wall = moveAcross(map, box, vx, !drop);
  const level = moveVertically(map, box, vy, !drop);
  return { left: wall && vx < 0, right: wall && vx > 0, up: level && vy < 0, down: level && vy > 0 };
}

function moveAmongPlatforms(map: TileMap, box: MovingBody, options: BoxOptions): BlockedSides {
  const { platforms = [], ledges = [], drop = false } = options;
  const others = (all: Iterable<Platform>): Platform[] => [...all].filter((platform) => platform !== box);
  const move = new PlatformMove(map, box, others(platforms), others(ledges), drop);
  const [left, right] = move.across();
  const [up, down] = move.down();
  return { left, right, up, down };
}

/**
 * Moves a box by its velocity, across and then down, in place of `group.move()`. At any speed it stops flush with a
 * solid cell and slides along it, and it follows slopes. Its velocity into what stops it is lost, or reversed and
 * multiplied by `bounce`, which may be given in place of the options.
 */
export function moveBox(map: TileMap, box: MovingBody, options: number | BoxOptions = 0): BlockedSides {
  const isPlain = typeof options === 'number';
  const bounce = isPlain ? options : (options.bounce ?? 0);
  liftOntoSlope(map, box);
  const sides =
    !isPlain && (options.platforms || options.ledges)
      ? moveAmongPlatforms(map, box, options)
      : moveOnMap(map, box, !isPlain && options.drop === true);
  const { vx, vy } = box;
  // Subtracting from 0 avoids -0.
  if (vx < 0 ? sides.left : sides.right) box.vx = 0 - vx * bounce;
  if (vy < 0 ? sides.up : sides.down) box.vy = 0 - vy * bounce;
  return sides;
}
