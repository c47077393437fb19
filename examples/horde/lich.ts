import { angleTo, pointFrom, seek, sequence, TAU, type SequenceStep } from 'tickwork';
import { raise } from './foes';
import type { Horde, Lich } from './schema';

export const LICH_HP = 6000;

/** Casts curses so many radians apart, the middle one at the nearest hero. */
const curse = (count: number, apart: number, speed: number): SequenceStep<Lich, Horde> => ({
  do(lich, w) {
    const first = angleTo(lich, w.heroes.nearest(lich) ?? lich) - (apart * (count - 1)) / 2;
    for (let n = 0; n < count; n++)
      seek(w.curses.spawn({ x: lich.x, y: lich.y }), pointFrom(lich, first + apart * n, 1), speed);
  },
});
const summon = { do: (lich: Lich, w: Horde) => raise(w, 60, lich, 150) };
const roar = { do: (_: Lich, w: Horde) => w.emit('roared') };

const phases = sequence<Lich, Horde>([
  roar,
  { repeat: [{ wait: 110 }, curse(3, 0.45, 1.2)], until: (lich) => lich.hp < LICH_HP * 0.7 },
  roar,
  { do: (lich) => Object.assign(lich, { look: 'lichCalling', speed: 0.3 }) },
  { repeat: [summon, { wait: 150 }, curse(10, TAU / 10, 1)], until: (lich) => lich.hp < LICH_HP * 0.35 },
  roar,
  { do: (lich) => Object.assign(lich, { look: 'lichRaging', speed: 1.1 }) },
  { repeat: [{ wait: 80 }, curse(12, TAU / 12, 1.1), { wait: 80 }, curse(1, 0, 2)] },
]);

/** The lich floats over walls, and circles its prey at a sword's length. */
export function haunt(w: Horde, lich: Lich): void {
  const hero = w.heroes.nearest(lich) ?? lich;
  phases.update(lich, w);
  seek(lich, pointFrom(hero, angleTo(hero, lich) + 0.2, 50), { speed: lich.speed, acceleration: 0.1 });
}
