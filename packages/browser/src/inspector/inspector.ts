import { attach } from '../attach';
import { internalsOf } from '../internals';
import type { Plugin, PluginHooks, PluginHost } from '../plugin';
import { element } from '../ui/elements';
import { createDetails, type Subject } from './details';
import { dock } from './dock';
import { viewMatch } from './match-view';
import { createSeats } from './seats';
import { createSharing } from './sharing';
import { drawOverlay, spriteAt } from './sprites';
import { createTrack } from './track';
import { createExits, createTransport } from './transport';
import { TimeTravel } from './time-travel';
import { toggle } from './widgets';

/** A page's clock is coarser than a tick is short, so the cost is a running mean over about this many. */
const TICKS_AVERAGED = 120;

/** The inspector's hooks, with what a swap of the game carries to the next inspector. */
export interface InspectorHooks extends PluginHooks {
  readonly inspecting: {
    readonly travel: TimeTravel;
    readonly subject: Subject;
    readonly views: readonly HTMLButtonElement[];
  };
}

function inspect(host: PluginHost): InspectorHooks {
  const { clock } = host;
  const before = { speed: clock.speed, paused: clock.paused };
  const travel = new TimeTravel(host);
  let hitboxes = false;
  let picking = false;
  let tickBegan = 0;
  let ticksTimed = 0;

  // Refreshing would take down the message of a game that has thrown.
  const redraw = (): unknown => host.getSnapshot().error || host.refresh();
  const subject = {
    chosenId: 0,
    tickMs: null as number | null,
    choose(id: number): void {
      subject.chosenId = id;
      redraw();
    },
  };

  const parts = [
    createTransport(host, travel),
    createTrack(host, travel),
    createExits(travel),
    createSeats(host),
    createDetails(host, travel, subject),
  ];
  const [transport, track, exits, seats, details] = parts.map(({ elements }) => elements);
  const sharing = createSharing(host, travel);
  const views = [
    toggle('Hitboxes', 'Outline what each sprite collides with', (on) => {
      hitboxes = on;
      redraw();
    }),
    toggle('Pick', 'Clicks choose a sprite, also while the game runs', (on) => (picking = on)),
  ];
  const clusters = [exits, views, sharing.buttons].map((buttons) =>
    element('div', { class: 'row' }, ...buttons),
  );
  const actions = element('div', { class: 'row actions' }, ...clusters);
  dock(host, [...transport, ...track, actions, sharing.outcome, ...seats, ...details], () => {
    travel.work();
    for (const part of parts) part.update();
  });

  return {
    inspecting: { travel, subject, views },
    hidesPauseCover: true,
    replay: () => travel.timeline.replay(),
    simReplaced: () => travel.simReplaced(),
    step(): boolean {
      tickBegan = performance.now();
      return travel.step();
    },
    afterStep(): void {
      const mean = subject.tickMs ?? 0;
      subject.tickMs = mean + (performance.now() - tickBegan - mean) / Math.min(++ticksTimed, TICKS_AVERAGED);
      // Outlines are where sprites are at the tick, so the picture under them must not lag behind it.
      if (hitboxes || subject.chosenId !== 0) redraw();
    },
    afterDraw: (scene) => drawOverlay(host.canvas, host.sim, scene, hitboxes, subject.chosenId),
    press(point): boolean {
      if (travel.timeline.live && !clock.paused && !picking) return false;
      subject.choose(spriteAt(host.sim, internalsOf(host).display.scene(host.sim), point));
      return true;
    },
    dispose(): void {
      clock.speed = before.speed;
      travel.end();
      if (!before.paused) host.resume();
    },
  };
}

/** The time-travel inspector, for `mount`'s `plugins` or its handle's `use`. It adds a panel beside or under the game. */
export function inspector(): Plugin {
  return (host) => {
    const { playback } = internalsOf(host);
    let wasOnline: boolean | undefined;
    let close: (() => void) | undefined;
    let hooks: Partial<InspectorHooks> = {};

    function followMatch(): void {
      const isOnline = playback.run.match !== undefined;
      if (wasOnline === (wasOnline = isOnline)) return;
      close?.();
      close = attach(
        (own) => (hooks = isOnline ? viewMatch(own) : inspect(own)),
        host,
        playback,
        host.signal,
      );
    }

    host.panel.remove();
    followMatch();
    const unsubscribe = host.subscribe(followMatch);
    return {
      get inspecting() {
        return hooks.inspecting;
      },
      dispose(): void {
        unsubscribe();
        close?.();
      },
    };
  };
}
