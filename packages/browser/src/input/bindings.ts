import { unexpected, type Control, type Game, type Schema } from '@tickwork/core';

/** What works one control. Keys are physical, named as in `KeyboardEvent.code`. */
export interface Binding {
  /** A button's keys. */
  readonly keys?: readonly string[];
  /** An axis's keys for -1 and for 1. */
  readonly negative?: readonly string[];
  readonly positive?: readonly string[];
  /** In the standard gamepad layout, the index of a button or of an axis. */
  readonly gamepad?: number;
}

/** Bindings for some of a game's controls, by name. */
export type Bindings<S extends Schema = Schema> = { readonly [Name in keyof S['input']]?: Binding };

/** A game's controls, with the bindings in force. */
export type BoundControls = Readonly<Record<string, Control>>;

/** Every key that works a control. */
export function keysOf(control: Control): readonly string[] {
  return control.kind === 'button' ? control.keys : [...control.negative, ...control.positive];
}

/** Whether a key works any of these controls. */
export function isKeyBound(controls: BoundControls, code: string): boolean {
  return Object.values(controls).some((control) => keysOf(control).includes(code));
}

/** Whether an axis runs up and down, which its keys tell. */
export function isVertical(control: Control): boolean {
  return keysOf(control).some((code) => /^(Arrow(Up|Down)|Key[WS])$/.test(code));
}

/** A game's declared controls. If it has no gamepad hints at all, they take sticks and buttons in order. */
export function declaredControls({ input = {} }: Game): BoundControls {
  if (Object.values(input).some(({ gamepad }) => gamepad !== undefined)) return input;
  const free = { button: [0, 1, 2, 3, 4, 5, 6, 7], across: [0, 2], down: [1, 3] };
  return Object.fromEntries(
    Object.entries(input).map(([name, control]) => {
      const kind = control.kind === 'button' ? 'button' : isVertical(control) ? 'down' : 'across';
      return [name, { ...control, gamepad: free[kind].shift() }];
    }),
  );
}

/** The code by which the mouse's secondary button is bound, as a key is. */
export const RIGHT_CLICK = 'MouseRight';

/** In the standard gamepad layout, the button that pauses. */
export const START = 9;

/** What pauses a game: P, Escape and Start, less any that work one of its controls. */
export function pauseBindingOf(controls: BoundControls): Binding & { readonly keys: readonly string[] } {
  return {
    keys: ['KeyP', 'Escape'].filter((code) => !isKeyBound(controls, code)),
    gamepad: Object.values(controls).some(({ kind, gamepad }) => kind === 'button' && gamepad === START)
      ? undefined
      : START,
  };
}

function check(control: Control, binding: Binding, path: string): void {
  if (typeof binding !== 'object' || binding === null)
    throw unexpected(binding, 'an object, such as { keys: ["KeyW"] }', { path });
  const lists = control.kind === 'button' ? ['keys'] : ['negative', 'positive'];
  for (const [key, value] of Object.entries(binding)) {
    const place = { path: `${path}.${key}` };
    if (key === 'gamepad') {
      if (value !== undefined && !(Number.isInteger(value) && value >= 0))
        throw unexpected(value, 'a whole number from 0 up', place);
    } else if (!lists.includes(key)) throw unexpected(key, `${lists.join(', ')} or gamepad`, { path });
    else if (!Array.isArray(value) || !value.every((code) => /^[A-Z]\w+$/.test(code)))
      throw unexpected(value, 'a list of physical keys, such as ["KeyW", "Space"]', place);
  }
}

/** Lays bindings over controls. One that names no control, or is malformed, is refused. */
export function bind(controls: BoundControls, bindings: Bindings = {}): BoundControls {
  const bound = { ...controls };
  for (const [name, binding = {}] of Object.entries(bindings)) {
    if (!Object.hasOwn(controls, name))
      throw unexpected(name, `one of ${Object.keys(controls).join(', ')}`, { path: 'bindings' });
    check(controls[name], binding, `bindings.${name}`);
    bound[name] = { ...controls[name], ...binding };
  }
  return bound;
}

/** The bindings of controls, in the form that `bind` takes. */
export function bindingsOf(controls: BoundControls): Record<string, Binding> {
  return Object.fromEntries(
    Object.entries(controls).map(([name, { gamepad, ...control }]) => [
      name,
      control.kind === 'button'
        ? { keys: control.keys, gamepad }
        : { negative: control.negative, positive: control.positive, gamepad },
    ]),
  );
}
