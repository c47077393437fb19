import { inNode, steady } from '../probes/node';
import { count, type Row } from './row';

function crowdRows(discs: number): Row[] {
  const prefix = `crowd ${count(discs)}`;
  const ours = steady('crowd.tickwork', discs);
  return [
    { label: `${prefix}: Tickwork / bare arrays`, of: ours, over: steady('crowd.bare', discs), atMost: 1.5 },
    { label: `${prefix}: Rapier / Tickwork`, of: inNode('crowd.rapier', discs), over: ours, atLeast: 20 },
    {
      label: `${prefix}, spawned in no order: Tickwork / bare arrays`,
      of: inNode('crowd.shuffled.tickwork', discs),
      over: inNode('crowd.shuffled.bare', discs),
      atMost: 1.5,
    },
    {
      label: `${prefix}, depth sunk: Tickwork / bare arrays`,
      of: inNode('crowd.depth.tickwork', discs),
      over: inNode('crowd.depth.bare', discs),
      unit: 'units',
      atMost: 1.25,
    },
  ];
}

/** Crowds and swept volleys. */
export const PHYSICS: Row[] = [
  ...[1_000, 10_000, 100_000].flatMap(crowdRows),
  { label: 'crowd 1,000, depth sunk: Rapier', of: inNode('crowd.depth.rapier', 1_000), unit: 'units' },
  ...Object.entries({ bothDie: 'both die', bulletsDie: 'only bullets die' }).map(([name, label]) => ({
    label: `physics, 2,000 bullets into a clump, ${label}: swept / unswept`,
    of: inNode(`physics.volleys.${name}`, 2_000),
    over: inNode('physics.volleys.unswept', 2_000),
  })),
];
