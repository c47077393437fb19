import { inChromium } from '../probes/chromium';
import { command, emptyNode, inNode, steady, swarmUnderJest } from '../probes/node';
import { count, GAME_IDS, type Row } from './row';

function interfaces(sprites: number): Row[] {
  const over = steady('tickwork.tick', sprites);
  const prefix = `interfaces, swarm ${count(sprites)}`;
  return [
    {
      label: `${prefix}: require / import`,
      of: inNode('tickwork.tick', sprites, { commonJs: true }),
      over,
      sameWork: true,
    },
    { label: `${prefix}: Jest with ts-jest / import`, of: swarmUnderJest(sprites), over, sameWork: true },
    { label: `${prefix}: Chromium / import`, of: inChromium('tickwork.tick', sprites), over, sameWork: true },
  ];
}

const drawing = inChromium('drawing.upright', 10_000);

/** Each interface that users call, and the costs that they plan by. None has a target. */
export const INTERFACES: Row[] = [
  ...[100, 10_000].flatMap(interfaces),
  {
    label: 'hash 10,000: hash / tick',
    of: steady('tickwork.hash', 10_000),
    over: steady('tickwork.tick', 10_000),
  },
  {
    label: 'memory: a sprite of swarm 100,000',
    of: inNode('footprint.bytesPerSprite', 100_000),
    unit: 'bytes',
  },
  {
    label: 'memory: growth over a million ticks',
    of: inNode('footprint.heapGrowthKilobytes', 1_000_000),
    unit: 'kB',
  },
  {
    label: 'canvas 10,000: Tickwork / bare drawImage on whole pixels',
    of: drawing,
    over: inChromium('drawing.bare', 10_000),
  },
  { label: 'canvas 10,000: Phaser / Tickwork', of: inChromium('phaser.draw', 10_000), over: drawing },
  { label: 'effects: a tick and its scene, with 450 hits showing', of: inNode('effects.scene', 100) },
  {
    label: 'pet: a century away / an hour away',
    of: inNode('games.petAbsence', 876_600),
    over: inNode('games.petAbsence', 1),
  },
  ...GAME_IDS.flatMap((id) => [
    { label: `${id}: verifying an executed tick`, of: inNode(`games.verify.${id}`) },
    { label: `${id}: a fuzzed tick, sync test included`, of: inNode(`games.fuzz.${id}`, 20_000) },
    { label: `${id}: drawing a frame at 1280 by 720`, of: inChromium(`drawing.game.${id}`) },
  ]),
  {
    label: 'command line: play one tick / Node with no program',
    of: command('play shooter --ticks 1'),
    over: emptyNode,
  },
  {
    label: 'command line: play --players 4 / play',
    of: command('play shooter --players 4'),
    over: command('play shooter'),
  },
  {
    label: 'command line: play --runs 2000, one worker / two',
    of: command('play shooter --runs 2000 --workers 1', 1),
    over: command('play shooter --runs 2000 --workers 2', 1),
  },
  {
    label: 'command line: fuzz --online / fuzz',
    of: command('fuzz shooter --runs 2 --online', 1),
    over: command('fuzz shooter --runs 2', 1),
  },
  { label: 'command line: solve the platformer', of: command('solve examples/platformer/game.ts', 3) },
];
