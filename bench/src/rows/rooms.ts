import { inNode } from '../probes/node';
import type { Row } from './row';

/** Rooms keep time if they need less than a core, and are seldom more than two ticks late. */
export const ROOMS: Row[] = [
  {
    label: 'rooms, 200 of the shooter with four players: CPU',
    of: inNode('rooms.cores', 200),
    unit: 'cores',
    atMost: 1,
  },
  { label: 'rooms, the same: lateness, 99th percentile', of: inNode('rooms.lateness', 200), atMost: 33 },
];
