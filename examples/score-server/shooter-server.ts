import type { Server } from 'node:http';
import { levelStatus, shooter } from 'tickwork/shooter';
import { createScoreServer } from './server';

/** Ranks by the run's total, since the shooter's `score` is that of one level. */
export function createShooterServer(): Server {
  return createScoreServer(shooter, (w) => levelStatus(w).total);
}
