import { cameraAt, type AnyInput, type ButtonItem, type Layer, type Scene } from '@tickwork/core';
import { actionButton, element } from './elements';
import { dismiss, type Frame } from './frame';

interface Twin {
  readonly button: HTMLButtonElement;
  item: ButtonItem;
  /** What was last written to the element, so that a still menu costs the page no work. */
  written?: string;
}

function write(twin: Twin, item: ButtonItem, scene: Scene, layer: Layer): void {
  const { x, y, zoom } = cameraAt(scene, layer);
  const { left, top, width, height } = scene.fit?.visible ?? { ...scene, left: 0, top: 0 };
  const box = {
    left: ((item.x - item.width / 2 - x) * zoom + scene.width / 2 - left) / width,
    top: ((item.y - item.height / 2 - y) * zoom + scene.height / 2 - top) / height,
    width: (item.width * zoom) / width,
    height: (item.height * zoom) / height,
  };
  const { label, disabled = false, selected = false } = (twin.item = item);
  const written = [label, disabled, selected, Object.values(box)].join();
  if (written === twin.written) return;
  twin.written = written;
  const { button } = twin;
  for (const [side, share] of Object.entries(box)) button.style.setProperty(side, `${share * 100}%`);
  button.setAttribute('aria-label', label);
  // Not `disabled`: it must keep the focus, and keep a press from the game beneath.
  button.setAttribute('aria-disabled', String(disabled));
  button.setAttribute('aria-current', String(selected));
}

/**
 * Lays a real, transparent button over each one in a scene, for the mouse, fingers, Tab and screen readers.
 * Returns the function to call with each scene drawn, which gives the buttons.
 */
export function mirrorButtons(
  frame: Frame,
  send: (input: AnyInput) => void,
): (scene: Scene) => HTMLElement[] {
  const box = frame.screen.appendChild(element('div', { class: 'scene' }));
  // Enter, held on a button that has the focus, would click it many times a second.
  box.onkeydown = ({ repeat, key }) => !(repeat && key === 'Enter');
  let twins = new Map<string, Twin>();

  function createTwin(item: ButtonItem): Twin {
    const twin: Twin = { item, button: actionButton('', () => twin.item.disabled || send(twin.item.input)) };
    return twin;
  }

  return (scene) => {
    const kept = new Map<string, Twin>();
    for (const layer of scene.layers) {
      for (const item of layer.items) {
        if (item.type !== 'button') continue;
        // Known by what it sends, so that a press which began on one button cannot end on another.
        let key = JSON.stringify(item.input);
        while (kept.has(key)) key += '+';
        const twin = twins.get(key) ?? createTwin(item);
        write(twin, item, scene, layer);
        kept.set(key, twin);
      }
    }
    for (const [key, { button }] of twins) if (!kept.has(key)) dismiss(button, frame);
    let next = box.firstChild;
    for (const { button } of kept.values()) {
      if (button === next) next = next.nextSibling;
      else box.insertBefore(button, next);
    }
    twins = kept;
    return [...kept.values()].map(({ button }) => button);
  };
}
