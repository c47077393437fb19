import type { Sim } from '@tickwork/core';
import type { PluginHost } from '../plugin';
import { actionButton, element } from '../ui/elements';
import { readFacts, withChangedCells, type Fact, type Facts } from './facts';
import { groupNames, groupOf } from './sprites';
import type { TimeTravel } from './time-travel';
import { chip, colorOf, setText, type Part } from './widgets';

/** Numbers that change faster than this cannot be read. */
const REFRESH_MS = 125;
/** Reading a huge game's state is slow, so it is then done less often, and takes at most this share of the time. */
const MOST_SHARE_OF_TIME = 0.1;

/** A fact of more characters than this gets two columns. */
const SHORT_FACT = 20;

/** What the details are about, which the rest of the inspector owns. */
export interface Subject {
  /** The id of the chosen sprite, or 0 for the game's own state. */
  readonly chosenId: number;
  readonly tickMs: number | null;
  choose(id: number): void;
}

function rows(facts: readonly Fact[], before: readonly Fact[] | undefined): HTMLElement[] {
  const old = new Map(before?.map(({ name, exact }) => [name, exact]));
  return facts.map(({ name, text, exact }) => {
    const value = before && old.get(name) !== exact ? element('mark', {}, text) : text;
    return element(
      'div',
      { class: name.length + text.length > SHORT_FACT ? 'long' : '' },
      element('dt', { title: name }, name),
      element('dd', { title: exact.slice(0, 1000) }, value),
    );
  });
}

function nextSprite(sim: Sim, group: string, afterId: number): number {
  const sprites = groupOf(sim, group);
  if (sprites.get(afterId)) for (const { id } of sprites) if (id > afterId) return id;
  return sprites.first()?.id ?? 0;
}

function duration(ms: number | null): string {
  if (ms === null) return '–';
  return ms < 1 ? `${Math.round(ms * 1000)} µs` : `${ms.toFixed(1)} ms`;
}

function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The size of each group, the cost of a tick, and the fields and timers of the chosen sprite or of the game. */
export function createDetails(host: PluginHost, travel: TimeTravel | undefined, subject: Subject): Part {
  const names = groupNames(host.sim);
  const counts = names.map(() => element('b'));
  const groups = names.map((name, index) => {
    const button = chip(name, colorOf(index), () =>
      subject.choose(nextSprite(host.sim, name, subject.chosenId)),
    );
    button.append(' ', counts[index]);
    return Object.assign(button, { title: `Choose the next of ${name}` });
  });
  const [cost, memory, hash] = [element('b'), element('b'), element('b')];
  const meter = (label: string, value: HTMLElement): HTMLElement => element('span', {}, `${label} `, value);
  const title = element('h3');
  const hint = element('small', {}, 'Pause, then click a sprite');
  const toState = actionButton('Show state', () => subject.choose(0));
  const [fields, timers] = ['Fields', 'Timers'].map((label) => element('dl', { 'aria-label': label }));
  const timersTitle = element('h3', {}, 'Timers');
  let shown: { sim: Sim; tick: number; id: number; paused: boolean; facts: Facts } | undefined;
  let dueAt = 0;

  function update(): void {
    const { sim } = host;
    const { chosenId: id } = subject;
    const { paused, error } = host.getSnapshot();
    const began = performance.now();
    if (error || (began < dueAt && shown?.id === id)) return;
    setText(cost, duration(subject.tickMs));
    if (travel) setText(memory, size(travel.timeline.keyframeBytes));
    if (shown?.sim === sim && shown.tick === sim.tick && shown.id === id && shown.paused === paused) return;

    const facts = readFacts(sim, id);
    const lastRead = shown?.id === id ? shown.facts : undefined;
    const before = paused ? travel?.readTickBefore((earlier) => readFacts(earlier, id)) : lastRead;
    shown = { sim, tick: sim.tick, id, paused, facts };
    names.forEach((name, index) => setText(counts[index], String(groupOf(sim, name).count)));
    setText(hash, paused ? hashOf(sim) : '–');
    setText(title, facts.title);
    toState.hidden = id === 0;
    hint.hidden = id !== 0 || names.length === 0 || !travel;
    timersTitle.hidden = facts.timers.length === 0;
    fields.replaceChildren(...rows(withChangedCells(facts.fields, before?.fields), before?.fields));
    timers.replaceChildren(...rows(facts.timers, before?.timers));
    dueAt = began + Math.max(REFRESH_MS, (performance.now() - began) / MOST_SHARE_OF_TIME);
  }

  const details = element(
    'section',
    { class: 'details' },
    element('div', { class: 'row groups', role: 'group', 'aria-label': 'Groups' }, ...groups),
    element('div', { class: 'row heading' }, title, hint, toState),
    element('div', { class: 'facts', tabindex: '0' }, fields, timersTitle, timers),
  );
  const meters = [meter('A tick', cost), meter('Keyframes', memory), meter('Hash', hash)];
  // An online match has no timeline, and its ticks are neither timed nor paused.
  if (travel) details.append(element('div', { class: 'row meters' }, ...meters));
  return { elements: [details], update };
}

/** State with a NaN in it has no hash, and the refusal says where the NaN is. */
function hashOf(sim: Sim): string {
  try {
    return sim.hash();
  } catch (error) {
    return (error as Error).message;
  }
}
