import { inNode, steady } from '../probes/node';
import { count, type Row } from './row';

/** Two players steer in the swarm, with 100 ms of delay each way. */
export const ROLLBACK: Row[] = [
  ...[1000, 10_000].flatMap((sprites): Row[] => [
    {
      label: `rollback, a session's frame, ${count(sprites)} sprites: rollback-netcode / Tickwork`,
      of: steady('rollbackPeer.frame', sprites),
      over: steady('rollback.frame', sprites),
      atLeast: 3,
    },
    {
      label: `rollback, ${count(sprites)} sprites: a session's frame / a tick`,
      of: steady('rollback.frame', sprites),
      over: steady('tickwork.tick', sprites),
    },
  ]),
  { label: 'rollback, upload', of: inNode('rollback.upload', 1000), unit: 'bytes a second', atMost: 400 },
  {
    label: 'rollback, upload of rollback-netcode',
    of: inNode('rollbackPeer.upload', 1000),
    unit: 'bytes a second',
  },
  {
    label: "rollback, ticks lost to another player's stalls and drops",
    of: inNode('rollback.lost', 1000),
    unit: 'ticks',
    atMost: 0,
  },
];
