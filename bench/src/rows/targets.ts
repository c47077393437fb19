import { bundleSize } from '../probes/bundle-size';
import { inChromium } from '../probes/chromium';
import { inNode, steady } from '../probes/node';
import type { Probe } from '../probes/probe';
import { count, GAME_IDS, type Row } from './row';

/** These are slower than bitECS with a grid at every size, so one size is enough. */
const OTHER_PEERS = {
  koota: 'koota.tick',
  'bitECS with flatbush': 'bitecs.flatbush',
  LittleJS: 'littlejs.tick',
};

function swarmRows(sprites: number): Row[] {
  const ours = steady('tickwork.tick', sprites);
  const prefix = `swarm ${count(sprites)}`;
  const peer = (name: string, of: Probe, atLeast?: number): Row => ({
    label: `${prefix}: ${name} / Tickwork`,
    of,
    over: ours,
    atLeast,
    sameWork: true,
  });
  return [
    {
      label: `${prefix}: Tickwork / bare arrays`,
      of: ours,
      over: steady('bare.tick', sprites),
      atMost: 1.5,
      sameWork: true,
    },
    peer('bitECS with a grid', steady('bitecs.tick', sprites), 2),
    peer('plain objects', inNode('objects.tick', sprites)),
    ...Object.entries(sprites === 10_000 ? OTHER_PEERS : {}).map(([name, workload]) =>
      peer(name, inNode(workload, sprites)),
    ),
  ];
}

const LOOPS = {
  'loop 10,000': 'sprites.loop',
  'loop 10,000, four games alive': 'games.crowdedLoop',
  'loop 10,000, over a union': 'sprites.unionLoop',
};

function pageWith(id: string): Probe {
  const name = id === 'towerdefense' ? 'towerDefense' : id;
  const module = id === 'pong' ? '../examples/pong/game' : `tickwork/${id}`;
  return bundleSize(
    `import { mount } from 'tickwork/browser'; import { ${name} } from '${module}'; mount(${name});`,
  );
}

/** The kernel's goals. */
export const TARGETS: Row[] = [
  ...[100, 1_000, 10_000, 100_000, 1_000_000].flatMap(swarmRows),
  {
    label: 'swarm 10,000 in Chromium: Phaser / Tickwork',
    of: inChromium('phaser.tick', 10_000),
    over: inChromium('tickwork.tick', 10_000),
    atLeast: 25,
    sameWork: true,
  },
  {
    label: 'snapshot and restore 10,000: hand-written copy / Tickwork',
    of: steady('objects.copy', 10_000),
    over: steady('tickwork.copy', 10_000),
    atLeast: 20,
  },
  {
    label: 'verifying a replay of 10 hits a tick: with effects / without',
    of: steady('effects.verifyWith', 10_000),
    over: steady('effects.verifyWithout', 10_000),
    atMost: 1.05,
  },
  ...['tick', 'snapshot', 'hash'].map((work) => ({
    label: `grid, ${work} after ten changes: 1,000 by 1,000 / 100 by 100`,
    of: steady(`grids.${work}`, 1000),
    over: steady(`grids.${work}`, 100),
    atMost: 3,
  })),
  ...Object.entries(LOOPS).map(([label, workload]) => ({
    label: `${label}: for...of / raw arrays`,
    of: steady(workload, 10_000),
    over: steady('sprites.rawLoop', 10_000),
    atMost: 2,
  })),
  {
    label: 'size: a replay of four hours of a pointer that never rests',
    of: inNode('footprint.pointerMegabytes', 4 * 3600 * 60),
    unit: 'MB',
    atMost: 16,
  },
  ...['pong', ...GAME_IDS].map((id) => ({
    label: `size: a page with ${id}`,
    of: pageWith(id),
    unit: 'kB',
    // A shipped game's art and levels are content.
    atMost: id === 'pong' ? 50 : undefined,
  })),
];
