import type { StoredGame } from '@tickwork/core';

/** Version 1 had no screens, and kept its effects as sprites, timers and fields. */
export function migrate({ config, state, groups, timers }: StoredGame): void {
  // A replay's keys were pressed with no ready screen in their way.
  if (!state) config.readyScreen = false;
  if (!state || !groups || !timers) return;
  // That version never paused, so its times are also ticks.
  Object.assign(state, { screen: state.stage, shownAt: state.stageAt });
  delete state.refusedAt;
  delete groups.traces;
  for (const ships of [groups.heroes, groups.enemies]) {
    delete ships?.hitAt;
    delete ships?.hitFrom;
  }
  const { kind } = timers;
  const isKept = (_: unknown, row: number): boolean => (Array.isArray(kind) ? kind[row] : kind) !== 'fade';
  for (const [field, cells] of Object.entries(timers))
    if (Array.isArray(cells)) timers[field] = cells.filter(isKept);
}
