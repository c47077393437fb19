import type { Mounted } from '../mounted';
import type { Playback } from '../playback';
import { actionButton, element } from './elements';
import { fillOnPlay, isFilling, setFilling } from './fill-window';
import type { Frame } from './frame';
import { createIcon } from './icon';

/** How long a game that has ended is given to show a result screen of its own. */
const RESULT_SCREEN_MS = 1500;
const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
/** Each button's name, and its icon on a 24 by 24 grid. */
const ICONS = {
  'Play again': 'M4 4v6h6M4.5 10a8 8 0 1 1 .5 6',
  Pause: 'M8 5v14M16 5v14',
  Resume: 'M7 4l13 8-13 8z',
  Mute: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  Unmute: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  'Full screen': 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  'Leave full screen': 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  'Back to the page': 'M6 6l12 12M18 6L6 18',
};

/** A button of the toolbar: what it is called now, or false while it has no use, and what it does. */
type Tool = readonly [name: () => keyof typeof ICONS | false, act: () => void];

function showTool(bar: HTMLElement, [currentName, act]: Tool): () => void {
  const { svg, path } = createIcon();
  const button = bar.appendChild(actionButton(svg, act));
  let shown: string | false | undefined;
  return () => {
    const name = currentName();
    if (name === shown) return;
    button.hidden = !(shown = name);
    if (!name) return;
    button.setAttribute('aria-label', (button.title = name));
    button.classList.toggle('lit', name === 'Play again' || name === 'Resume');
    path.setAttribute('d', ICONS[name]);
  };
}

/**
 * Adds the buttons for playing again, pause, sound and full screen, beside the game so that they hide none of it.
 * Returns the function to call each frame, with whether the game has ended and offers no way on of its own.
 */
export function addToolbar(
  frame: Frame,
  playback: Playback,
  handle: Mounted,
  audible: boolean,
  fillsWindow: boolean,
): (isDeadEnd: boolean) => void {
  const { root, grid, footer } = frame;
  let offersRestart = false;
  let wait: ReturnType<typeof setTimeout> | undefined;
  const isFull = (): boolean => root.matches(':fullscreen');
  const toggleFull = (): unknown =>
    (isFull() ? document.exitFullscreen() : root.requestFullscreen()).catch(() =>
      handle.notify('The browser refused full screen.'),
    );
  function toggleFilling(): void {
    setFilling(frame, !isFilling(grid));
    if (!isFilling(grid) && !playback.realTime) playback.setPaused(true);
    update();
  }
  const tools: Tool[] = [
    [
      () => offersRestart && !playback.realTime && playback.state.status !== 'playing' && 'Play again',
      // Not the config of the last start: a save brings its own, such as the player's own world.
      () => playback.restart({ config: playback.run.sim.config }),
    ],
    [() => (playback.state.paused ? 'Resume' : !playback.realTime && 'Pause'), () => playback.togglePause()],
    [
      () => audible && (playback.state.muted ? 'Unmute' : 'Mute'),
      () => handle.setMuted(!playback.state.muted),
    ],
    fillsWindow
      ? [() => (isFilling(grid) ? 'Back to the page' : 'Full screen'), toggleFilling]
      : // An iPhone has no full screen, and not this property either.
        [
          () => document.fullscreenEnabled === true && (isFull() ? 'Leave full screen' : 'Full screen'),
          toggleFull,
        ],
  ];
  const bar = footer.appendChild(element('div', { class: 'bar', part: 'toolbar' }));
  const updates = tools.map((tool) => showTool(bar, tool));
  const update = (): void => updates.forEach((updateTool) => updateTool());
  root.onfullscreenchange = grid.ontoggle = update;
  if (fillsWindow) fillOnPlay(frame);
  playback.subscribe(update);
  update();

  function offerRestart(offers: boolean): void {
    offersRestart = offers;
    update();
  }
  return (isDeadEnd) => {
    if (isDeadEnd) wait ??= setTimeout(offerRestart, RESULT_SCREEN_MS, true);
    else if (wait !== undefined) {
      clearTimeout(wait);
      wait = undefined;
      offerRestart(false);
    }
  };
}
