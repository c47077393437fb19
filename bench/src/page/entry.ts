import { timeJob, type Job, type Reading } from '../job';
import { findWorkload } from '../find-workload';

const MODULES = {
  tickwork: () => import('../swarm/tickwork'),
  phaser: () => import('./phaser'),
  drawing: () => import('./drawing'),
  webgl: () => import('./webgl'),
  pixi: () => import('./pixi'),
};

declare global {
  function measure(name: string, size: number): Promise<Reading>;
}

/** A workload gives a job to be timed, or times itself. */
type PageWorkload = (size: number) => Job | Promise<Job | Reading>;

globalThis.measure = async (name, size) => {
  const made = await (await findWorkload<PageWorkload>(MODULES, name))(size);
  return 'run' in made ? timeJob(made) : made;
};
