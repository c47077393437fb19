import { inChromium } from '../probes/chromium';
import { command, emptyNode, inNode, swarmUnderJest } from '../probes/node';
import type { Probe } from '../probes/probe';
import { count, GAME_IDS, type Row } from './row';
import { steady } from './targets';

type Prober = (workload: string, size: number) => Probe;

const byVote: Prober = (workload, size) => inNode(workload, size, { processes: 3 });

function tenfold(label: string, workload: string, size: number, probe: Prober): Row {
  return {
    label: `${label}: ${count(size * 10)} / ${count(size)}`,
    of: probe(workload, size * 10),
    over: probe(workload, size),
    atMost: 12,
  };
}

/** A small size for its own sake, then ten times the usual size over the usual. */
function scaling(label: string, workload: string, usual: number, probe: Prober = inNode): Row[] {
  return [
    { label: `${label}: ${count(usual / 100)}`, of: probe(workload, usual / 100) },
    tenfold(label, workload, usual, probe),
  ];
}

/** For work that outgrows the processor's cache. One more step, within the cache, shows how the work itself grows. */
function scalingPastCache(label: string, workload: string, usual = 10_000): Row[] {
  const [small, large] = scaling(label, workload, usual, byVote);
  return [small, tenfold(label, workload, usual / 10, byVote), large];
}

/** What the same step costs with no engine. */
function control(label: string, workload: string): Row {
  return { ...tenfold(`for comparison, ${label}`, workload, 10_000, byVote), atMost: undefined };
}

const ARRANGEMENTS = {
  clump: 'in one clump',
  line: 'along a line',
  farApart: 'very far apart',
  giant: 'one huge among many small',
  itself: 'a group against itself',
  circles: 'circles',
  swept: 'swept bullets',
};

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

/** Each feature, through each interface, on inputs that the engine was not tuned to. */
export const BREADTH: Row[] = [
  ...[100, 10_000, 100_000].flatMap(interfaces),
  ...Object.entries(ARRANGEMENTS).flatMap(([name, label]) =>
    scalingPastCache(`collision, ${label}`, `collisions.${name}`),
  ),
  ...scalingPastCache('sprites, a tenth dying each tick', 'sprites.churn'),
  ...scalingPastCache('sprites, each with a timer', 'sprites.timers'),
  ...scalingPastCache('sprites, each looked up by id', 'sprites.lookups'),
  ...scalingPastCache('sprites, a tenth finding their nearest', 'sprites.nearest'),
  ...scaling('map, sight queries', 'maps.sight', 10_000),
  ...scalingPastCache('map, a path across so many cells', 'maps.path', 100_000),
  ...scalingPastCache('state, snapshot and restore', 'tickwork.copy'),
  control('copying the bytes', 'bare.copy'),
  control('the swarm in bare arrays', 'bare.tick'),
  ...['create', 'hash', 'save', 'load'].flatMap((name) =>
    scaling(`state, ${name}`, `tickwork.${name}`, 10_000, byVote),
  ),
  ...['record', 'verify', 'seek', 'sync'].flatMap((name) =>
    scaling(`replay of Pong, ${name}, ticks`, `replays.${name}`, 10_000, byVote),
  ),
  ...scaling('parsing a shooter level, cells', 'files.level', 100_000),
  ...scaling('parsing a tower defense world, cells', 'files.world', 100_000),
  ...scaling('drawing rotated sprites', 'drawing.rotated', 1_000, inChromium),
  ...scaling('drawing lines of text', 'drawing.text', 100, inChromium),
  ...GAME_IDS.flatMap((id) => [
    { label: `${id}: createSim`, of: inNode(`games.create.${id}`) },
    { label: `${id}: building a scene`, of: inNode(`games.scene.${id}`) },
    { label: `${id}: drawing a frame at 1280 by 720`, of: inChromium(`drawing.game.${id}`) },
    { label: `${id}: a fuzzed tick, sync test included`, of: inNode(`games.fuzz.${id}`, 20_000) },
    { label: `${id}: tickwork play, a whole game`, of: command(`play ${id}`) },
  ]),
  {
    label: 'PNG: 1,500 wide / 480 wide, ten times the pixels',
    of: inNode('pictures.png', 1_500),
    over: inNode('pictures.png', 480),
    atMost: 12,
  },
  {
    label: 'GIF: 200 frames / 20 frames',
    of: inNode('pictures.gif', 200),
    over: inNode('pictures.gif', 20),
    atMost: 12,
  },
  {
    label: 'command line: play one tick / Node with no program',
    of: command('play shooter --ticks 1'),
    over: emptyNode,
  },
  ...[200, 2_000].map((runs) => ({
    label: `command line: play --runs ${runs}, one worker / two`,
    of: command(`play shooter --runs ${runs} --workers 1`, 1),
    over: command(`play shooter --runs ${runs} --workers 2`, 1),
  })),
];
