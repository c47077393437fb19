import { cameraAt, type AnyInput, type ButtonItem, type Layer, type Scene } from '@tickwork/core';
import { actionButton, element } from './elements';
import { dismiss, type Frame } from './frame';

interface Mirror {
  readonly button: HTMLButtonElement;
  item: ButtonItem;
  /** What was last written to the element, so that a still menu costs the page no work. */
  written?: string;
}

function write(mirror: Mirror, item: ButtonItem, scene: Scene, layer: Layer): void {
  const { x, y, zoom } = cameraAt(scene, layer);
  const { left, top, width, height } = scene.fit?.visible ?? { ...scene, left: 0, top: 0 };
  const box = {
    left: ((item.x - item.width / 2 - x) * zoom + scene.width / 2 - left) / width,
    top: ((item.y - item.height / 2 - y) * zoom + scene.height / 2 - top) / height,
    width: (item.width * zoom) / width,
    height: (item.height * zoom) / height,
  };
  const { label, disabled = false, selected = false } = (mirror.item = item);
  const written = [label, disabled, selected, Object.values(box)].join();
  if (written === mirror.written) return;
  mirror.written = written;
  const { button } = mirror;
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
  let mirrors = new Map<string, Mirror>();

  function createMirror(item: ButtonItem): Mirror {
    const mirror: Mirror = {
      item,
      button: actionButton('', () => mirror.item.disabled || send(mirror.item.input)),
    };
    return mirror;
  }

  return (scene) => {
    const kept = new Map<string, Mirror>();
    for (const layer of scene.layers) {
      for (const item of layer.items) {
        if (item.type !== 'button') continue;
        // Known by what it sends, so that a press which began on one button cannot end on another.
        let key = JSON.stringify(item.input);
        while (kept.has(key)) key += '+';
        const mirror = mirrors.get(key) ?? createMirror(item);
        write(mirror, item, scene, layer);
        kept.set(key, mirror);
      }
    }
    for (const [key, { button }] of mirrors) if (!kept.has(key)) dismiss(button, frame);
    let next = box.firstChild;
    for (const { button } of kept.values()) {
      if (button === next) next = next.nextSibling;
      else box.insertBefore(button, next);
    }
    mirrors = kept;
    return [...kept.values()].map(({ button }) => button);
  };
}
