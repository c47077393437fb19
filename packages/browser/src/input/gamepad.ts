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

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A permissions policy forbids them, or the page is not secure.
    return [];
  }
}

/** Returns the function to call each frame, since gamepads send no events. All pads work the same controls. */
export function watchGamepads(
  root: HTMLElement,
  input: InputCollector,
  pause: PauseSwitch,
  onPress: () => void,
): () => void {
  let hadPads = false;
  let startWasDown = false;
  let heldBefore = 0;
  return () => {
    let pads = connectedPads();
    if (pads.length > 0 && !hasAttention(root)) pads = [];
    if (pads.length === 0 && !hadPads) return;
    hadPads = pads.length > 0;

    const held = pads.flatMap(({ buttons }) => buttons.filter(({ pressed }) => pressed)).length;
    if (held > heldBefore) onPress();
    heldBefore = held;

    const controls = Object.entries(input.controls);
    const isTaken = (kind: string, index: number): boolean =>
      controls.some(([, control]) => control.kind === kind && control.gamepad === index);
    const pressed = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const lean = (index: number): number => pads.reduce((sum, pad) => sum + leanOf(pad, index), 0);

    // The left stick and the direction pad stand in for each other, where the game has a use for only one.
    for (const [name, { kind, gamepad = -1 }] of controls) {
      if (kind === 'button') {
        const leaning = DIRECTION_PAD.some(
          (ends, axis) =>
            ends.includes(gamepad) && !isTaken('axis', axis) && lean(axis) * (gamepad % 2 ? 1 : -1) > 0.5,
        );
        input.switches.set(switchOf('pad', name), pressed(gamepad) || leaning);
        continue;
      }
      input.leans.pad.set(name, lean(gamepad));
      DIRECTION_PAD[gamepad]?.forEach((button, end) =>
        input.switches.set(
          switchOf('pad', name, end ? 1 : -1),
          pressed(button) && !isTaken('button', button),
        ),
      );
    }
    const startIsDown = pressed(START) && (pause.awaitsPlayer || !isTaken('button', START));
    if (startIsDown && !startWasDown) pause.togglePause();
    startWasDown = startIsDown;
  };
}
