import type { Game, Sim } from '@tickwork/core';
import { givenConfig } from '@tickwork/core/internal';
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
import { forwardingHandle, StandingOrders } from './handle';
import { prepareHandover, type Handover } from './handover';
import { drawPaths } from './paths';
import { conformBindings, remount } from './remount';

const IN_MATCH =
  'The edit was not swapped in, since an online match is under way. Reload the page to get it.';

/** A mounted game that an edit can replace, behind a handle that stays. */
export class HotGame {
  readonly handle: Mounted;
  private player: Mounted;
  private host!: PluginHost;
  private swapped = false;
  private readonly hooks = new Set<PluginHooks & Partial<InspectorHooks>>();
  private readonly orders = new StandingOrders();
  private readonly subscribers = new Set<() => void>();
  private rebound: Bindings = {};
  /** The partial config of the latest start. */
  private chosen: unknown;
  private mistake: { readonly dismiss: () => void; readonly wasPaused: boolean } | undefined;

  constructor(
    game: Game,
    target: Element | string,
    private readonly options: MountOptions,
    onUnmount: () => void,
  ) {
    this.player = mount(game, target, { ...options, plugins: this.plugins() });
    this.player.subscribe(() => this.publish());
    this.handle = forwardingHandle(() => this.player, {
      on: (name: string, listener: (...event: never[]) => void) =>
        this.orders.add(this.player, (player) => {
          const isGone = this.swapped && name !== '*' && !Object.hasOwn(player.game.events ?? {}, name);
          return isGone ? () => {} : player.on(name as '*', listener as () => void);
        }),
      subscribe: (listener) => {
        const own = (): void => listener();
        this.subscribers.add(own);
        return () => this.subscribers.delete(own);
      },
      use: (plugin) => this.orders.add(this.player, (player) => player.use(this.watched(plugin))),
      rebind: (bindings) => {
        this.player.rebind(bindings);
        this.rebound = bindings ? { ...this.rebound, ...bindings } : {};
      },
      restart: (start) => this.player.restart(this.upToDate(start)),
      unmount: () => {
        this.player.unmount();
        onUnmount();
      },
    });
  }

  /** Goes on with the same run in `game`. If that throws, the run waits as it was. */
  swap(game: Game): void {
    if (this.playback.run.match) return void this.player.notify(IN_MATCH, { sticky: true });
    try {
      const config = this.configFor(this.player.sim, game);
      const inPast = this.inspector?.travel.timeline.live === false;
      this.replace(game, prepareHandover(this.player, game, config, inPast));
    } catch (error) {
      this.showMistake(error);
    }
  }

  /** Holds the run until the next save, so that it is not lost while its author reads. */
  showMistake(error: unknown): void {
    console.error(error);
    if (this.playback.run.match) return;
    const { player, mistake } = this;
    const wasPaused = (mistake?.wasPaused ?? true) && player.getSnapshot().paused;
    mistake?.dismiss();
    player.pause();
    this.mistake = { wasPaused, dismiss: player.notify(String(error), { sticky: true }) };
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

  /** The page's own code still holds the game that it first imported, and may make a simulation of that. */
  private upToDate(start: Start = {}): Start {
    const { sim } = start;
    const { game } = this.player;
    if (!this.swapped || sim?.game?.id !== game.id || sim.game === game) return start;
    return { ...start, sim: carry(sim, game, this.configFor(sim, game)) };
  }

  private replace(game: Game, handover: Handover): void {
    const { player: old, inspector: before, mistake } = this;
    const { bot, paused: stands } = old.getSnapshot();
    const paused = stands && (mistake?.wasPaused ?? true);
    const { prompt, botSeats, clock } = this.playback;
    const { sim, rewound } = handover;
    this.swapped = true;
    this.mistake = undefined;
    // Plugins are added afterwards, so that one which throws leaves the run in the page.
    const player = (this.player = remount(old, game, { ...this.options, sim, bot, plugins: [] }));
    player.subscribe(() => this.publish());
    for (const plugin of this.plugins(rewound)) player.use(plugin);
    player.rebind(conformBindings(game, this.rebound));
    this.orders.repeatFor(player);

    this.host.clock.speed = clock.speed;
    for (const seat of botSeats) if (seat < (game.players ?? 1)) player.setBot(true, seat);
    this.playback.setPaused(paused, paused && prompt ? PAUSED : null);
    const after = this.inspector;
    if (!before || !after) return;
    if (rewound) after.travel.seek(rewound.tick);
    after.subject.choose(before.subject.chosenId);
    before.views.forEach(({ ariaPressed }, index) => ariaPressed === 'true' && after.views[index].click());
  }

  private plugins(rewound?: Handover['rewound']): Plugin[] {
    const own: Plugin = (host) => {
      this.host = host;
      if (rewound) host.replaceSim(host.sim, { past: rewound.replay, record: true });
      if (this.swapped) showErrors(host);
      return {
        afterDraw: (scene) => {
          const { travel, subject } = this.inspector ?? {};
          // The paths are of one future, which taking over drops.
          if (travel?.timeline.live !== false || travel.watching) return;
          if (travel.timeline.lastTick !== rewound?.lastTick) return;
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
      const hooks = plugin(Object.assign(host, { swapped: this.swapped })) ?? {};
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
