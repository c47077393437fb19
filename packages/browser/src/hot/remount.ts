import type { Game } from '@tickwork/core';
import { clone, specOf } from '@tickwork/core/internal';
import { bind, declaredControls, type Bindings } from '../input/bindings';
import type { Seating } from '../input/collector';
import { internalsOf } from '../internals';
import { mount } from '../mount';
import type { Mounted } from '../mounted';
import type { MountOptions } from '../options';
import type { Plugin } from '../plugin';
import { Seats } from '../sofa/seats';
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

/** Gives the people at this page the seats and devices that they had. No tick runs before, or they would leave the game. */
export function keepSeats(old: Seating | undefined): Plugin {
  return (host) => {
    const { players = 1 } = host.game;
    if (!(old instanceof Seats) || players === 1) return;
    const { playback, input } = internalsOf(host);
    const people = old.people.filter(({ seat }) => seat < players);
    const ready = import('../sofa/sofa').then(() => {
      playback.publish();
      if (input.seating instanceof Seats && people.length > 0) input.seating.people.splice(0, 1, ...people);
      playback.publish();
    });
    return { ready };
  };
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
    const mounted = mount(game, document.createElement('div'), inPlace);
    mounted.profile.update((value) => void Object.assign(value, profile));
    return mounted;
  } finally {
    parentNode?.insertBefore(root, nextSibling);
    const target = focused === root ? root.shadowRoot!.querySelector('.screen') : focused;
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  }
}
