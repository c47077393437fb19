import type { Control } from './controls';

const ARROWS: Readonly<Record<string, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** What is printed on a physical key of a US keyboard. */
export function keyName(code: string): string {
  if (code === 'MouseRight') return 'Right click';
  if (code.startsWith('Arrow')) return ARROWS[code.slice('Arrow'.length)] ?? code;
  return code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** The name of a button's first key, or of an axis's first two. It is empty for a control with no key. */
export function firstKeysOf(control: Control): string {
  const lists = control.kind === 'button' ? [control.keys] : [control.negative, control.positive];
  return lists.flatMap((keys) => keys.slice(0, 1).map(keyName)).join(' ');
}
