/**
 * The look of everything around the canvas. The frame sets `--width` and `--height` to the game's own, and
 * `.cell::before` asks for the height that the game takes where its element has none. The display
 * then places the screen, and gives `--left` and `--top`, the corner of what shows.
 */
export const FRAME_STYLES = `
:host { display: flex; flex-direction: column; height: 100%; font: 14px/1.4 system-ui, sans-serif;
  color: var(--tickwork-text, #dbe2f4); background: var(--tickwork-background, #0a0d18);
  text-align: start; --accent: var(--tickwork-accent, #ffd166); -webkit-tap-highlight-color: transparent }
* { box-sizing: border-box }
[hidden] { display: none !important }
.frame { flex: 1 1 auto; min-height: 0; display: grid; -webkit-user-select: none; user-select: none;
  grid-template: "stage stage" minmax(0, 1fr) "left right" auto "footer footer" auto / auto auto }
.cell { grid-area: stage; position: relative; min-width: 0; min-height: 0; overflow: clip }
.cell::before { content: ""; display: block; width: 100%; aspect-ratio: var(--width) / var(--height);
  max-height: var(--tickwork-max-height, 85svh); visibility: hidden }
.stage { position: absolute; inset: 0; container-type: size; display: grid; place-items: center }
.screen { --tickwork-unit: min(100cqw / var(--width), 100cqh / var(--height)); position: absolute; overflow: clip;
  width: calc(var(--width) * var(--tickwork-unit)); height: calc(var(--height) * var(--tickwork-unit));
  box-shadow: 0 0 0 1px #8883; outline: 0; touch-action: manipulation }
slot { display: block; position: absolute; pointer-events: none;
  left: calc(var(--left, 0) * -1 * var(--tickwork-unit)); top: calc(var(--top, 0) * -1 * var(--tickwork-unit));
  width: calc(var(--width) * var(--tickwork-unit)); height: calc(var(--height) * var(--tickwork-unit)) }
::slotted(*) { pointer-events: auto }
.screen:focus-visible::after { content: ""; position: absolute; inset: 0; border: 3px solid var(--accent); opacity: 0;
  pointer-events: none; animation: found 1.5s }
@keyframes found { from { opacity: 1 } }
.pointed { touch-action: none }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none }
button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer; border-radius: 8px }
button:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.scene button { position: absolute }
.shield { position: absolute; z-index: 2 }
.scene [aria-disabled=true] { cursor: not-allowed }
.footer { grid-area: footer; min-width: 0; display: flex; flex-wrap: wrap-reverse; align-items: end }
.bar { grid-area: bar; margin-left: auto; display: flex; justify-content: end; align-items: center; padding: 2px 6px }
.bar button { flex: none; width: 40px; height: 40px; display: grid; place-items: center }
svg { width: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.cover { position: absolute; inset: 0; display: grid; place-content: safe center; justify-items: center; gap: 12px;
  padding: 16px; text-align: center; color: #fff; background: #070912c9; overflow: auto; z-index: 1 }
progress { accent-color: var(--accent) }
.cover strong { font-size: 24px }
.cover button { padding: 10px 20px; font-weight: 600; color: #14110a; background: var(--accent) }
.cover button:focus-visible { outline-offset: 2px }
.bar [title="Play again"], .bar [title^=Back] { width: auto; grid-auto-flow: column; gap: 6px; padding: 0 10px; font-weight: 600 }
.bar [title="Play again"]::after, .bar [title^=Back]::after { content: attr(title); white-space: nowrap }
.bar .lit { color: var(--accent) }
.notices { grid-area: notices; flex: 1 1 320px; min-width: 0; max-height: 40svh; overflow: auto }
.notices:empty { flex: 0 }
.notice { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; min-height: 40px;
  margin: 2px; padding: 4px 40px 4px 12px; border-left: 3px solid var(--accent); border-radius: 8px; background: #8882 }
p { margin: 0; overflow-wrap: anywhere; -webkit-user-select: text; user-select: text }
.notice button, dialog button { min-height: 32px; padding: 0 12px; font-weight: 600; background: #8884 }
.notice .close { position: absolute; top: 0; right: 0; width: 40px; height: 40px; font-size: 20px; background: none }
summary { cursor: pointer; opacity: 0.8 }
details p { font: 12px/1.4 ui-monospace, monospace; white-space: pre-wrap }
dialog { max-width: min(420px, 100vw - 32px); padding: 20px; border: 1px solid #8886; border-radius: 14px;
  font-size: 16px; text-align: end; color: inherit; background: var(--tickwork-background, #151a2e) }
dialog::backdrop { background: #0009 }
dialog p { margin-bottom: 12px; text-align: start }
dialog button { min-height: 44px; margin: 8px 0 0 8px; padding: 0 16px }
:host(:fullscreen) [part=panel] { max-height: 50%; overflow: auto }
.frame[popover] { width: 100%; height: 100%; max-height: none; border: 0; padding: 0; overflow: clip; color: inherit;
  background: var(--tickwork-background, #0a0d18); touch-action: none }
[popover] .cell { padding: env(safe-area-inset-top) 0 0 env(safe-area-inset-left) }
[popover] .cell::before { display: none }
[popover] .bar { margin: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) auto }
@media (hover: hover) { .bar button:hover, .scene [aria-disabled=false]:hover { background: #ffffff1c } }
@media (orientation: landscape) and (max-height: 520px) {
  .frame { grid-template: "left stage right bar" minmax(0, 1fr) "left notices right bar" auto
    / auto minmax(0, 1fr) auto auto; max-height: var(--tickwork-max-height, 100svh) }
  .footer { display: contents }
  .cell::before { max-height: var(--tickwork-max-height, 100svh) }
  .bar { flex-direction: column; justify-content: start }
  [popover] .cell { padding-bottom: env(safe-area-inset-bottom) }
  .bar [title^=Back] { order: -1 }
  .bar [title]::after { display: none }
}`;
