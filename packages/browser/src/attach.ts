import { guarded } from './guarded';
import type { Playback } from './playback';
import type { Plugin, PluginHost } from './plugin';
import { element } from './ui/elements';

/** What every plugin of one game shares. */
export type SharedHost = Omit<PluginHost, 'panel' | 'signal'>;

/** Starts a plugin, which lasts until `unmounted` aborts or the function returned is called. */
export function attach(
  plugin: Plugin,
  shared: SharedHost,
  playback: Playback,
  unmounted: AbortSignal,
): () => void {
  const life = new AbortController();
  const panel = shared.element.shadowRoot!.appendChild(element('div', { part: 'panel' }));
  // Not a spread, which would freeze `sim` and `bindings` at their present values.
  const live = Object.defineProperties({}, Object.getOwnPropertyDescriptors(shared)) as SharedHost;
  const hooks = plugin(Object.assign(live, { panel, signal: life.signal })) ?? {};
  playback.plugins.add(hooks, (error) => playback.fail(error));

  function remove(): void {
    if (life.signal.aborted) return;
    playback.plugins.remove(hooks);
    guarded(() => hooks.dispose?.());
    life.abort();
    panel.remove();
    if (!unmounted.aborted) playback.redraw();
  }

  unmounted.addEventListener('abort', remove, { signal: life.signal });
  playback.redraw();
  return remove;
}
