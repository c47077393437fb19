import type { Control } from '@tickwork/core';
import type { BoundControls } from '../input/bindings';

/** A half of the keyboard. */
export type Half = 'left' | 'right';

/** A game's controls for two people at one keyboard. */
export interface Halves extends Record<Half | 'whole', BoundControls> {
  /** The keys that show which half someone uses. One person may well reach across for a button, so these steer. */
  readonly steering: ReadonlyMap<string, Half>;
}

const LEFT_KEYS =
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Space|Tab|CapsLock|Backquote|(Shift|Control|Alt|Meta)Left)$/;
const SHARED_KEYS = /^(Escape|MouseRight)$/;
const DIRECTIONS = [
  ['KeyW', 'ArrowUp'],
  ['KeyA', 'ArrowLeft'],
  ['KeyS', 'ArrowDown'],
  ['KeyD', 'ArrowRight'],
];
/** Within reach of each half's steering keys, the best first. */
const SPARE_KEYS = {
  left: ['Space', ...[...'FGEQRCVXZTB'].map((letter) => `Key${letter}`)],
  right: [
    'Enter',
    'Slash',
    'Period',
    'Comma',
    'Quote',
    'Semicolon',
    ...[...'LKMOIJ'].map((key) => `Key${key}`),
  ],
};

type Keys = readonly string[];

/** A button's one list of keys, or an axis's two. */
export function keyListsOf(control: Control): Keys[] {
  return control.kind === 'button' ? [control.keys] : [control.negative, control.positive];
}

function mapKeys(controls: BoundControls, change: (keys: Keys) => Keys): BoundControls {
  const changed = (control: Control): Control =>
    control.kind === 'button'
      ? { ...control, keys: change(control.keys) }
      : { ...control, negative: change(control.negative), positive: change(control.positive) };
  return Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, changed(control)]));
}

const isArrow = (code: string): boolean => code.startsWith('Arrow');

/** Gives each half every control: the declared keys that lie in it, or else free ones in their stead. */
export function splitKeyboard(controls: BoundControls): Halves {
  const lists = Object.values(controls).flatMap(keyListsOf);
  const taken = new Set(lists.flat());
  const standIns = new Map<string, string | undefined>();

  function isIn(half: Half, code: string): boolean {
    // Letters that do what the arrows do are the other player's, wherever they have been moved to.
    const twinsArrow = /^Key/.test(code) && lists.some((keys) => keys.includes(code) && keys.some(isArrow));
    return SHARED_KEYS.test(code) || (twinsArrow || LEFT_KEYS.test(code)) === (half === 'left');
  }

  function standInFor(code: string, half: Half): string | undefined {
    if (standIns.has(code)) return standIns.get(code);
    const twin = lists.flatMap((keys) => (keys.includes(code) ? keys : [])).find((key) => isIn(half, key));
    const opposite = DIRECTIONS.find((pair) => pair.includes(code)) ?? [];
    const standIn = twin ?? [...opposite, ...SPARE_KEYS[half]].find((key) => !taken.has(key));
    if (standIn) taken.add(standIn);
    standIns.set(code, standIn);
    return standIn;
  }

  function keysIn(half: Half, keys: Keys): Keys {
    const own = keys.filter((code) => isIn(half, code));
    const standIn = own.length === 0 && keys.length > 0 && standInFor(keys[0], half);
    return standIn ? [standIn] : own;
  }

  const steers = (control: Control): boolean =>
    control.kind === 'axis' || control.keys.some((code) => DIRECTIONS.flat().includes(code));
  const all = Object.values(controls);
  const steeringLists = (all.some(steers) ? all.filter(steers) : all).flatMap(keyListsOf);
  const steering = new Map<string, Half>();
  for (const half of ['left', 'right'] as const)
    for (const code of steeringLists.flatMap((keys) => keysIn(half, keys)))
      if (!SHARED_KEYS.test(code)) steering.set(code, half);

  return {
    steering,
    left: mapKeys(controls, (keys) => keysIn('left', keys)),
    right: mapKeys(controls, (keys) => keysIn('right', keys)),
    whole: mapKeys(controls, (keys) => [
      ...new Set([...keys, ...keysIn('left', keys), ...keysIn('right', keys)]),
    ]),
  };
}
