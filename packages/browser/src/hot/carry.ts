import { createSim, loadSim, type Config, type Game, type Sim, type World } from '@tickwork/core';
import { dropObsolete, hasOwn, layoutOf, specOf, type PlainRecord, type Spec } from '@tickwork/core/internal';
import { showScreen } from '@tickwork/kit';
import { carrySetup } from './carry-setup';
import { acceptedPart, fieldOf, isEqual, recordOf } from './merge';
import { documentOf, openRun, toRows, type Row, type SavedRun } from './saved-run';

type ScreenWorld = World & { readonly state: { screen: string; shownAt: number; cursor: number } };

function defaultsOf(game: Game, group: string): PlainRecord {
  const { fields = [], valueFields = [] } = layoutOf(game).stores.find(({ name }) => name === group) ?? {};
  return Object.fromEntries([
    ...fields.map((field) => [field.name, field.decode(field.initial[0])]),
    ...valueFields.map(({ name, initial }) => [name, initial]),
  ]);
}

/** A field that is gone is dropped. One that is new, of another type, or still at its old default takes the default. */
function conformSprites(old: Game, game: Game, group: string, rows: readonly Row[]): Row[] {
  const { fields, valueFields } = layoutOf(game).stores.find(({ name }) => name === group)!;
  const [before, after] = [defaultsOf(old, group), defaultsOf(game, group)];
  const declared = game.groups![group].fields ?? {};
  const readers = new Map<string, (cell: unknown) => unknown>();
  for (const field of fields) readers.set(field.name, (cell) => (field.accepts(cell) ? cell : undefined));
  for (const { name } of valueFields) {
    const spec: Spec = specOf(declared[name]);
    readers.set(name, (cell) => acceptedPart(spec, cell, 'stored state'));
  }
  const names = [...readers.keys()];
  const retuned = new Set(names.filter((name) => !isEqual(before[name], after[name])));
  return rows.map(
    (row) =>
      recordOf(names, (name) =>
        retuned.has(name) && isEqual(row[name], before[name]) ? undefined : readers.get(name)!(row[name]),
      ) as Row,
  );
}

/** Drops the timers whose kind is gone, or whose owner is not one that the kind takes. */
function conformTimers({ timers: kinds = {}, unions = {} }: Game, run: SavedRun): void {
  const owners = recordOf(Object.keys(kinds), (kind) => {
    const owner = kinds[kind];
    if (owner === null) return new Set([0]);
    const groups = hasOwn(unions, owner) ? unions[owner] : [owner];
    return new Set(groups.flatMap((group) => (run.groups[group] ?? []).map(({ id }) => id)));
  }) as Record<string, Set<unknown> | undefined>;
  run.timers = run.timers.filter(({ kind, owner }) => owners[kind as string]?.has(owner));
}

/** As a save is brought up to a new version, except that what cannot be kept is dropped and not refused. */
function conform(sim: Sim, game: Game): SavedRun {
  const save = documentOf(sim);
  if (save.gameVersion < game.version) game.migrate?.(save, save.gameVersion);
  dropObsolete(game, save);
  const run = toRows(save);
  run.state = acceptedPart(layoutOf(game).stateSpec, run.state, 'stored state') as PlainRecord;
  run.groups = recordOf(Object.keys(game.groups ?? {}), (name) =>
    conformSprites(sim.game, game, name, (fieldOf(run.groups, name) as Row[] | undefined) ?? []),
  ) as SavedRun['groups'];
  return run;
}

/** The run as it would be if it entered its screen again, which is where many games lay out a level. */
function reentered(sim: Sim): Sim | undefined {
  const { screen } = sim.world.state;
  if (typeof screen !== 'string') return undefined;
  try {
    sim.arrange((w) => showScreen(w as ScreenWorld, screen));
    return sim;
  } catch {
    // The screens are the game's own, or this one cannot be entered twice. A mistake shows when play enters it.
    return undefined;
  }
}

/** The run of `sim`, at the same tick, in an edited game. `sim` is left as it is. */
export function carry(sim: Sim, game: Game, config: Config): Sim {
  const { seed } = sim;
  const run = conform(sim, game);
  const open = (): Sim => {
    conformTimers(game, run);
    return openRun(game, run, config, (group) => defaultsOf(game, group));
  };
  const follow = (before: Sim, after: Sim): void => {
    // Most edits leave the set-up alone, and a large one is slow to compare.
    if (before.hash() !== after.hash())
      carrySetup(run, toRows(documentOf(before)), toRows(documentOf(after)));
  };

  follow(createSim(sim.game, { seed, config: sim.config }), createSim(game, { seed, config }));
  if (!('screen' in sim.world.state)) return open();
  const [before, after] = [reentered(loadSim(sim.game, sim.save())), reentered(open())];
  if (before && after) follow(before, after);
  return open();
}
