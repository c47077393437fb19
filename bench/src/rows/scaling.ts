import { inChromium } from '../probes/chromium';
import { inNode } from '../probes/node';
import type { Probe } from '../probes/probe';
import { count, type Row } from './row';

type Prober = (workload: string, size: number) => Probe;

const byVote: Prober = (workload, size) => inNode(workload, size, { processes: 3 });

/** Ten times the input may cost twelve times as much. */
function tenfold(label: string, workload: string, size: number, probe = byVote): Row {
  return {
    label: `tenfold, ${label}: ${count(size * 10)} / ${count(size)}`,
    of: probe(workload, size * 10),
    over: probe(workload, size),
    atMost: 12,
  };
}

/** Past the processor's cache even a bare copy of the sprites' bytes grows faster, and so then may the work. */
function pastCache(label: string, workload: string): Row {
  return { ...tenfold(label, workload, 10_000), orAtMost: { times: 1.25, of: BARE_COPY } };
}

const BARE_COPY: Row = {
  ...tenfold("for comparison, copying the sprites' bytes", 'bare.copy', 10_000),
  atMost: undefined,
};

const ARRANGEMENTS = {
  clump: 'in one clump',
  line: 'along a line',
  farApart: 'very far apart',
  giant: 'one huge among many small',
  itself: 'a group against itself',
  circles: 'circles',
  swept: 'swept bullets',
};

const MILLING = {
  discs: 'discs',
  mixed: 'discs of many sizes',
  capsules: 'capsules',
  walled: 'discs among walls',
  rays: 'discs and 20 rays',
};

/** How each feature grows, on inputs that the engine was not tuned to. */
export const SCALING: Row[] = [
  BARE_COPY,
  ...Object.entries(ARRANGEMENTS).map(([name, label]) =>
    pastCache(`collision, ${label}`, `collisions.${name}`),
  ),
  pastCache('sprites, a tenth dying each tick', 'sprites.churn'),
  pastCache('sprites, each with a timer', 'sprites.timers'),
  pastCache('sprites, each looked up by id', 'sprites.lookups'),
  pastCache('sprites, a tenth finding their nearest', 'sprites.nearest'),
  ...['copy', 'create', 'hash', 'save', 'load'].map((name) =>
    pastCache(`state, ${name}`, `tickwork.${name}`),
  ),
  ...Object.entries(MILLING).map(([name, label]) => tenfold(`separating ${label}`, `physics.${name}`, 1_000)),
  tenfold('sight queries', 'maps.sight', 10_000),
  tenfold('a path across so many cells', 'maps.path', 10_000),
  tenfold('towers in a siege', 'siege.tick', 50),
  ...['record', 'verify', 'seek', 'sync'].map((name) =>
    tenfold(`replay of Pong, ${name}`, `replays.${name}`, 10_000),
  ),
  tenfold('cells of a shooter level', 'files.level', 100_000, inNode),
  tenfold('cells of a tower defense world', 'files.world', 100_000, inNode),
  tenfold('drawing turned sprites', 'drawing.rotated', 1_000, inChromium),
  tenfold('drawing lines of text', 'drawing.text', 100, inChromium),
  tenfold('frames of a GIF', 'pictures.gif', 20, inNode),
];
