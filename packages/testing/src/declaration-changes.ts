import { hashValue, type Game, type Inspection, type Replay, type ReplayPlayer } from '@tickwork/core';
import { keyFinder, unmatchedConfig, type UnmatchedKey } from './declared-keys';
import { describeDifferences, diffStates, diffValues, type Difference } from '@tickwork/core/internal';
import { finding, thrown, type Finding } from './finding';

/** Sorts differences into those that come of an added, removed or renamed declaration, and the rest. */
class DeclarationChanges {
  /** With a hash of all that each has held, since a renamed one holds what the removed one did. */
  private readonly changes = new Map<string, UnmatchedKey & { values: string }>();

  get found(): boolean {
    return this.changes.size > 0;
  }

  /** Whether one of a kind came and another went with other values, which may be a rename that hides a change. */
  get replaces(): boolean {
    const lone = [...this.changes.values()].filter((change) => !this.twinOf(change));
    return lone.some((one) => lone.some((other) => one.kind === other.kind && one.side !== other.side));
  }

  /** Sprites and timers are numbered by one counter. */
  get shiftsIds(): boolean {
    return [...this.changes.values()].some(
      (change) => (change.kind === 'group' || change.kind === 'timer') && !this.twinOf(change),
    );
  }

  /** Notes the differences that the keys account for, and returns the others. */
  take(differences: readonly Difference[], keys: Iterable<UnmatchedKey>, tick = 0): Difference[] {
    const keysAt = new Map([...keys].map((key) => [`${key.side} ${key.path}`, key]));
    return differences.filter(({ path, actual, expected }) => {
      const sides = Object.entries({ added: actual, removed: expected })
        .filter(([, value]) => value !== undefined)
        .map(([side, value]) => ({ key: keysAt.get(`${side} ${path}`), value }));
      for (const { key, value } of sides) if (key) this.note(key, tick, value);
      return sides.some(({ key }) => !key);
    });
  }

  /** A line for each change, such as `the group enemies was renamed to foes`. */
  describe(): string[] {
    return [...this.changes.values()].flatMap((change) => {
      const { kind, name, side, unsure } = change;
      const twin = this.twinOf(change);
      if (twin) return side === 'removed' ? [`the ${kind} ${name} was renamed to ${twin.name}`] : [];
      return [`the ${kind} ${name} was ${side}${unsure ? ', or is set for the first time' : ''}`];
    });
  }

  private note(key: UnmatchedKey, tick: number, value: unknown): void {
    const id = `${key.kind} ${key.name}`;
    const held = key.kind === 'timer' ? key.path : value;
    const values = hashValue([this.changes.get(id)?.values ?? '', tick, held]);
    this.changes.set(id, { ...key, values });
  }

  /** The other half of a rename, where only one pair fits. */
  private twinOf({ kind, side, values }: UnmatchedKey & { values: string }): UnmatchedKey | undefined {
    const alike = [...this.changes.values()].filter(
      (other) => other.kind === kind && other.values === values,
    );
    return alike.length === 2 ? alike.find((other) => other.side !== side) : undefined;
  }
}

/** A line for each key that the game's config has gained, lost or renamed since a replay was recorded. */
export function describeConfigChanges(game: Game, replay: Replay, config: unknown): ConfigChanges {
  const changes = new DeclarationChanges();
  const rest = changes.take(
    diffValues(config, replay.config, 'config'),
    unmatchedConfig(game, replay.config),
  );
  return { lines: changes.describe(), rest };
}

interface ConfigChanges {
  readonly lines: string[];
  /** The differences in keys that both have. */
  readonly rest: Difference[];
}

/**
 * Looks past a first difference, for a game that may declare other things than the build that `saves` are of. It
 * gives nothing where the two part for another reason first.
 */
export function explainDeclarations(
  reader: ReplayPlayer,
  firstTick: number,
  saves: readonly Inspection[],
  counts: (difference: Difference) => boolean = () => true,
): Finding | undefined {
  const changes = new DeclarationChanges();
  const findKeys = keyFinder(reader.sim.game, saves);
  const later = saves.filter(({ tick }) => tick >= firstTick);
  const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  let first: Difference[] = [];
  const report = (lead: string, ...lines: string[]): Finding | undefined =>
    changes.found
      ? finding('difference', firstTick, [lead, ...indent(changes.describe()), ...lines], first)
      : undefined;

  for (const save of later) {
    try {
      reader.seek(save.tick);
    } catch (error) {
      return report('the declarations differ:', `Later, at ${thrown(reader.sim.tick, error).message}`);
    }
    const actual = reader.sim.inspect();
    const differences = diffStates(actual, save).filter(counts);
    if (first.length === 0) first = differences;
    const rest = changes.take(differences, findKeys(actual, save), save.tick);
    if (rest.length === 0) continue;
    const ids = changes.shiftsIds
      ? ['A sprite or timer more or fewer changes the ids of all later ones.']
      : [];
    return report(
      'the declarations differ:',
      `So does the play, by tick ${save.tick}:`,
      ...indent(describeDifferences(rest)),
      ...ids,
    );
  }
  if (changes.replaces)
    return report(
      'the declarations differ:',
      'If one replaces another, their values differ too. All else agrees.',
    );
  return report(
    'the state differs only in what is declared:',
    `All else agrees at the ${later.length === 1 ? 'one tick' : `${later.length} ticks`} compared, up to the end.`,
  );
}
