import { hasAttention } from './attention';
import { START } from './bindings';
import { switchOf, type InputCollector } from './collector';
import type { PauseSwitch } from './keyboard';

const DEAD_ZONE = 0.2;
/** In the standard layout, the direction pad's buttons for each end of the left stick's two axes. */
const DIRECTION_PAD = [
  [14, 15],
  [12, 13],
];

/** How far a stick leans, with the slack about its centre taken out. */
export function pastDeadZone(lean: number): number {
  return (Math.sign(lean) * Math.max(0, Math.min(1, Math.abs(lean)) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

/** In an unknown layout, an axis past the first stick's may be a trigger, which rests at a full lean. */
function leanOf({ mapping, axes }: Gamepad, index: number): number {
  return mapping === 'standard' || index < 2 ? pastDeadZone(axes[index] ?? 0) : 0;
}

/** By index. */
function connectedPads(): Map<number, Gamepad> {
  try {
    return new Map(navigator.getGamepads().flatMap((pad, index) => (pad ? [[index, pad]] : [])));
  } catch {
    // A permissions policy forbids them, or the page is not secure.
    return new Map();
  }
}

function isTaken({ controls }: InputCollector, kind: string, index: number): boolean {
  return Object.values(controls).some((control) => control.kind === kind && control.gamepad === index);
}

/** Sets the switches and sticks of the gamepad with this index. One that has gone holds nothing. */
function readPad(input: InputCollector, index: number, pad: Gamepad | undefined): void {
  const pressed = (button: number): boolean => pad?.buttons[button]?.pressed ?? false;
  const lean = (axis: number): number => (pad ? leanOf(pad, axis) : 0);
  // The left stick and the direction pad stand in for each other, where the game has a use for only one.
  for (const [name, { kind, gamepad = -1 }] of Object.entries(input.controls)) {
    input.lean(index, name, kind === 'axis' ? lean(gamepad) : 0);
    if (kind === 'button') {
      const leaning = DIRECTION_PAD.some(
        (ends, axis) =>
          ends.includes(gamepad) &&
          !isTaken(input, 'axis', axis) &&
          lean(axis) * (gamepad % 2 ? 1 : -1) > 0.5,
      );
      input.switches.set(switchOf(index, name), pressed(gamepad) || leaning);
    } else
      DIRECTION_PAD[gamepad]?.forEach((button, end) =>
        input.switches.set(
          switchOf(index, name, end ? 1 : -1),
          pressed(button) && !isTaken(input, 'button', button),
        ),
      );
  }
}

/** A firm push of the left stick counts as one more button. */
function countHeld(pad: Gamepad): number {
  const pushed = Math.hypot(leanOf(pad, 0), leanOf(pad, 1)) > 0.5;
  return pad.buttons.filter(({ pressed }) => pressed).length + Number(pushed);
}

/** Returns the function to call each frame, since gamepads send no events. */
export function watchGamepads(
  root: HTMLElement,
  input: InputCollector,
  pause: PauseSwitch,
  onPress: () => void,
): () => void {
  let startWasDown = false;
  const heldBefore = new Map<number, number>();
  return () => {
    const pads = connectedPads();
    if (pads.size === 0 && heldBefore.size === 0) return;
    for (const index of heldBefore.keys()) {
      if (pads.has(index)) continue;
      heldBefore.delete(index);
      readPad(input, index, undefined);
      input.seating?.unplugged(index);
    }

    const isHeard = hasAttention(root);
    for (const [index, pad] of pads) {
      const held = isHeard ? countHeld(pad) : 0;
      if (held > (heldBefore.get(index) ?? 0)) {
        onPress();
        input.seating?.pressed(index);
      }
      heldBefore.set(index, held);
      readPad(input, index, isHeard ? pad : undefined);
    }

    const startIsDown =
      isHeard &&
      [...pads.values()].some(({ buttons }) => buttons[START]?.pressed) &&
      (pause.awaitsPlayer || !isTaken(input, 'button', START));
    if (startIsDown && !startWasDown) pause.togglePause();
    startWasDown = startIsDown;
  };
}
