import type { PluginHooks, PluginHost } from '../plugin';
import { element } from '../ui/elements';
import { createDetails } from './details';
import { dock } from './dock';
import { createSeats } from './seats';
import { drawOverlay } from './sprites';

/** The inspector during an online match, which it can read but not move. */
export function viewMatch(host: PluginHost): PluginHooks {
  const subject = { chosenId: 0, tickMs: null, choose: (id: number): unknown => (subject.chosenId = id) };
  const parts = [createSeats(host), createDetails(host, undefined, subject)];
  const note = element(
    'p',
    {},
    'The room keeps the time of an online match, so it cannot be paused or rewound.',
  );
  dock(host, [note, ...parts.flatMap(({ elements }) => elements)], () =>
    parts.forEach((part) => part.update()),
  );
  return { afterDraw: (scene) => drawOverlay(host.canvas, host.sim, scene, false, subject.chosenId) };
}
