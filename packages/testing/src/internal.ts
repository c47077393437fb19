// What the command line needs beyond the public entry. Users never import it.
export { joinSolveResults } from './solve/result';
export { solveRun } from './solve/solve';
