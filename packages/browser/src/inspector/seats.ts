import type { ReadonlyPlayer } from '@tickwork/core';
import { internalsOf } from '../internals';
import type { PluginHost } from '../plugin';
import { actionButton, element } from '../ui/elements';
import { setText, type Part } from './widgets';

/** Such as `across -1, fire`. */
function describeInput({ pointer, ...controls }: Readonly<Record<string, unknown>>): string {
  const held = Object.entries(controls).flatMap(([name, value]) =>
    typeof value === 'number' && value !== 0 ? `${name} ${Number(value.toFixed(2))}` : value ? name : [],
  );
  const at = pointer as { x: number; y: number; down: boolean } | null;
  if (at) held.push(`${at.down ? 'pressing' : 'pointing'} at ${Math.round(at.x)} ${Math.round(at.y)}`);
  return held.join(', ') || 'nothing held';
}

/** What each seat holds at the tick on show, and the choice of whose screen is drawn. A game of one seat has neither. */
export function createSeats(host: PluginHost): Part {
  const { players = 1 } = host.game;
  if (players === 1) return { elements: [], update(): void {} };
  const { display, playback } = internalsOf(host);
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const inputs = seats.map(() => element('dd'));
  const views = [null, ...seats].map((seat) => {
    const button = actionButton(seat === null ? 'Shared' : `Seat ${seat}`, () => show(seat));
    return Object.assign(button, { ariaPressed: String(seat === null) });
  });

  function show(seat: number | null): void {
    views.forEach((button, index) => (button.ariaPressed = String(index === (seat ?? -1) + 1)));
    display.tellView({ seat });
    display.invalidate();
  }

  function update(): void {
    const { world } = host.sim;
    const taken = 'players' in world ? (world.players as readonly ReadonlyPlayer[]) : [];
    for (const seat of seats) {
      const player = taken.find((other) => other.seat === seat);
      setText(inputs[seat], player ? describeInput(player.input) : 'empty');
    }
  }

  const rows = seats.map((seat) =>
    element('div', { class: 'long' }, element('dt', {}, `Seat ${seat}`), inputs[seat]),
  );
  const list = element('dl', { 'aria-label': 'Input of each seat' }, ...rows);
  // Online, the screen is this player's own.
  if (playback.run.match) return { elements: [list], update };
  host.signal.addEventListener('abort', () => show(null));
  const choice = element(
    'div',
    { class: 'row', role: 'group', 'aria-label': 'Whose screen' },
    'Screen',
    ...views,
  );
  return { elements: [choice, list], update };
}
