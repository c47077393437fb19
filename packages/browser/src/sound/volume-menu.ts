import type { PluginHost } from '../plugin';
import { adoptStyles, element } from '../ui/elements';
import { createIcon } from '../ui/icon';

const ICON = 'M4 8h16M4 16h16M9 5v6M15 13v6';
const LABELS = { sound: 'Sounds', music: 'Music' };
const STYLES = `
.volumes label { display: flex; justify-content: space-between; align-items: center; gap: 16px; min-height: 44px }
.volumes input { width: 180px; accent-color: var(--accent) }`;

/** Adds a button to the toolbar, if there is one, that opens a slider for each kind of sound that the game has. */
export function addVolumeMenu(host: PluginHost, kinds: readonly ('sound' | 'music')[]): void {
  const shadow = host.element.shadowRoot!;
  const bar = shadow.querySelector('[part=toolbar]');
  if (!bar) return;
  const menu = element('dialog', { popover: '', class: 'volumes', 'aria-label': 'Volume' });
  for (const kind of kinds) {
    const slider = element('input', { type: 'range', min: '0', max: '1', step: '0.05' });
    const show = (): unknown => (slider.valueAsNumber = host.getSnapshot()[`${kind}Volume`]);
    slider.oninput = () => host.setVolume(kind, slider.valueAsNumber);
    menu.addEventListener('beforetoggle', show);
    menu.append(element('label', {}, LABELS[kind], slider));
  }
  const icon = createIcon();
  icon.path.setAttribute('d', ICON);
  const button = element('button', { type: 'button', title: 'Volume', 'aria-label': 'Volume' }, icon.svg);
  button.popoverTargetElement = menu;
  adoptStyles(shadow, STYLES, host.signal);
  bar.querySelector('[title=Mute], [title=Unmute]')!.after(button, menu);
  host.signal.addEventListener('abort', () => [button, menu].forEach((part) => part.remove()));
}
