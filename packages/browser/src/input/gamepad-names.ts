const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Pad ↑,Pad ↓,Pad ←,Pad →'.split(',');
const PAD_AXES = ['Left stick ↔', 'Left stick ↕', 'Right stick ↔', 'Right stick ↕'];

/** The usual name of a button or axis of the standard gamepad layout. */
export function gamepadName(kind: 'button' | 'axis', index: number): string {
  return (kind === 'button' ? PAD_BUTTONS : PAD_AXES)[index] ?? `${kind} ${index}`;
}
