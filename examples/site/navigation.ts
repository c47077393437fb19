import { tag } from './tag';

const PAGES = {
  shooter: 'Startide',
  towerdefense: 'Hedgehold',
  spacewar: 'Spacewar',
  pet: 'Pocket Pet',
  horde: 'Graveshift',
  platformer: 'Lamplighter',
  pong: 'Pong',
  swarm: 'Swarm',
  manual: 'Manual',
};

/** The bar at the top of every page. `home` is the way from this page to the gallery. */
export function navigation(home: string): HTMLElement {
  const links = Object.entries(PAGES).map(([folder, name]) => {
    const link = tag('a', { href: `${home}${folder}/` }, name);
    if (location.pathname.startsWith(link.pathname)) link.ariaCurrent = 'page';
    return link;
  });
  // On a phone the links do not fit in a row, and this button drops them down.
  const list = tag('div', { popover: 'auto' }, ...links);
  const opener = tag('button', { popoverTargetElement: list }, 'Menu');
  return tag('nav', {}, tag('a', { className: 'brand', href: home }, 'Tickwork'), opener, list);
}
