import type { StoredGame } from '@tickwork/core';

/** Version 1 kept a hidden cursor as null, and an absence by its two ends. */
export function migrate({ state }: StoredGame): void {
  // Told by its shape, since a copy of the game may number its own versions.
  if (!state || 'shownAt' in state) return;
  const away = state.away as { from: number; to: number } | null;
  state.away = away && { from: away.from, ticks: away.to - away.from };
  state.cursor ??= -1;
}
