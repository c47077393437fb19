import { timeJob, type Job, type Reading } from './job';
import { findWorkload } from './find-workload';

// Loaded on demand, so that a process runs one entrant and nothing else.
const MODULES = {
  tickwork: () => import('./swarm/tickwork'),
  bare: () => import('./swarm/bare'),
  objects: () => import('./swarm/objects'),
  bitecs: () => import('./swarm/bitecs'),
  koota: () => import('./swarm/koota'),
  littlejs: () => import('./swarm/littlejs'),
  collisions: () => import('./workloads/collisions'),
  physics: () => import('./workloads/physics'),
  crowd: () => import('./crowd'),
  sprites: () => import('./workloads/sprites'),
  grids: () => import('./workloads/grids'),
  maps: () => import('./workloads/maps'),
  onePath: () => import('./paths/one-path'),
  walkers: () => import('./paths/walkers'),
  games: () => import('./workloads/games'),
  siege: () => import('./workloads/siege'),
  replays: () => import('./workloads/replays'),
  rollback: () => import('./rollback/tickwork'),
  rollbackPeer: () => import('./rollback/peer'),
  effects: () => import('./workloads/effects'),
  files: () => import('./workloads/files'),
  pictures: () => import('./workloads/pictures'),
  footprint: () => import('./workloads/footprint'),
  rooms: () => import('./rooms/server'),
  roomLoad: () => import('./rooms/load'),
};

const [name, size] = process.argv.slice(2);

// A workload gives a job to time, or a reading of its own, such as a count of bytes.
void findWorkload<(size: number) => Promise<Job | Reading>>(MODULES, name).then(async (workload) => {
  const work = await workload(Number(size));
  console.log(JSON.stringify('run' in work ? await timeJob(work) : work));
});
