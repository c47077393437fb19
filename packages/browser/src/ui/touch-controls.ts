import { clamp, type Control } from '@tickwork/core';
import { isVertical, keysOf } from '../input/bindings';
import { switchOf, type InputCollector } from '../input/collector';
import { pastDeadZone } from '../input/gamepad';
import { adoptStyles, element } from './elements';
import type { Frame } from './frame';

type Named = readonly [name: string, control: Control];

/** In play, a thumb that misses a control must not scroll the page. Sideways, the toolbar is left to scroll by. */
const STYLES = `
.thumb { display: flex; flex-wrap: wrap; align-items: center; align-content: center; gap: 10px; padding: 12px }
.thumb:empty { padding: 0 }
.frame:not(:has(.cover)) > :is(.cell, .thumb) { touch-action: none }
@media (orientation: portrait) { .frame:not(:has(.cover)) > .footer { touch-action: none } }
.left { grid-area: left }
.right { grid-area: right; flex-direction: row-reverse }
.thumb > * { position: relative; touch-action: none; -webkit-touch-callout: none; display: grid; place-items: center; min-width: 60px;
  height: 60px; border-radius: 60px; background: #8fa3e01f; box-shadow: inset 0 0 0 2px #8fa3e040 }
.thumb button { padding: 0 10px; max-width: 96px; font-size: 12px; line-height: 1.1; font-weight: 600 }
.thumb button:only-child { min-width: 84px; height: 84px; font-size: 15px }
.thumb button.held, .held .knob { color: #14110a; background: var(--accent) }
.thumb > div::before { content: ""; position: absolute; inset: -10px }
.across { width: 124px }
.down { height: 124px }
.knob { width: 48px; height: 48px; border-radius: 50%; background: #8fa3e080; pointer-events: none }
.stage > .thumb { grid-area: auto; position: absolute; bottom: 4px; max-width: 50%; pointer-events: none; opacity: 0.85 }
.stage > .left { left: env(safe-area-inset-left) }
.stage > .right { right: 0 }
.stage > .thumb > * { pointer-events: auto }
.stage:has(.scene [aria-current=true]) > .thumb { opacity: 0.25 }
.stage:has(> .thumb) .scene button, .stage:has(> .thumb) slot { z-index: 1 }
@media (orientation: landscape) and (max-height: 520px) {
  .thumb { max-width: 154px; justify-content: center }
}`;

/** How far from its centre a stick reaches full lean, in CSS pixels. */
const REACH = 34;

/** The share of the game's height, from the bottom, in which a thumb brings a stick to itself. */
const STICK_ZONE = 0.6;

/** Follows one finger on an element, so that each control has its own. `move` gets null when it lifts. */
function followFinger(target: HTMLElement, move: (event: PointerEvent | null) => void): void {
  let finger: number | undefined;
  target.onpointerdown = (event) => {
    target.setPointerCapture((finger = event.pointerId));
    target.classList.add('held');
    move(event);
  };
  target.onpointermove = (event) => {
    if (event.pointerId === finger) move(event);
  };
  target.onpointerup = target.onpointercancel = ({ pointerId }) => {
    if (pointerId !== finger) return;
    finger = undefined;
    target.classList.remove('held');
    move(null);
  };
  target.oncontextmenu = () => false;
}

function createButton([name, { label = name }]: Named, input: InputCollector): HTMLElement {
  const button = element('button', { type: 'button', tabindex: '-1' }, label);
  followFinger(button, (event) => input.switches.set(switchOf('touch', name), event !== null));
  return button;
}

function createStick(across: Named | undefined, down: Named | undefined, input: InputCollector): HTMLElement {
  const knob = element('div', { class: 'knob' });
  const label = [across, down].flatMap((axis) => (axis ? (axis[1].label ?? axis[0]) : [])).join(', ');
  const stick = element('div', { role: 'group', 'aria-label': label }, knob);
  stick.classList.toggle('across', across !== undefined);
  stick.classList.toggle('down', down !== undefined);

  function lean(axis: Named | undefined, pixels: number): string {
    if (!axis) return '0';
    const [name] = axis;
    const value = pastDeadZone(pixels / REACH);
    input.lean('touch', name, value);
    // A full lean is a switch too, so that a quick tap on one end is not lost.
    for (const end of [-1, 1] as const) input.switches.set(switchOf('touch', name, end), value * end > 0.99);
    return `${clamp(pixels, -REACH, REACH)}px`;
  }

  followFinger(stick, (event) => {
    const { left, top, width, height } = stick.getBoundingClientRect();
    const x = lean(across, event ? event.clientX - left - width / 2 : 0);
    const y = lean(down, event ? event.clientY - top - height / 2 : 0);
    knob.style.translate = `${x} ${y}`;
    if (!event) stick.style.translate = '';
  });
  return stick;
}

/** A finger that comes down low on the game itself moves the stick of that half under it, and takes hold of it. */
function bringStickToThumb({ stage, screen }: Frame, sticks: readonly HTMLElement[]): void {
  function bring(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || (event.target !== screen && event.target !== stage)) return;
    const room = stage.getBoundingClientRect();
    const stick = sticks[Number(event.clientX > room.left + room.width / 2)];
    if (!stick || stick.matches('.held') || room.bottom - event.clientY > room.height * STICK_ZONE) return;
    const { left, top, width, height } = stick.getBoundingClientRect();
    stick.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - height / 2}px`;
    event.stopPropagation();
    stick.onpointerdown!(event);
  }
  stage.addEventListener('pointerdown', bring, true);
}

/**
 * Makes a stick of each pair of axes and a button of each button: steering for the left thumb, the rest for the
 * right. They lie `over` the game, or else beside it.
 */
export function addTouchControls(frame: Frame, input: InputCollector, over: boolean): void {
  const wanted = Object.entries(input.controls).filter(([, { touch }]) => touch !== false);
  const axes = wanted.filter(([, { kind }]) => kind === 'axis');
  const across = axes.filter(([, control]) => !isVertical(control));
  const down = axes.filter(([, control]) => isVertical(control));
  const left = element('div', { class: 'thumb left' });
  const right = element('div', { class: 'thumb right' });
  const sticks = Array.from({ length: Math.max(across.length, down.length) }, (_, index) =>
    (index % 2 ? right : left).appendChild(createStick(across[index], down[index], input)),
  );
  for (const named of wanted) {
    if (named[1].kind !== 'button') continue;
    const steers = keysOf(named[1]).some((code) => code === 'ArrowLeft' || code === 'ArrowRight');
    (steers ? left : right).append(createButton(named, input));
  }
  adoptStyles(frame.shadow, STYLES);
  (over ? frame.stage : frame.grid).append(left, right);
  if (over) bringStickToThumb(frame, sticks);
}
