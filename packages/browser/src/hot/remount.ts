import type { Game } from '@tickwork/core';
import { clone, specOf } from '@tickwork/core/internal';
import { bind, declaredControls, type Bindings } from '../input/bindings';
import { mount } from '../mount';
import type { Mounted } from '../mounted';
import type { MountOptions } from '../options';
import { acceptedPart, recordOf } from './merge';

/** Bindings without those of controls that are gone, or have become another kind. */
export function conformBindings(game: Game, bindings: Bindings = {}): Bindings {
  return recordOf(Object.keys(bindings), (name) => {
    try {
      bind(declaredControls(game), { [name]: bindings[name] });
      return bindings[name];
    } catch {
      return undefined;
    }
  }) as Bindings;
}

/**
 * Mounts a game in the very element of one that it unmounts, so that whatever the page has put there stays. The
 * profile goes on as a copy in memory.
 */
export function remount(old: Mounted, game: Game, options: MountOptions): Mounted {
  const { element: root } = old;
  const { parentNode, nextSibling } = root;
  const focused = root.matches(':focus-within') ? (root.getRootNode() as Document).activeElement : null;
  const profile = acceptedPart(specOf(game.profile ?? {}), clone(old.profile.value), 'stored state');
  old.unmount();
  root.shadowRoot!.replaceChildren();
  root.shadowRoot!.adoptedStyleSheets = [];
  root.dataset.tickwork = game.id;

  const bindings = conformBindings(game, options.bindings);
  const inPlace = { ...options, bindings, profile: false as const, root };
  try {
    const player = mount(game, document.createElement('div'), inPlace);
    player.profile.update((value) => void Object.assign(value, profile));
    return player;
  } finally {
    parentNode?.insertBefore(root, nextSibling);
    const target = focused === root ? root.shadowRoot!.querySelector('.screen') : focused;
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  }
}
