import { adoptStyles } from './elements';

const CONTROL_STYLES = `
button, input { box-sizing: border-box; min-height: 40px; padding: 0 14px; font: inherit; color: inherit;
  background: #8882; border: 1px solid #8884; border-radius: 8px }
button { cursor: pointer }
button:disabled { opacity: 0.4; cursor: default }
:focus-visible { outline: 2px solid var(--accent) }`;

/** Fills a plugin's panel, with styles of its own on top of the usual look of buttons and fields. */
export function fillPanel(panel: HTMLElement, css: string, ...children: Node[]): void {
  const shadow = panel.attachShadow({ mode: 'open' });
  adoptStyles(shadow, CONTROL_STYLES + css);
  shadow.append(...children);
}
