import type { Internals } from '../internals';
import type { PluginHooks, PluginHost } from '../plugin';
import { Captions, type KeyName } from './captions';
import { showSeats } from './seat-row';
import { Seats } from './seats';

/** Seats the people at one page: each gamepad and each half of the keyboard can take one. */
export function sofa(host: PluginHost, { playback, input, frame }: Internals, keyName: KeyName): PluginHooks {
  const { signal } = host;
  const { run } = playback;
  let pointing = false;
  let hadMenu = false;
  const seats = new Seats(playback, input, () => pointing);
  const captions = new Captions(seats, keyName);
  const show = showSeats(host, frame, seats, captions);

  function update(): void {
    // Online, every device here is the one seat's.
    input.seating = run.match ? undefined : seats;
    if (!run.match) seats.follow();
    const keyNames = captions.keyNames();
    if (JSON.stringify(keyNames) !== JSON.stringify(seats.keyNames)) seats.keyNames = keyNames;
    show(!run.match && host.options.interactive !== false);
  }

  frame.grid.addEventListener('pointerdown', () => (pointing = !hadMenu), { signal, capture: true });
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => (pointing = false), { signal, capture: true });
  host.subscribe(update);
  return {
    afterDraw({ layers }): void {
      const hasMenu = layers.some(({ items }) =>
        items.some((item) => item.type === 'button' && item.selected),
      );
      if (hadMenu !== (hadMenu = hasMenu)) seats.forgetLoneHalf();
    },
  };
}
