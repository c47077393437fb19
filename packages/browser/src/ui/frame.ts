import type { Game } from '@tickwork/core';
import { adoptStyles, element } from './elements';
import { FRAME_STYLES } from './styles';

/** The elements of a mounted game. All but `root` are in its shadow, out of reach of the page's styles. */
export interface Frame {
  readonly root: HTMLElement;
  readonly shadow: ShadowRoot;
  /** Lays out the screen, the toolbar and the on-screen controls. */
  readonly grid: HTMLElement;
  /** The room that the game has. Its padding is what a phone's notch may hide. */
  readonly cell: HTMLElement;
  /** Covers the cell, and holds the screen. */
  readonly stage: HTMLElement;
  /** Is exactly what shows of the game, and takes the focus and the pointer. */
  readonly screen: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** Holds the notices and the toolbar. */
  readonly footer: HTMLElement;
}

/** Browsers make no click of a tap while another finger is down, as a thumb on the stick always is. */
function clickBySecondFinger(event: TouchEvent): void {
  const button = (event.target as Element).closest('button');
  if (!button || event.touches.length === 0) return;
  if (event.cancelable) event.preventDefault();
  const { clientX, clientY } = event.changedTouches[0];
  if (button.contains((button.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY)))
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
}

/** `root` is given where an edited game takes the place of another. */
export function createFrame(
  game: Game,
  label: string,
  interactive: boolean,
  root: HTMLElement = element('div', { 'data-tickwork': game.id }),
): Frame {
  const shadow = root.shadowRoot ?? root.attachShadow({ mode: 'open' });
  const canvas = element('canvas', { 'aria-hidden': 'true' });
  const screen = element(
    'div',
    {
      class: 'screen',
      'aria-label': label,
      ...(interactive ? { role: 'application', tabindex: '0' } : { role: 'img' }),
    },
    canvas,
  );
  screen.classList.toggle('pointed', interactive && game.pointer === true);
  const stage = element('div', { class: 'stage' }, screen);
  const footer = element('div', { class: 'footer' });
  const cell = element('div', { class: 'cell' }, stage);
  const grid = element('div', { class: 'frame' }, cell, footer);
  grid.style.setProperty('--width', String(game.width));
  grid.style.setProperty('--height', String(game.height));
  if (interactive) {
    // A clicked button must not keep the focus, or the next Space would press it again instead of firing.
    grid.onmousedown = (event) => {
      if (!shadow.contains(event.target as Node) || (event.target as Element).closest('p')) return;
      event.preventDefault();
      screen.focus({ preventScroll: true, focusVisible: false });
    };
    grid.addEventListener('touchend', clickBySecondFinger);
  }
  adoptStyles(shadow, FRAME_STYLES);
  shadow.append(grid);
  return { root, shadow, grid, cell, stage, screen, canvas, footer };
}

/** Takes an element off the screen without letting the focus fall out of the game with it. */
export function dismiss(part: Element, { shadow, screen }: Frame): void {
  if (part.contains(shadow.activeElement)) screen.focus({ preventScroll: true });
  part.remove();
}
