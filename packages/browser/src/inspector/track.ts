import type { Timeline } from '@tickwork/host';
import type { PluginHost } from '../plugin';
import { element } from '../ui/elements';
import type { TimeTravel } from './time-travel';
import { chip, colorOf, setText, type Part } from './widgets';

const REPAINT_MS = 100;
const MARK_WIDTH = 2;

/** Gives each event that has come a lane of its own, and darkens the part of the run that is not yet ready. */
function paintMarks(canvas: HTMLCanvasElement, timeline: Timeline, events: readonly string[]): void {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  const context = canvas.getContext('2d')!;
  const { firstTick, lastTick, readyTick, marks } = timeline;
  const markWidth = MARK_WIDTH * devicePixelRatio;
  const xOf = (tick: number): number =>
    Math.round(((tick - firstTick) / (lastTick - firstTick || 1)) * (width - markWidth));
  const lanes = events.filter((name) => marks.get(name)?.length);
  const laneHeight = height / lanes.length;
  lanes.forEach((name, lane) => {
    context.fillStyle = colorOf(events.indexOf(name));
    for (const x of new Set(marks.get(name)!.map(xOf)))
      context.fillRect(
        x,
        Math.round(lane * laneHeight),
        markWidth,
        Math.max(1, Math.round(laneHeight * 0.8)),
      );
  });
  context.fillStyle = '#000a';
  if (readyTick < lastTick) context.fillRect(xOf(readyTick) + markWidth, 0, width, height);
}

/** The timeline to drag along, marked with events, and a button for each event that goes to its next mark. */
export function createTrack(host: PluginHost, travel: TimeTravel): Part {
  const events = Object.keys(host.game.events ?? {});
  const canvas = element('canvas', { 'aria-hidden': 'true' });
  const slider = element('input', { type: 'range', step: '1', 'aria-label': 'Timeline' });
  slider.oninput = () => travel.seek(slider.valueAsNumber);
  // Or the end of the timeline would move away under the pointer.
  slider.onpointerdown = () => host.pause();
  const chips = events.map((name, index) => {
    const button = chip(name, colorOf(index), () => {
      const ticks = travel.timeline.marks.get(name) ?? [];
      if (ticks.length > 0) travel.seek(ticks.find((tick) => tick > host.sim.tick) ?? ticks[0]);
    });
    return Object.assign(button, { title: `Go to the next ${name}`, hidden: true });
  });
  const problem = element('p', { class: 'problem', role: 'status' });
  let painted = { timeline: travel.timeline, as: '', at: -Infinity };

  function update(): void {
    const { timeline, target } = travel;
    const { firstTick, lastTick, readyTick, marks } = timeline;
    Object.assign(slider, { min: firstTick, max: lastTick, valueAsNumber: target ?? host.sim.tick });
    const at = performance.now();
    if (at < painted.at + REPAINT_MS) return;
    const as = [firstTick, lastTick, readyTick, canvas.clientWidth, devicePixelRatio].join();
    if (as === painted.as && timeline === painted.timeline) return;
    painted = { timeline, as, at };
    paintMarks(canvas, timeline, events);
    chips.forEach((button, index) => (button.hidden = !marks.get(events[index])?.length));
    setText(problem, timeline.problem ? `Problem in this run: ${timeline.problem}` : '');
  }

  const legend = element('div', { class: 'legend', role: 'group', 'aria-label': 'Events' }, ...chips);
  return { elements: [element('div', { class: 'track' }, canvas, slider), legend, problem], update };
}
