import type { PluginHost } from '../plugin';
import { adoptStyles, element } from '../ui/elements';
import { DOCK_STYLES, INSPECTOR_STYLES } from './styles';

/** Shows the inspector's panel beside or under the game, and calls `update` each frame for as long as it is there. */
export function dock(host: PluginHost, elements: readonly HTMLElement[], update: () => void): void {
  host.panel.className = 'docked';
  adoptStyles(host.element.shadowRoot!, DOCK_STYLES, host.signal);
  const shadow = host.panel.attachShadow({ mode: 'open' });
  adoptStyles(shadow, INSPECTOR_STYLES);
  shadow.append(element('section', { class: 'inspector', 'aria-label': 'Inspector' }, ...elements));

  let request = requestAnimationFrame(function onFrame(): void {
    request = requestAnimationFrame(onFrame);
    update();
  });
  host.signal.addEventListener('abort', () => cancelAnimationFrame(request));
}
