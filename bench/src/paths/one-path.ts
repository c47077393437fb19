import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PathFinding from 'pathfinding';
import { abs, createRandom, findPath, max, min } from 'tickwork';
import type { Workload } from '../job';
import {
  buildLayout,
  centreOf,
  LAYOUT_NAMES,
  mapOf,
  SIDE,
  WALLED_IN,
  type Cell,
  type Walls,
} from './layouts';

/** Prepares a map, which is not timed, and gives a search that says whether it found a way. All go diagonally and cut no corner. */
type Entrant = (walls: Walls) => (from: Cell, to: Cell) => boolean;

const tickwork: Entrant = (walls) => {
  const map = mapOf(walls);
  return (from, to) => findPath(map, centreOf(from), centreOf(to)) !== null;
};

const ngraph: Entrant = (walls) => {
  const graph = createGraph<Cell>();
  const isOpen = (x: number, y: number): boolean => walls[y]?.[x] === false;
  const idOf = ([x, y]: Cell): number => y * SIDE + x;
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if (!isOpen(x, y)) continue;
      graph.addNode(idOf([x, y]), [x, y]);
      for (const to of [
        [x - 1, y],
        [x - 1, y - 1],
        [x, y - 1],
        [x + 1, y - 1],
      ] as const)
        if (isOpen(...to) && isOpen(to[0], y) && isOpen(x, to[1])) graph.addLink(idOf([x, y]), idOf(to));
    }
  }
  const octile = ({ data: one }: { data: Cell }, { data: other }: { data: Cell }): number => {
    const [across, down] = [abs(one[0] - other[0]), abs(one[1] - other[1])];
    return 5 * max(across, down) + 2 * min(across, down);
  };
  // The fastest of its finders that gives a shortest way.
  const finder = ngraphPath.nba(graph, { distance: octile, heuristic: octile });
  return (from, to) => finder.find(idOf(from), idOf(to)).length > 0;
};

const matrixOf = (walls: Walls): number[][] => walls.map((row) => row.map(Number));

const pathFinding: Entrant = (walls) => {
  const grid = new PathFinding.Grid(matrixOf(walls));
  const finder = new PathFinding.AStarFinder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
  });
  // A search spoils its grid, so the library asks for a copy each time.
  return (from, to) => finder.findPath(...from, ...to, grid.clone()).length > 0;
};

const easyStar: Entrant = (walls) => {
  const finder = new EasyStar.js();
  finder.setGrid(matrixOf(walls));
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return (from, to) => {
    let found = false;
    finder.findPath(...from, ...to, (path) => (found = path !== null));
    finder.calculate();
    return found;
  };
};

const QUESTIONS = 8;

function workloadsOf(entrant: Entrant): Record<string, Record<string, Workload>> {
  const entries = LAYOUT_NAMES.map((layout) => {
    const toward =
      (chooseGoal: (open: Cell[], from: Cell) => Cell[]): Workload =>
      () => {
        const { walls, open } = buildLayout(layout);
        const random = createRandom('questions');
        const starts = Array.from({ length: QUESTIONS }, () => random.pick(open));
        const questions = starts.map((from) => [from, random.pick(chooseGoal(open, from))]);
        const search = entrant(walls);
        const run = (): number => questions.filter(([from, to]) => search(from, to)).length;
        return { run, units: QUESTIONS, proof: run() };
      };
    const near = toward((open, [x, y]) => open.filter((to) => max(abs(to[0] - x), abs(to[1] - y)) === 10));
    return [layout, { near, anywhere: toward((open) => open), walledIn: toward(() => [WALLED_IN]) }];
  });
  return Object.fromEntries(entries);
}

/** By entrant, layout and goal, as in `by.ngraph.maze.near`. */
export const by = {
  tickwork: workloadsOf(tickwork),
  ngraph: workloadsOf(ngraph),
  pathFinding: workloadsOf(pathFinding),
  easyStar: workloadsOf(easyStar),
};
