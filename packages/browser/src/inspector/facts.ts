import type { Sim } from '@tickwork/core';
import { changedCells, copyCells, isGrid, type Cells } from './grids';
import { findSprite } from './sprites';

const MOST_FACTS = 80;
const MOST_CHARACTERS = 120;

/** A line of the details. It has changed when `exact` has, which `text` may round or cut short. */
export interface Fact {
  readonly name: string;
  readonly text: string;
  readonly exact: string;
  readonly cells?: Cells;
}

/** What there is to know of one sprite, or of the game's own state. */
export interface Facts {
  readonly title: string;
  readonly fields: readonly Fact[];
  readonly timers: readonly Fact[];
}

function factOf(name: string, value: unknown): Fact {
  if (isGrid(value))
    return {
      name,
      exact: value.$digest(),
      text: `${value.columns} by ${value.rows}`,
      cells: copyCells(value),
    };
  const exact = typeof value === 'number' ? String(value) : JSON.stringify(value);
  const text = typeof value === 'number' ? String(Number(value.toFixed(3))) : exact;
  return { name, exact, text: text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text };
}

/** Adds a line after each grid for each of the first few cells that differ from what they were `before`. */
export function withChangedCells(facts: readonly Fact[], before: readonly Fact[] = []): Fact[] {
  return facts.flatMap((fact) => {
    const earlier = before.find(({ name, exact }) => name === fact.name && exact !== fact.exact);
    const changed = fact.cells && earlier?.cells ? changedCells(fact.cells, earlier.cells) : [];
    return [fact, ...changed.map(([place, value]) => factOf(fact.name + place, value))];
  });
}

function partsOf(value: unknown): [string, unknown][] {
  if (Array.isArray(value)) return isGrid(value[0]) ? Object.entries(value) : [];
  return typeof value === 'object' && value && !isGrid(value) ? Object.entries(value) : [];
}

/** Records and lists of grids are opened up one level, so that a change inside one can be told from the rest. */
function fieldsOf(record: object): Fact[] {
  return Object.entries(record)
    .flatMap(([name, value]): [string, unknown][] => {
      const inner = partsOf(value);
      return inner.length > 0 ? inner.map(([key, part]) => [`${name}.${key}`, part]) : [[name, value]];
    })
    .slice(0, MOST_FACTS)
    .map(([name, value]) => factOf(name, value));
}

function timersOf(sim: Sim, ownerId: number): Fact[] {
  // Inspecting copies every sprite, which a game without timers can be spared.
  if (Object.keys(sim.game.timers ?? {}).length === 0) return [];
  const { timers, time } = sim.inspect();
  return timers
    .filter(({ owner }) => owner === ownerId)
    .slice(0, MOST_FACTS)
    .map(({ id, kind, due, period }) => ({
      name: `${kind} #${id}`,
      text: `in ${due - time}${period > 0 ? `, every ${period}` : ''}`,
      exact: String(due),
    }));
}

/** The facts of the sprite with this id, or with 0 of the game's own state. */
export function readFacts(sim: Sim, id: number): Facts {
  if (id === 0) return { title: 'State', fields: fieldsOf(sim.world.state), timers: timersOf(sim, 0) };
  const sprite = findSprite(sim, id);
  if (!sprite) return { title: `#${id} is not alive at this tick`, fields: [], timers: [] };
  const { x, y, vx, vy } = sprite;
  const fields = fieldsOf({ x, y, vx, vy, ...sprite.toJSON() }).filter(({ name }) => name !== 'id');
  return { title: `${sprite.group} #${id}`, fields, timers: timersOf(sim, id) };
}
