import { inNode, steady } from '../probes/node';
import { fastestOf } from '../probes/probe';
import type { Row } from './row';

const LAYOUTS = ['rooms', 'maze', 'caves', 'rocks'];
const GOALS = { near: 'ten cells away', anywhere: 'anywhere', walledIn: 'walled in' };
const PEERS = ['ngraph', 'pathFinding', 'easyStar'];

const crowd = steady('crowd.tickwork', 10_000);

/** Single paths and walkers, on 256 by 256 cells. */
export const PATHS: Row[] = LAYOUTS.flatMap((layout): Row[] => [
  ...Object.entries(GOALS).map(([goal, where]) => ({
    label: `one path in ${layout}, goal ${where}: the fastest peer / Tickwork`,
    of: fastestOf(PEERS.map((peer) => inNode(`onePath.by.${peer}.${layout}.${goal}`))),
    over: inNode(`onePath.by.tickwork.${layout}.${goal}`),
    atLeast: 2,
    sameWork: true,
  })),
  {
    label: `10,000 walkers in ${layout}: tick / crowd tick`,
    of: inNode(`walkers.steered.${layout}`, 10_000),
    over: crowd,
    atMost: 3,
  },
  {
    label: `10,000 walkers in ${layout}, stopped by walls: tick / crowd tick`,
    of: inNode(`walkers.stopped.${layout}`, 10_000),
    over: crowd,
  },
]);
