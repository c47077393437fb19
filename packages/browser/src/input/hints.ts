import { keyName, type Control } from '@tickwork/core';
import { gamepadName } from './gamepad-names';
import type { InputCollector } from './collector';

/** What the player has in their hands. */
type DeviceKind = 'keyboard' | 'gamepad' | 'touch';

function nameOn(device: DeviceKind, control: Control): string {
  if (device === 'touch') return '';
  if (device === 'gamepad')
    return control.gamepad === undefined ? '' : gamepadName(control.kind, control.gamepad);
  const keys = control.kind === 'button' ? [control.keys[0]] : [control.negative[0], control.positive[0]];
  return keys.filter(Boolean).map(keyName).join(' ');
}

/** Keeps a game's hints true to its bindings, and to the device last used. A touch screen has no hints. */
export function followDevice(
  input: InputCollector,
  nameKeys: (names: Record<string, string>) => void,
  signal: AbortSignal,
): { use(device: DeviceKind): void; update(): void } {
  let device: DeviceKind = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  let named: object | undefined;

  function use(next: DeviceKind): void {
    if (device !== next) named = undefined;
    device = next;
  }

  function update(): void {
    const ofSeats = input.seating?.keyNames;
    if (named === (named = ofSeats ?? input.controls)) return;
    const controls = Object.entries(input.controls);
    nameKeys(
      ofSeats ?? Object.fromEntries(controls.map(([name, control]) => [name, nameOn(device, control)])),
    );
  }

  addEventListener('keydown', () => use('keyboard'), { signal });
  addEventListener('pointerdown', (event) => use(event.pointerType === 'touch' ? 'touch' : 'keyboard'), {
    signal,
  });
  return { use, update };
}
