import { bareCrowd } from './bare';
import { rapierCrowd } from './rapier';
import { sunk, timed } from './rules';
import { tickworkCrowd } from './tickwork';

export const tickwork = timed(tickworkCrowd);
export const bare = timed(bareCrowd);
export const rapier = timed(rapierCrowd);
export const shuffled = { tickwork: timed(tickworkCrowd, true), bare: timed(bareCrowd, true) };
export const depth = { tickwork: sunk(tickworkCrowd), bare: sunk(bareCrowd), rapier: sunk(rapierCrowd) };
