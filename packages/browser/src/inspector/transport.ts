import type { PluginHost } from '../plugin';
import { actionButton, element } from '../ui/elements';
import type { TimeTravel } from './time-travel';
import { setText, type Part } from './widgets';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** A button that the style sheet gives an icon by its name. */
function iconButton(name: string, act: () => void): HTMLButtonElement {
  return Object.assign(actionButton('', act), { className: 'icon', ariaLabel: name, title: name });
}

function clockTime(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(rest)}`;
}

/** Play, pause, single steps and speed, and where in time the game stands. */
export function createTransport(host: PluginHost, travel: TimeTravel): Part {
  const { clock } = host;
  const back = iconButton('Step back', () => travel.seek(host.sim.tick - 1));
  const play = iconButton('Play', () => (clock.paused ? travel.play() : host.pause()));
  const forward = iconButton('Step forward', () => {
    host.pause();
    clock.stepOnce();
  });
  const speed = element('select', { 'aria-label': 'Speed' });
  speed.append(
    ...SPEEDS.map((value) => new Option(`${value}×`, String(value), false, value === clock.speed)),
  );
  speed.onchange = () => (clock.speed = Number(speed.value));
  const mode = element('span', { class: 'mode' });
  const time = element('span');
  const ticks = element('small');
  const place = element('div', { class: 'place' }, element('div', {}, time, mode), ticks);

  function update(): void {
    const { timeline, watching, playsCopy } = travel;
    const { tick } = host.sim;
    const action = clock.paused ? 'Play' : 'Pause';
    if (play.title !== action) play.title = play.ariaLabel = action;
    setText(mode, playsCopy ? 'Copy' : timeline.live ? 'Live' : watching ? 'Replay' : 'Past');
    mode.classList.toggle('live', timeline.live && !playsCopy);
    setText(time, clockTime(tick / host.game.ticksPerSecond));
    setText(ticks, timeline.live ? `tick ${tick}` : `tick ${tick} of ${timeline.lastTick}`);
  }

  return {
    elements: [element('div', { class: 'row transport' }, back, play, forward, speed, place)],
    update,
  };
}

/** The ways out of the past. They keep their places, so that the panel does not jump as the timeline is dragged. */
export function createExits(travel: TimeTravel): Part {
  const takeOver = actionButton('Take over', () => travel.takeOver());
  Object.assign(takeOver, {
    className: 'primary',
    title: 'Drop what comes after this tick, and play on from here',
  });
  const toLive = actionButton('Back to live', () => {
    if (travel.watching || travel.timeline.live) travel.backToGame();
    else travel.seek(travel.timeline.lastTick);
  });

  function update(): void {
    const { live } = travel.timeline;
    takeOver.disabled = live;
    toLive.disabled = live && !travel.hasShelved;
    setText(toLive, travel.watching || (live && travel.hasShelved) ? 'Back to my game' : 'Back to live');
  }

  return { elements: [takeOver, toLive], update };
}
