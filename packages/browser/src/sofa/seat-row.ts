import type { PluginHost } from '../plugin';
import { actionButton, adoptStyles, element } from '../ui/elements';
import type { Frame } from '../ui/frame';
import type { Captions } from './captions';
import type { Seats } from './seats';

/** As high as the toolbar, in one line or two, so that the game does not move when someone joins. */
const STYLES = `
.notices:has(> .seats:only-child) { flex-basis: 0 }
.seats { display: flex; align-items: center; gap: 4px; height: 44px; padding-left: 8px; overflow: auto hidden;
  scrollbar-width: thin; font-size: 12px; line-height: 1.2; white-space: nowrap }
.seats button { flex: none; height: 32px; padding: 0 6px; background: #8882 }
.seat { display: flex; align-items: center; gap: 4px; height: 32px; padding: 0 6px; border-radius: 8px; background: #8882 }
.seat b { color: var(--accent) }
.seat button { margin: 0 -6px 0 -4px; min-width: 24px; font-size: 16px; background: none }
.seats > span { flex: 1 0 150px; margin-left: 4px; white-space: normal; opacity: 0.75 }
.seats:has(.seat:nth-child(4)) { flex-wrap: wrap; align-content: safe center; row-gap: 2px; overflow: auto }
.seats:has(.seat:nth-child(4)) :is(.seat, button) { height: 20px }
[popover] .seats:not(:has(.seat)) { display: none }`;

/** Shows, beside the toolbar, who has which seat and how to join. Returns the function that brings it up to date. */
export function showSeats(
  host: PluginHost,
  frame: Frame,
  seats: Seats,
  captions: Captions,
): (shown: boolean) => void {
  const row = element('div', { class: 'seats', part: 'seats', role: 'group', 'aria-label': 'Players' });
  const hasKeyboard = !matchMedia('(pointer: coarse)').matches;
  let written = '';
  adoptStyles(frame.shadow, STYLES);

  function chip(seat: number, caption: string, title: string, canLeave: boolean): HTMLElement {
    const box = element('div', { class: 'seat', title }, element('b', {}, `P${seat + 1}`), caption);
    // A double click must not also remove whoever moves into this one's place.
    const leave = element('button', { type: 'button', 'aria-label': `Remove player ${seat + 1}` }, '×');
    leave.onclick = ({ detail }) => {
      if (detail < 2) seats.leave(seat);
      host.focus();
    };
    if (canLeave) box.append(leave);
    return box;
  }

  function addBot(): void {
    const seat = seats.occupants.indexOf(null);
    if (seat >= 0) host.setBot(true, seat);
    host.focus();
  }

  return (shown) => {
    const { occupants, people } = seats;
    const taken = occupants.flatMap((occupant, seat) =>
      occupant
        ? [
            [
              seat,
              captions.of(occupant),
              captions.inFull(occupant),
              people.length > 1 || occupant !== people[0],
            ] as const,
          ]
        : [],
    );
    const offers = host.options.toolbar !== false;
    const invitation = offers ? captions.invitation(hasKeyboard) : '';
    const offersBot = offers && host.game.bot !== undefined && occupants.includes(null);
    if (written === (written = JSON.stringify([shown, taken, invitation, offersBot]))) return;
    row.replaceChildren(
      ...(taken.length > 1 ? taken.map((parts) => chip(...parts)) : []),
      ...(offersBot ? [actionButton('Add a bot', addBot)] : []),
      ...(invitation ? [element('span', {}, invitation)] : []),
    );
    if (!shown || !row.firstChild) row.remove();
    else if (!row.parentNode) frame.footer.querySelector('.notices')!.prepend(row);
  };
}
