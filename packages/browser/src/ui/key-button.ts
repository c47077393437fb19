import { keyName } from '@tickwork/core';
import { actionButton, element } from './elements';

/** These begin shortcuts, such as Shift+Tab, so one press of them is no choice. */
const MODIFIERS = /^(Shift|Control|Alt|Meta|CapsLock)/;

/** A key's cap. Once clicked, it waits for the key to put in its place; Escape leaves it as it is. */
export function keyButton(code: string, choose: (code: string) => void): HTMLButtonElement {
  const cap = element('kbd', {}, keyName(code));
  let modifier = '';

  function take(event: KeyboardEvent): void {
    if (event.code === 'Tab' || !/^[A-Z]\w+$/.test(event.code)) return;
    const isModifier = MODIFIERS.test(event.code);
    if (!isModifier && (event.ctrlKey || event.altKey || event.metaKey)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (isModifier && modifier !== event.code)
      cap.textContent = `Again for ${keyName((modifier = event.code))}`;
    else choose(event.code === 'Escape' ? code : event.code);
  }

  const button = actionButton(cap, () => {
    cap.textContent = 'Press a key';
    modifier = '';
    // Safari does not focus a button that is clicked.
    button.focus();
    button.onkeydown = take;
  });
  button.onblur = () => {
    button.onkeydown = null;
    cap.textContent = keyName(code);
  };
  button.title = 'Change this key';
  return button;
}
