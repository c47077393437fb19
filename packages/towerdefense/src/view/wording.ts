import { TICKS_PER_SECOND } from '../config';
import type { TowerLevel, TowerType } from '../tower-builder';

export const TARGET_WORDS = { all: 'ground, air', ground: 'ground only', air: 'air only' };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

function shotsASecond({ delay }: TowerLevel): number {
  return Number((TICKS_PER_SECOND / delay).toFixed(1));
}

/** A tower's numbers in a line, such as `22 damage · 1/s · splash · ground only`. */
export function summary({ targets }: TowerType, level: TowerLevel): string {
  const effects = Object.keys(level.effects).filter((name) => level.effects[name] > 0);
  return [`${level.damage} damage`, `${shotsASecond(level)}/s`, ...effects, TARGET_WORDS[targets]].join(
    ' · ',
  );
}

/** What differs between two levels, such as `damage 4 → 6 · range 76 → 84`. */
export function changes(from: TowerLevel, to: TowerLevel): string {
  const [before, after] = [from, to].map((level): Record<string, number> => {
    const { damage, range, effects, speed } = level;
    return { damage, 'shots/s': shotsASecond(level), range, 'shot speed': speed, ...effects };
  });
  return Object.keys({ ...before, ...after })
    .map((name) => [name, before[name] ?? 0, after[name] ?? 0])
    .filter(([, old, next]) => old !== next)
    .map(([name, old, next]) => `${name} ${old} → ${next}`)
    .join(' · ');
}
