import { derived } from '@tickwork/core';
import type { Level } from './config';
import { hasEnemy } from './level-file';

/** The size of the screen. */
export const WIDTH = 480;
export const HEIGHT = 640;

/** Where a level's grid is spread. It ends above the ship's lane, so that every enemy can be shot from below. */
export const FIELD = { left: 16, right: 464, top: 56, bottom: 504 } as const;

/** Where a ship that flies alone starts each level. */
export const LAUNCH = { x: WIDTH / 2, y: 570 } as const;
/** The `x` at which each seat's ship starts in company. */
export const LANES = [180, 300, 60, 420] as const;

const FLOOR = 612;
const GAP_BELOW_FORMATION = 64;

/** The edges of the part of the screen in which ships fly. */
export type Airspace = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

/** Where the ship's centre may be: below the formation, so that a pointer left up there does not fly it in. */
export const airspaceOf = /* @__PURE__ */ derived(({ rows }: Level): Airspace => {
  const rowsInUse = rows.map(hasEnemy).lastIndexOf(true) + 1;
  const formationBottom = FIELD.top + ((FIELD.bottom - FIELD.top) * rowsInUse) / rows.length;
  return { ...FIELD, top: formationBottom + GAP_BELOW_FORMATION, bottom: FLOOR };
});
