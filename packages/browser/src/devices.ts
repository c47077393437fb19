import type { Scene } from '@tickwork/core';
import type { Display } from './display';
import { shareAttention } from './input/attention';
import type { InputCollector } from './input/collector';
import { watchGamepads } from './input/gamepad';
import { followDevice } from './input/hints';
import { listenToKeyboard } from './input/keyboard';
import { listenToPointer, listenToRightClick } from './input/pointer';
import { PressGuard } from './input/press-guard';
import { ScreenWatch } from './input/screen-watch';
import type { Mounted } from './mounted';
import type { MountOptions } from './options';
import { pauseWhenUnseen } from './pause-unseen';
import type { Playback } from './playback';
import { wakeAudio } from './sound/context';
import { connectSpeaker } from './sound/speaker';
import { isPhone } from './ui/fill-window';
import type { Frame } from './ui/frame';
import { mirrorButtons } from './ui/scene-buttons';
import { addToolbar } from './ui/toolbar';
import { addTouchControls } from './ui/touch-controls';

/** What the frame loop owes a game's devices. */
export interface Devices {
  poll(): void;
  show(scene: Scene): void;
}

function offerTouchControls(
  frame: Frame,
  input: InputCollector,
  wanted: MountOptions['touch'],
  fillsWindow: boolean,
): void {
  if (wanted === false || Object.values(input.controls).every(({ touch }) => touch === false)) return;
  const add = (): void => {
    frame.grid.onpointerup = null;
    addTouchControls(frame, input, wanted === 'over' || (wanted !== 'beside' && fillsWindow));
  };
  if (wanted || matchMedia('(pointer: coarse)').matches) add();
  // A laptop with a touch screen gets them once it is touched.
  else
    frame.grid.onpointerup = ({ pointerType }) => {
      if (pointerType === 'touch') add();
    };
}

/** Connects a game to its player: keys, pointer, gamepads, on-screen controls, sound and the toolbar. */
export function connectDevices(
  frame: Frame,
  playback: Playback,
  handle: Mounted,
  input: InputCollector,
  display: Display,
  options: MountOptions,
  signal: AbortSignal,
): Devices {
  const { game } = playback;
  shareAttention(frame.root, signal);
  listenToKeyboard(frame, input, playback, signal);
  listenToPointer(
    frame.screen,
    game,
    input,
    (event) => display.pointAt(game, event),
    (point) => playback.plugins.press(point),
  );
  listenToRightClick(frame.screen, input, signal);
  // The way back is on the toolbar, and a host's own interface would be left behind in the page.
  const fillsWindow =
    options.toolbar !== false && (options.fillWindow ?? (options.hud !== false && isPhone()));
  offerTouchControls(frame, input, options.touch, fillsWindow);
  document.addEventListener('visibilitychange', () => document.hidden && input.releaseAll(), { signal });
  pauseWhenUnseen(frame, playback, signal);

  const audible = options.sound !== false && Object.keys({ ...game.sounds, ...game.music }).length > 0;
  if (audible) connectSpeaker(handle, playback, signal);
  const toolbar =
    options.toolbar === false ? undefined : addToolbar(frame, playback, handle, audible, fillsWindow);
  const hints = followDevice(input, (names) => display.tellView({ keyNames: names }), signal);
  const pollGamepads = watchGamepads(frame.root, input, playback, () => {
    if (audible) wakeAudio();
    hints.use('gamepad');
  });
  const showButtons = mirrorButtons(frame, (sent) => playback.stopped || input.send(sent));
  const screens = new ScreenWatch();
  const guard = new PressGuard(frame.screen, input);
  let hadInput = false;
  let lastPlace: string | undefined;
  return {
    poll(): void {
      pollGamepads();
      hints.update();
      if (playback.stopped) guard.forgetClick();
      hadInput = input.waiting;
    },
    show(scene): void {
      const ended = playback.state.status !== 'playing';
      const place = [scene.fit?.x, scene.fit?.y, scene.fit?.scale].join();
      if (place !== (lastPlace ?? place)) guard.afterMove();
      lastPlace = place;
      guard.afterDraw(
        screens.see({ screen: scene.screen, ended, buttons: showButtons(scene) }, hadInput),
        ended,
      );
      toolbar?.(screens.isDeadEnd);
    },
  };
}
