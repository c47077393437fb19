import { checkInput, quote, screenToWorld, type Game, type Schema, type Sim } from '@tickwork/core';
import { attach, type SharedHost } from './attach';
import { shareDevices, showWarnings } from './built-in-plugins';
import { connectDevices, type Devices } from './devices';
import { Display } from './display';
import { FrameLoop } from './frame-loop';
import { bind, bindingsOf, declaredControls, pauseBindingOf } from './input/bindings';
import { InputCollector } from './input/collector';
import type { Internals } from './internals';
import { loadFiles } from './load-files';
import type { Mounted } from './mounted';
import type { MountOptions } from './options';
import { keepRecords, openPageProfile } from './profile';
import { PAUSED, Playback } from './playback';
import { startSim } from './run';
import { chooseVolume, onVolumeChange } from './sound/volume';
import { confirm } from './ui/confirm';
import { showCovers } from './ui/covers';
import { element } from './ui/elements';
import { createFrame } from './ui/frame';
import { createNotices } from './ui/notices';

function runFrames(loop: FrameLoop, devices: Devices | undefined, signal: AbortSignal): void {
  let before: number | undefined;
  let request = requestAnimationFrame(function onFrame(now): void {
    request = requestAnimationFrame(onFrame);
    devices?.poll();
    const scene = loop.frame(now - (before ?? now));
    before = now;
    if (scene) devices?.show(scene);
  });
  signal.addEventListener('abort', () => cancelAnimationFrame(request));
}

/**
 * Puts a playing game in an element, given as itself or as a selector. The game is fitted to it as `fit`
 * says. A config or binding that is refused throws `InputError`, and leaves the page as it was.
 */
export function mount<S extends Schema>(
  game: Game<S>,
  target: Element | string,
  options?: NoInfer<MountOptions<S>>,
): Mounted<S>;
export function mount(
  game: Game,
  target: Element | string,
  options: MountOptions & { root?: HTMLElement } = {},
): Mounted {
  const parent = typeof target === 'string' ? document.querySelector(target) : target;
  if (!parent) throw new TypeError(`Found no element for ${quote(target)} to mount ${game.id} in`);
  const { interactive = true, label = game.title ?? game.id, plugins = [] } = options;
  const firstControls = bind(declaredControls(game), options.bindings);
  const sim = startSim(game, options);

  const life = new AbortController();
  const { signal } = life;
  const frame = createFrame(game, label, interactive, options.root);
  const input = new InputCollector(firstControls);
  const display = new Display(frame, options, signal);
  const playback = new Playback(game, options, sim, input, display);
  const notify = createNotices(frame);
  const { run } = playback;

  // One object serves as the handle and, with its last few members, as what plugins get.
  const host: SharedHost & { internals: Internals } = {
    game,
    element: frame.root,
    profile: openPageProfile(game, options, display, notify),
    get sim(): Sim {
      return run.sim;
    },
    get bindings(): Mounted['bindings'] {
      return bindingsOf(input.controls);
    },
    get pauseBinding(): Mounted['pauseBinding'] {
      return playback.realTime ? {} : pauseBindingOf(input.controls);
    },
    send(command): void {
      const sent = { commands: [structuredClone(command)] };
      checkInput(game, sent);
      input.send(sent);
    },
    on: (name: string, listener: (...event: never[]) => void) => run.on(name, listener),
    subscribe: (listener) => playback.subscribe(listener),
    getSnapshot: () => playback.state,
    toWorld: (event) => screenToWorld(display.scene(run.sim), display.pointAt(game, event)),
    pause: () => playback.setPaused(true),
    resume: () => playback.setPaused(false),
    restart: (start) => playback.restart(start),
    setBot: (plays, seat) => playback.setBot(plays, seat),
    setMuted: (muted) => chooseVolume('muted', muted, notify),
    setVolume(kind, volume): void {
      if (!(volume >= 0 && volume <= 1))
        throw new RangeError(`A volume is from 0 to 1, but got ${quote(volume)}`);
      chooseVolume(`${kind}Volume`, volume, notify);
    },
    rebind(bindings): void {
      input.controls = bindings ? bind(input.controls, bindings) : firstControls;
      playback.publish();
    },
    notify,
    confirm: (question, answers) => confirm(host, question, answers, signal),
    focus: () => frame.screen.focus({ preventScroll: true }),
    replay: () => playback.replay(),
    use: (plugin) => (signal.aborted ? () => {} : attach(plugin, host, playback, signal)),
    unmount(): void {
      if (signal.aborted) return;
      life.abort();
      playback.end();
      frame.root.remove();
    },

    options,
    internals: { playback, input, display, frame },
    clock: playback.clock,
    canvas: frame.canvas,
    get realTime(): boolean {
      return playback.realTime;
    },
    waitForPlayer: (prompt = PAUSED) => playback.setPaused(true, prompt),
    takeCommands: () => input.takeCommands(),
    replaceSim: (next, { record, past } = {}) => playback.replaceSim(next, 'plugin', record, past),
    refresh: () => playback.refresh(),
    fail: (error) => playback.fail(error),
  };

  const devices = interactive
    ? connectDevices(frame, playback, host, input, display, options, signal)
    : undefined;
  frame.screen.append(element('slot'));
  showCovers(frame, playback);
  onVolumeChange(() => playback.publish(), signal);
  runFrames(new FrameLoop(playback, input, display), devices, signal);
  parent.append(frame.root);
  try {
    host.use(keepRecords);
    host.use(loadFiles(frame, display));
    if (interactive && game.warnings) host.use(showWarnings);
    if ((game.players ?? 1) > 1) host.use(shareDevices);
    for (const plugin of plugins) host.use(plugin);
  } catch (error) {
    host.unmount();
    throw error;
  }
  return host;
}
