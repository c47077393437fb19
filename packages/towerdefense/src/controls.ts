import { abs, ceil, clamp, floor, sign, wrap, type Point } from '@tickwork/core';
import { inBattle, offerBattle, openMenu, setPaused, setSpeed, standsStill } from './battle';
import { boardOf } from './board';
import { cellOf } from './cells';
import { aim, build, sell, towerOn, upgrade } from './construction';
import { EnemyController } from './enemy-controller';
import { report, type Reason } from './refusals';
import { AIMS, NEVER, TOP_SPEED, type TowerDefenseWorld } from './schema';
import { cellAtScreen, shopPageSize } from './layout';

const FIRST_REPEAT_TICKS = 16;
const REPEAT_TICKS = 5;

/** Shows the player a refusal. A refused command must change nothing, so only the interface does this. */
function attempt(w: TowerDefenseWorld, command: string, reason: Reason | undefined): void {
  w.state.refusalAt = reason ? w.tick : NEVER;
  if (reason) w.state.refusal = reason;
  report(w, command, reason);
}

function pick(w: TowerDefenseWorld, index: number): void {
  w.state.chosen = index;
  w.state.selected = 0;
  if (index >= 0) w.state.shopPage = floor(index / shopPageSize(boardOf(w).catalogue.length));
}

export function choose(
  w: TowerDefenseWorld,
  { tower }: { readonly tower: string | null },
): Reason | undefined {
  if (!inBattle(w)) return 'notPlaying';
  const index = boardOf(w).catalogue.findIndex(({ name }) => name === tower);
  if (index < 0 && tower !== null) return 'unknownTower';
  pick(w, index);
}

export function turnPage(w: TowerDefenseWorld): void {
  const { length } = boardOf(w).catalogue;
  w.state.shopPage = (w.state.shopPage + 1) % ceil(length / shopPageSize(length));
}

/** The step that the direction keys ask for in this tick. It repeats while they are held. */
export function readStep({ input, state, tick }: TowerDefenseWorld): Point | undefined {
  const [x, y] = [input.across, input.down].map((push) => (abs(push) < 0.5 ? 0 : sign(push)));
  if (x === 0 && y === 0) state.repeatAt = 0;
  else if (tick >= state.repeatAt) {
    state.repeatAt = tick + (state.repeatAt === 0 ? FIRST_REPEAT_TICKS : REPEAT_TICKS);
    return { x, y };
  }
}

/** Selects the tower under the cursor, or builds the chosen one there. */
function actAtCursor(w: TowerDefenseWorld): void {
  const { state } = w;
  const cell = { x: state.cursorX, y: state.cursorY };
  const tower = towerOn(w, cell);
  const type = boardOf(w).catalogue[state.chosen];
  if (tower || !type) {
    state.chosen = -1;
    state.selected = tower && tower.id !== state.selected ? tower.id : 0;
  } else attempt(w, 'build', build(w, { ...cell, tower: type.name }));
}

/** Acts when the pointer comes up, so that a finger can slide the preview about before it commits. */
function followPointer(w: TowerDefenseWorld): void {
  const { state, input } = w;
  const cell = input.pointer ? cellAtScreen(w, input.pointer) : undefined;
  const hovered = cell ? cell.y * boardOf(w).terrain.width + cell.x : -1;
  const wasOnMap = state.hovered >= 0;
  if (hovered !== state.hovered || w.pressed('pointer')) {
    state.hovered = hovered;
    state.cursorShown = cell !== undefined;
    if (cell) [state.cursorX, state.cursorY] = [cell.x, cell.y];
  }
  if (w.pressed('pointer')) state.pressing = cell !== undefined;
  if (!w.released('pointer')) return;
  // A finger that lifts leaves no pointer behind, and the cursor is where it last was.
  if (state.pressing && (cell || (!input.pointer && wasOnMap))) actAtCursor(w);
  state.pressing = false;
}

function commandSelected(w: TowerDefenseWorld): void {
  const { state } = w;
  const tower = w.towers.get(state.selected);
  const cell = tower ? cellOf(tower) : { x: state.cursorX, y: state.cursorY };
  if (w.pressed('upgrade')) attempt(w, 'upgrade', upgrade(w, cell));
  if (w.pressed('aim')) {
    const at = AIMS[(AIMS.indexOf(towerOn(w, cell)?.aim ?? 'first') + 1) % AIMS.length];
    attempt(w, 'aim', aim(w, { ...cell, at }));
  }
  if (w.pressed('sell')) attempt(w, 'sell', sell(w, cell));
}

/** The built-in interface of a battle, by pointer and by keys. */
export function controlBattle(w: TowerDefenseWorld): void {
  const { state } = w;
  const step = readStep(w);
  const { terrain, catalogue } = boardOf(w);
  followPointer(w);
  if (step) {
    // Keys then act on the tower under the cursor, not on one that was left behind.
    state.selected = 0;
    state.cursorX = clamp(state.cursorX + step.x, 0, terrain.width - 1);
    state.cursorY = clamp(state.cursorY + step.y, 0, terrain.height - 1);
  }
  const turn = +w.pressed('next') - +w.pressed('previous');
  if (turn !== 0)
    pick(
      w,
      state.chosen < 0 && turn < 0 ? catalogue.length - 1 : wrap(state.chosen + turn, catalogue.length),
    );
  if (step || turn !== 0 || w.pressed('confirm')) state.cursorShown = true;
  if (w.pressed('confirm')) actAtCursor(w);
  if (w.pressed('cancel')) pick(w, -1);
  commandSelected(w);
  if (w.pressed('callWave')) attempt(w, 'callWave', new EnemyController(w).callWave());
  if (w.pressed('faster')) setSpeed(w, { speed: (state.speed % TOP_SPEED) + 1 });
  if (w.pressed('pause')) setPaused(w, { paused: !w.paused });
  if (w.pressed('restart')) offerBattle(w, state.map);
  else if (w.pressed('menu') && standsStill(w)) openMenu(w);
}
