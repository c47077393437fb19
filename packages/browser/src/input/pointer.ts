import { clamp, type Game, type Point } from '@tickwork/core';
import { slopOf } from './shield';
import { isKeyBound, RIGHT_CLICK } from './bindings';
import { POINTER, type InputCollector } from './collector';

/** Feeds the mouse, or the first finger, to a game. `intercept` may keep a press from it. */
export function listenToPointer(
  screen: HTMLElement,
  game: Game,
  input: InputCollector,
  pointAt: (event: PointerEvent) => Point,
  intercept: (point: Point) => boolean,
): void {
  const most = game.expandsTo ?? game;
  const [left, top] = [game.width / 2 - most.width / 2, game.height / 2 - most.height / 2];
  let pressing: number | undefined;
  let parkedAt: PointerEvent | undefined;

  /** A hand that rests on a mouse shakes it a little, which is not yet a move. */
  function unparkIfMoved(event: PointerEvent): void {
    const { clientX, clientY } = (input.pointerParked && parkedAt) || (parkedAt = event);
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > 2 * slopOf(event))
      input.pointerParked = false;
  }

  function locate(event: PointerEvent): Point {
    const { x, y } = pointAt(event);
    return (input.pointer = { x: clamp(x, left, left + most.width), y: clamp(y, top, top + most.height) });
  }

  function press(event: PointerEvent): void {
    screen.setPointerCapture((pressing = event.pointerId));
    input.pointerParked = false;
    input.switches.set(POINTER, true, locate(event));
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== pressing) return;
    pressing = undefined;
    // A cancelled pointer's coordinates are not where it was.
    const at = event.type === 'pointercancel' ? input.pointer : locate(event);
    input.switches.set(POINTER, false, at ?? undefined);
  }

  screen.onpointerdown = (event) => {
    // Buttons, panels and the host's own elements lie over the canvas, and keep their presses.
    if (event.button !== 0 || event.target !== screen) return;
    if (intercept(pointAt(event)) || !game.pointer) return;
    // A second finger, such as a palm, must not take the pointer from the first.
    if (pressing !== undefined && screen.hasPointerCapture(pressing)) return;
    press(event);
  };
  if (!game.pointer) return;
  screen.onpointermove = (event) => {
    // A finger that came down on a button which has since gone is now on the game.
    if (pressing === undefined && event.pointerType === 'touch' && event.target === screen) press(event);
    unparkIfMoved(event);
    // With two mouse buttons down, the first to come up is told as a move.
    if (!(event.buttons & 1)) release(event);
    if (pressing === undefined ? event.pointerType !== 'touch' : event.pointerId === pressing) locate(event);
  };
  screen.onpointerup = screen.onpointercancel = release;
  screen.onpointerleave = () => {
    if (pressing === undefined) input.pointer = null;
  };
  // A long press is a move in the game, not a call for the browser's menu.
  screen.oncontextmenu = (event) => pressing === undefined && event.pointerType !== 'touch';
}

/** Feeds the mouse's secondary button to a game that binds it, in place of the browser's menu. */
export function listenToRightClick(screen: HTMLElement, input: InputCollector, signal: AbortSignal): void {
  const isForGame = ({ target }: Event): boolean =>
    isKeyBound(input.controls, RIGHT_CLICK) &&
    (target === screen || (target as Element).matches('.scene *, .shield'));
  // Mouse events, since a pointer event is sent only for the first button to go down.
  screen.addEventListener(
    'mousedown',
    (event) => event.button === 2 && isForGame(event) && input.switches.set(RIGHT_CLICK, true),
    true,
  );
  addEventListener('mouseup', ({ button }) => button === 2 && input.switches.set(RIGHT_CLICK, false), {
    signal,
  });
  screen.addEventListener('contextmenu', (event) => isForGame(event) && event.preventDefault());
}
