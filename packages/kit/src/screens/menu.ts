import { axis, button, max, min, wrap, type AxisControl, type ButtonControl } from '@tickwork/core';
import type { Player, ReadonlyWorld, World } from '@tickwork/core';
import { showing } from './state';
import type { Menu, MenuControls, MenuItem, Screen } from './types';

/** Declares the usual keys and gamepad controls of menus, to be spread into a game's `input`. */
export function menuControls(): Record<'menuAcross' | 'menuDown', AxisControl> &
  Record<'confirm' | 'back', ButtonControl> {
  const touch = false;
  return {
    menuAcross: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD'], {
      label: 'Menu left and right',
      gamepad: 0,
      touch,
    }),
    menuDown: axis(['ArrowUp', 'KeyW'], ['ArrowDown', 'KeyS'], {
      label: 'Menu up and down',
      gamepad: 1,
      touch,
    }),
    confirm: button(['Enter', 'Space', 'NumpadEnter'], { label: 'Choose', gamepad: 0, touch }),
    back: button('Backspace', { label: 'Back', gamepad: 1, touch }),
  };
}

export const USUAL_CONTROLS: MenuControls = {
  across: 'menuAcross',
  down: 'menuDown',
  confirm: 'confirm',
  back: 'back',
};

/** A screen's menu in its long form. */
export function menuOf({ menu }: Screen): Menu | undefined {
  return menu && ('items' in menu ? menu : { items: menu });
}

/** A menu's rows as they stand now, with none empty. */
export function rowsOf(w: ReadonlyWorld, { items }: Menu): MenuItem[][] {
  return (typeof items === 'function' ? items(w) : items)
    .map((row) => [row].flat())
    .filter((row) => row.length > 0);
}

/** A game of one seat may have a group named `players`, and its world then stands in for that seat. */
export function playersOf(w: ReadonlyWorld): readonly Player[] {
  const { players, input, pressed, released, pushed } = w as World & { readonly players: unknown };
  return Array.isArray(players) ? players : [{ seat: 0, input, pressed, released, pushed }];
}

/** Whether a seat may work a menu now. A menu never waits for a player who has left. */
export function isOpenTo(w: ReadonlyWorld, menu: Menu, seat: number): boolean {
  const only = menu.seat?.(w);
  return only === undefined || only === seat || !playersOf(w).some((player) => player.seat === only);
}

/** The cursor's place among so many items, or -1. A menu may have shrunk since the cursor last moved. */
export function cursorAmong(w: ReadonlyWorld, count: number): number {
  return min(showing(w).cursor, count - 1);
}

/** Does what an item says, unless it is disabled. Says whether it did. */
export function choose(w: World, item: MenuItem | undefined, player: Player): boolean {
  if (!item || item.disabled) return false;
  item.choose(w, player);
  return true;
}

/** The place that is one row or one column on, wrapping at the edges. */
function placeBeside(rows: readonly MenuItem[][], place: number, across: number, down: number): number {
  let [row, column] = [0, place];
  while (column >= rows[row].length) column -= rows[row++].length;
  row = wrap(row + down, rows.length);
  const { length } = rows[row];
  return rows.slice(0, row).flat().length + wrap(min(column, length - 1) + across, length);
}

/** Works a menu by one player's keys or gamepad. Says whether an item was chosen. */
export function workMenu(
  w: World,
  player: Player,
  menu: Menu,
  controls: MenuControls,
  onMove?: (w: World) => void,
): boolean {
  // A player of an unknown game names no controls.
  const { pressed, pushed } = player as { pressed(name: string): boolean; pushed(name: string): number };
  const isPressed = (name?: string): boolean => name !== undefined && pressed(name);
  const push = (name?: string): number => (name === undefined ? 0 : pushed(name));
  const state = showing(w);
  const rows = rowsOf(w, menu);
  const items = rows.flat();
  if (items.length === 0) return false;

  const turn = Number(isPressed(controls.next)) - Number(isPressed(controls.previous));
  const down = push(controls.down);
  const across = down === 0 ? push(controls.across) : 0;
  if (turn !== 0 || down !== 0 || across !== 0) {
    const place = cursorAmong(w, items.length);
    if (place < 0) state.cursor = 0;
    else
      state.cursor = turn === 0 ? placeBeside(rows, place, across, down) : wrap(place + turn, items.length);
    onMove?.(w);
  }
  // Of two buttons that go down together, only one counts.
  if (turn !== 0) return false;
  if (!isPressed(controls.confirm))
    return choose(
      w,
      items.find(({ shortcut }) => isPressed(shortcut)),
      player,
    );
  state.cursor = max(0, cursorAmong(w, items.length));
  return choose(w, items[state.cursor], player);
}
