import type { PlainRecord } from '@tickwork/core/internal';
import { merge, recordOf } from './merge';
import type { Row, SavedRun } from './saved-run';

const placeOf = ({ x, y }: Row): string => `${x},${y}`;

function notAmong(rows: readonly Row[], others: readonly Row[]): Row[] {
  const taken = new Set(others.map(placeOf));
  return rows.filter((row) => !taken.has(placeOf(row)));
}

/** Starts a timer of the set-up in the run, with all of its wait ahead of it. */
function addTimer(run: SavedRun, after: SavedRun, timer: Row, owner: number): void {
  run.timers.push({ ...timer, id: run.nextId++, owner, due: run.time + (timer.due as number) - after.time });
}

/** Sprites are matched by place, since one more in a map shifts every later id. One that has walked off is left alone. */
function carrySprites(run: SavedRun, before: SavedRun, after: SavedRun, group: string): void {
  const [old = [], edited = [], played = []] = [before, after, run].map(({ groups }) => groups[group]);
  const come = notAmong(edited, old);
  const standing = new Map(played.map((row) => [placeOf(row), row]));
  const removed = new Set<Row | undefined>();
  const oldAt = new Map(old.map((row) => [placeOf(row), row]));
  const update = (sprite: Row | undefined, from: Row | undefined, to: Row | undefined): void => {
    if (!sprite || !from || !to) return;
    const fields = Object.keys(to).filter((name) => name !== 'id');
    Object.assign(
      sprite,
      recordOf(fields, (name) => merge(from[name], to[name], sprite[name])),
    );
  };
  for (const row of edited) update(standing.get(placeOf(row)), oldAt.get(placeOf(row)), row);
  const gone = notAmong(old, edited);
  gone.forEach((row, index) => {
    const sprite = standing.get(placeOf(row));
    if (index < come.length) update(sprite, row, come[index]);
    else removed.add(sprite);
  });
  const kept = (run.groups[group] = played.filter((row) => !removed.has(row)));
  for (const row of notAmong(come.slice(gone.length), kept)) {
    const id = run.nextId++;
    kept.push({ ...row, id });
    for (const timer of after.timers) if (timer.owner === row.id) addTimer(run, after, timer, id);
  }
}

/** The game's own timers, which no sprite owns, are matched by kind. */
function carryTimers(run: SavedRun, before: SavedRun, after: SavedRun): void {
  const find = ({ timers }: SavedRun, { kind }: Row): Row | undefined =>
    timers.find((timer) => timer.kind === kind && timer.owner === 0);
  for (const timer of after.timers.filter(({ owner }) => owner === 0)) {
    const [old, running] = [find(before, timer), find(run, timer)];
    if (!old && !running) addTimer(run, after, timer, 0);
    else if (old && running && running.period === old.period && timer.period !== old.period) {
      running.period = timer.period;
      if (timer.period) running.due = Math.min(running.due as number, run.time + (timer.period as number));
    }
  }
}

/** Makes in `run` the changes between what the old and the edited game set up: state, grids, sprites and timers. */
export function carrySetup(run: SavedRun, before: SavedRun, after: SavedRun): void {
  run.state = merge(before.state, after.state, run.state) as PlainRecord;
  for (const group in after.groups) carrySprites(run, before, after, group);
  carryTimers(run, before, after);
}
