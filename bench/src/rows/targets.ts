import { bundleSize } from '../probes/bundle-size';
import { inChromium } from '../probes/chromium';
import { inNode } from '../probes/node';
import type { Probe } from '../probes/probe';
import { count, GAME_IDS, type Row } from './row';

const MILLION = 1_000_000;

/** Five processes each, since a process's luck with the compiler can move a reading by a quarter. */
export const steady = (workload: string, size: number): Probe =>
  inNode(workload, size, { processes: size < MILLION ? 5 : 1 });

const PEERS = {
  'plain objects': 'objects.tick',
  koota: 'koota.tick',
  'bitECS with flatbush': 'bitecs.flatbush',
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
  const huge = sprites === MILLION;
  return [
    {
      label: `${prefix}: Tickwork / bare arrays`,
      of: ours,
      over: steady('bare.tick', sprites),
      atMost: huge ? 2 : 1.5,
      sameWork: true,
    },
    peer('bitECS with a grid', steady('bitecs.tick', sprites), huge ? 1 : 2),
    ...Object.entries(PEERS).map(([name, workload]) =>
      peer(name, inNode(workload, sprites), huge ? 1 : undefined),
    ),
    // It checks every pair, so a larger swarm would take hours.
    ...(sprites <= 10_000 ? [peer('LittleJS', inNode('littlejs.tick', sprites))] : []),
    {
      label: `hash ${count(sprites)}: hash / tick`,
      of: steady('tickwork.hash', sprites),
      over: ours,
      atMost: 2,
    },
  ];
}

const copy = steady('tickwork.copy', 10_000);
const drawing = inChromium('drawing.upright', 10_000);

function siegeRows(workload: string, prefix: string): Row[] {
  const of = steady(workload, 500);
  return [{ label: `${prefix}: 500 towers / 50 towers`, of, over: steady(workload, 50), atMost: 12 }];
}

/** The size of a program that hands a game to one function of an entry. */
function programWith(id: string, start: string, entry: string): Probe {
  const name = id === 'towerdefense' ? 'towerDefense' : id;
  const module = id === 'pong' ? '../examples/pong/game' : `tickwork/${id}`;
  return bundleSize(
    `import { ${start} } from '${entry}'; import { ${name} } from '${module}'; ${start}(${name});`,
  );
}

/** The project's stated goals. */
export const TARGETS: Row[] = [
  ...[100, 1_000, 10_000, 100_000, MILLION].flatMap(swarmRows),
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
    over: copy,
    atLeast: 20,
  },
  {
    label: 'snapshot and restore 10,000: Tickwork / copying the bytes',
    of: copy,
    over: steady('bare.copy', 10_000),
    atMost: 1.5,
  },
  ...GAME_IDS.map((id) => ({
    label: `verifying ${id}: an executed tick`,
    of: steady(`games.verify.${id}`, 0),
  })),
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
  { label: 'effects: a tick and its scene, with 450 hits showing', of: steady('effects.scene', 100) },
  {
    label: 'pet: a century away / an hour away',
    of: inNode('games.petAbsence', 876_600),
    over: inNode('games.petAbsence', 1),
    atMost: 100,
  },
  ...siegeRows('siege.tough', 'towerdefense siege'),
  ...siegeRows('siege.mortal', 'towerdefense siege with deaths'),
  {
    label: 'loop 10,000: for...of / raw arrays',
    of: steady('sprites.loop', 10_000),
    over: steady('sprites.rawLoop', 10_000),
    atMost: 2,
  },
  {
    label: 'loop 10,000, four games alive: for...of / raw arrays',
    of: steady('games.crowdedLoop', 10_000),
    over: steady('sprites.rawLoop', 10_000),
    atMost: 2,
  },
  {
    label: 'loop 10,000, over a union: for...of / raw arrays',
    of: steady('sprites.unionLoop', 10_000),
    over: steady('sprites.rawLoop', 10_000),
    atMost: 2,
  },
  {
    label: 'drawing 10,000: Tickwork / bare drawImage',
    of: drawing,
    over: inChromium('drawing.bare', 10_000),
    atMost: 1.1,
  },
  {
    label: 'drawing 10,000: Tickwork / bare drawImage on whole pixels',
    of: drawing,
    over: inChromium('drawing.bareSnapped', 10_000),
    atMost: 1.1,
  },
  {
    label: 'drawing 10,000: Phaser / Tickwork',
    of: inChromium('phaser.draw', 10_000),
    over: drawing,
    atLeast: 1.4,
  },
  {
    label: 'memory: a sprite of swarm 100,000',
    of: inNode('footprint.bytesPerSprite', 100_000),
    unit: 'bytes',
    atMost: 160,
  },
  {
    label: 'memory: a sprite of swarm 1,000,000',
    of: inNode('footprint.bytesPerSprite', MILLION),
    unit: 'bytes',
    atMost: 160,
  },
  // A leak of one byte a tick would be ten times this.
  {
    label: 'memory: growth over a million ticks',
    of: inNode('footprint.heapGrowthKilobytes', MILLION),
    unit: 'kB',
    atMost: 100,
  },
  {
    label: 'size: ten minutes of keyboard play, gzipped',
    of: inNode('footprint.replayKilobytes', 36_000),
    unit: 'kB',
    atMost: 30,
  },
  {
    label: "size: Pong's rules and what they import",
    of: bundleSize("export { pong } from '../examples/pong/game';"),
    unit: 'kB',
    atMost: 15,
  },
  ...['pong', ...GAME_IDS].map((id) => ({
    label: `size: a page with ${id}`,
    of: programWith(id, 'mount', 'tickwork/browser'),
    unit: 'kB',
    // A shipped game's art and levels are content.
    atMost: id === 'pong' ? 50 : undefined,
  })),
  ...GAME_IDS.map((id) => ({
    label: `size: ${id} with createSim alone`,
    of: programWith(id, 'createSim', 'tickwork'),
    unit: 'kB',
  })),
];
