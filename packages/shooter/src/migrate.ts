import { min, type StoredGame } from '@tickwork/core';
import { SEATS, type Best } from './config';
import { LEVELS_A_PAGE } from './menus';

type Table = Record<string, unknown>;
type OldState = { screen: string; page: number; cursorRow: number; cursorColumn: number };

/** The cursor's place in its menu, from its row and column. Only the level select has wide rows above the last. */
function cursorOf({ screen, page, cursorRow, cursorColumn }: OldState, levelCount: number): number {
  if (screen !== 'levels') return cursorRow + cursorColumn;
  return min(2 * cursorRow, levelCount - page * LEVELS_A_PAGE) + cursorColumn;
}

/** A field of a stored table, with a value for each row even where one stands for all. */
function column<Cell>(table: Table, field: string): Cell[] {
  return (table.id as number[]).map((_, row) =>
    Array.isArray(table[field]) ? table[field][row] : table[field],
  );
}

/** Explosions had a timer each, and now have a lifetime. */
function replaceBurnOut(animations: Table, timers: Table, time: number): void {
  const [kinds, owners, dues] = [
    column(timers, 'kind'),
    column(timers, 'owner'),
    column<number>(timers, 'due'),
  ];
  animations.ticksLeft = column(animations, 'id').map((id) => (dues[owners.indexOf(id)] ?? time) - time);
  for (const field of ['due', 'kind', 'owner', 'period', 'id'])
    timers[field] = column(timers, field).filter((_, row) => kinds[row] !== 'burnOut');
}

/** Brings a save or a replay of version 1 up to this one. */
export function migrate({ config, state, groups, timers, time }: StoredGame): void {
  // Told by its shape, since a copy of the game may number its own versions.
  if (!('best' in config)) return;
  const tables = [config.best, state?.best] as Record<string, Best>[];
  delete config.best;
  if (!state || !groups || !timers) return;
  state.oldBests = tables.flatMap((table) => Object.entries(table).map(([key, best]) => ({ key, ...best })));
  state.cursor = cursorOf(state as OldState, (config.levels as unknown[]).length);
  replaceBurnOut(groups.animations, timers, time!);
  for (const field of ['parkedX', 'parkedY']) state[field] = Array(SEATS).fill(state[field]);
  state.launched = [0];
  for (const field of ['best', 'cursorRow', 'cursorColumn']) delete state[field];
  for (const field of ['lastPresent', 'caughtAt']) delete groups.player[field];
  delete groups.animations.points;
}
