import type { Mounted } from 'tickwork/browser';
import { nameField, type PetSchema } from 'tickwork/pet';

/** Lays a real text field over the game while it asks for a name, so that every script and input method works. */
export function addNameField(mounted: Mounted<PetSchema>): void {
  const { width, height } = mounted.game;
  const input = Object.assign(document.createElement('input'), {
    type: 'text',
    className: 'name-field',
    ariaLabel: 'Name',
    dir: 'auto',
    autocomplete: 'off',
    spellcheck: false,
  });
  input.oninput = () => mounted.send({ type: 'typeName', name: input.value.slice(0, input.maxLength) });
  input.onkeydown = (event) => {
    // While an input method is composing, Enter picks a word. Safari says so only by the key code.
    if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229) {
      if (!event.repeat) mounted.send({ type: 'adoptChosen' });
    }
  };

  mounted.subscribe(() => {
    const field = nameField(mounted.sim.world);
    // Another tab, or the inspector, may show another name. The one that is being typed is left alone.
    const isTyping = document.hasFocus() && document.activeElement === input;
    if (field && !isTyping) input.value = field.value;
    if (input.isConnected === (field !== null)) return;
    if (!field) {
      if (document.activeElement === input) mounted.focus();
      return input.remove();
    }
    Object.assign(input, { value: field.value, placeholder: field.placeholder, maxLength: field.maxLength });
    Object.assign(input.style, {
      left: `${(100 * field.x) / width}%`,
      top: `${(100 * field.y) / height}%`,
      width: `${(100 * field.width) / width}%`,
      height: `${(100 * field.height) / height}%`,
    });
    mounted.element.append(input);
    input.focus({ preventScroll: true });
  });
}
