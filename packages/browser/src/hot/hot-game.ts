import { replaySpan, type Game, type Replay, type Sim, type Snapshot } from '@tickwork/core';
import { givenConfig } from '@tickwork/core/internal';
import type { FileOptions } from '../file-address';
import { guarded } from '../guarded';
import type { Bindings } from '../input/bindings';
import type { InspectorHooks } from '../inspector/inspector';
import { findSprite } from '../inspector/sprites';
import { internalsOf } from '../internals';
import { mount } from '../mount';
import type { Mounted } from '../mounted';
import type { MountOptions, Start } from '../options';
import { PAUSED, type Playback } from '../playback';
import type { Plugin, PluginHooks, PluginHost } from '../plugin';
import { carry } from './carry';
import { carryConfig } from './carry-config';
import { EarlierPlay, JoinedTimeline } from './earlier-play';
import { forwardingHandle, StandingOrders } from './handle';
import { prepareHandover, soundRun, type Handover } from './handover';
import { drawPaths } from './paths';
import type { Recorded } from './recorded-input';
import { conformBindings, keepSeats, remount } from './remount';

type Hooks = PluginHooks & Partial<InspectorHooks>;

const IN_MATCH =
  'The edit was not swapped in, since an online match is under way. Reload the page to get it.';

/** A mounted game that an edit can replace, behind a handle that stays. */
export class HotGame {
  readonly handle: Mounted;
  private mounted: Mounted;
  private host!: PluginHost;
  private swapped = false;
  private readonly hooks = new Set<Hooks>();
  private readonly orders = new StandingOrders();
  private readonly subscribers = new Set<() => void>();
  private readonly earlier = new EarlierPlay();
  /** Of a run that is not recorded, a moment ago: the way back from a crash. */
  private recent: Snapshot | undefined;
  private rebound: Bindings = {};
  /** The partial config of the latest start. */
  private chosen: unknown;
  private mistake: { readonly dismiss: () => void; readonly wasPaused: boolean } | undefined;

  constructor(
    game: Game,
    target: Element | string,
    private readonly options: MountOptions & FileOptions,
    onUnmount: () => void,
  ) {
    this.mounted = mount(game, target, { ...options, plugins: this.plugins() });
    this.mounted.subscribe(() => this.publish());
    this.handle = forwardingHandle(() => this.mounted, {
      on: (name: string, listener: (...event: never[]) => void) =>
        this.orders.add(this.mounted, (mounted) => {
          const isGone = this.swapped && name !== '*' && !Object.hasOwn(mounted.game.events ?? {}, name);
          return isGone ? () => {} : mounted.on(name as '*', listener as () => void);
        }),
      subscribe: (listener) => {
        const own = (): void => listener();
        this.subscribers.add(own);
        return () => this.subscribers.delete(own);
      },
      use: (plugin) => this.orders.add(this.mounted, (mounted) => mounted.use(this.watched(plugin))),
      rebind: (bindings) => {
        this.mounted.rebind(bindings);
        this.rebound = bindings ? { ...this.rebound, ...bindings } : {};
      },
      restart: (start) => this.mounted.restart(this.upToDate(start)),
      unmount: () => {
        this.mounted.unmount();
        onUnmount();
      },
    });
  }

  /** Goes on with the same run in `game`. If that throws, the run waits as it was. */
  swap(game: Game): void {
    if (this.playback.run.match) return void this.mounted.notify(IN_MATCH, { sticky: true });
    try {
      const { mounted, earlier } = this;
      const { timeline, watching } = this.inspector?.travel ?? {};
      const replay = this.playback.recorded ? mounted.replay() : undefined;
      const future = replay && timeline?.live === false ? this.inputOf(replay) : undefined;
      const old = soundRun(mounted.sim, replay, this.recent);
      const handover = prepareHandover(old, game, this.configFor(mounted.sim, game), future);
      const marks = (timeline instanceof JoinedTimeline ? timeline.recent : timeline)?.marks;
      // A replay that is being watched becomes the run.
      if (watching) earlier.dropAfter(0);
      earlier.add(mounted.game, replay, marks, handover.tick);
      this.replace(game, handover);
    } catch (error) {
      this.showMistake(error);
    }
  }

  /** While a mistake shows, the swap that mends it will load them. */
  loadFilesAgain(): void {
    if (!this.mistake) this.swap(this.mounted.game);
  }

  /** Holds the run until the next save, so that it is not lost while its author reads. */
  showMistake(error: unknown): void {
    console.error(error);
    if (this.playback.run.match) return;
    const { mounted, mistake } = this;
    const wasPaused = (mistake?.wasPaused ?? true) && mounted.getSnapshot().paused;
    mistake?.dismiss();
    mounted.pause();
    this.mistake = { wasPaused, dismiss: mounted.notify(String(error), { sticky: true }) };
  }

  private get playback(): Playback {
    return internalsOf(this.host).playback;
  }

  private get inspector(): InspectorHooks['inspecting'] | undefined {
    return [...this.hooks].find(({ inspecting }) => inspecting)?.inspecting;
  }

  private configFor(sim: Sim, game: Game): Sim['config'] {
    this.chosen = givenConfig(sim.config) ?? this.chosen;
    return carryConfig(sim, game, [this.options.config, this.chosen]);
  }

  private inputOf(replay: Replay): Recorded[] {
    return [...this.earlier.leadingTo(replaySpan(replay).first), { replay, lastTick: Infinity }];
  }

  private carried(sim: Sim): Sim {
    const { game } = this.mounted;
    return carry(sim, game, this.configFor(sim, game));
  }

  /** The page's own code still holds the game that it first imported, and may make a simulation of that. */
  private upToDate(start: Start = {}): Start {
    const { sim } = start;
    const { game } = this.mounted;
    if (!this.swapped || sim?.game?.id !== game.id || sim.game === game) return start;
    return { ...start, sim: this.carried(sim) };
  }

  private replace(game: Game, handover: Handover): void {
    const { mounted: old, inspector: before, mistake } = this;
    const { bot, paused: stands } = old.getSnapshot();
    const paused = stands && (mistake?.wasPaused ?? true);
    const { prompt, botSeats, clock } = this.playback;
    const { seating } = internalsOf(this.host).input;
    const { sim, tick, rewound } = handover;
    this.swapped = true;
    this.mistake = this.recent = undefined;
    // Plugins are added afterwards, so that one which throws leaves the run in the page.
    const mounted = (this.mounted = remount(old, game, { ...this.options, sim, bot, plugins: [] }));
    mounted.subscribe(() => this.publish());
    for (const plugin of this.plugins(rewound)) mounted.use(plugin);
    mounted.use(keepSeats(seating));
    mounted.rebind(conformBindings(game, this.rebound));
    this.orders.repeatFor(mounted);

    this.host.clock.speed = clock.speed;
    for (const seat of botSeats) if (seat < (game.players ?? 1)) mounted.setBot(true, seat);
    this.playback.setPaused(paused, paused && prompt ? PAUSED : null);
    const after = this.inspector;
    if (!before || !after) return;
    if (rewound) after.travel.seek(tick);
    after.subject.choose(before.subject.chosenId);
    before.views.forEach(({ ariaPressed }, index) => ariaPressed === 'true' && after.views[index].click());
  }

  private plugins(rewound?: Handover['rewound']): Plugin[] {
    const own: Plugin = (host) => {
      this.host = host;
      if (rewound) host.replaceSim(host.sim, { past: rewound.replay, record: true });
      if (this.swapped) showErrors(host);
      const lastTick = host.sim.tick;
      return {
        simReplaced: () => void (this.recent = undefined),
        afterStep: () => {
          const { sim, game } = host;
          if (!this.playback.recorded && !this.playback.run.match && sim.tick % game.ticksPerSecond === 0)
            this.recent = sim.snapshot(this.recent);
        },
        afterDraw: (scene) => {
          const { travel, subject } = this.inspector ?? {};
          // The paths are of one future, which taking over drops.
          if (travel?.timeline.live !== false || travel.watching) return;
          if (!rewound || travel.timeline.lastTick !== lastTick) return;
          const sprite = findSprite(host.sim, subject!.chosenId);
          if (!sprite) return;
          const [before, after] = [rewound.before.of(sprite.id), rewound.after.of(sprite.id)];
          drawPaths(host.canvas, scene, sprite.group, { before, after });
        },
      };
    };
    return [own, ...(this.options.plugins ?? []).map((plugin) => this.watched(plugin))];
  }

  private watched(plugin: Plugin): Plugin {
    return (host) => {
      const hooks: Hooks = plugin(Object.assign(host, { swapped: this.swapped })) ?? {};
      const travel = hooks.inspecting?.travel;
      if (travel && this.swapped)
        travel.timeline = new JoinedTimeline(this.earlier, travel.timeline, (sim) => this.carried(sim));
      this.hooks.add(hooks);
      host.signal.addEventListener('abort', () => this.hooks.delete(hooks));
      return hooks;
    };
  }

  private publish(): void {
    for (const listener of [...this.subscribers]) guarded(listener);
  }
}

/** The cover of a crash folds its error away from players, but an author wants to read it. */
function showErrors(host: PluginHost): void {
  let shown: Error | null = null;
  host.subscribe(() => {
    const { error } = host.getSnapshot();
    if (error && error !== shown) host.notify(String(error), { sticky: true });
    shown = error;
  });
}
