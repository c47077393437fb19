import { formatPath, quote, type Scene, type SceneOptions, type Sim, type Snapshot } from '@tickwork/core';
import { diffStates } from '@tickwork/core/internal';
import { finding, mismatch, thrown, type Finding } from '../finding';

/** The keys that lead to the first NaN within a value. */
function wayToNaN(value: unknown): (string | number)[] | undefined {
  if (typeof value !== 'object' || value === null) return value !== value ? [] : undefined;
  // Sprites are state, which the hash has checked, and tiles are indexes.
  if ('type' in value && (value.type === 'sprites' || value.type === 'tiles')) return undefined;
  for (const key in value) {
    const way = wayToNaN(value[key as keyof typeof value]);
    if (way) return [Array.isArray(value) ? Number(key) : key, ...way];
  }
  return undefined;
}

/** The first look that a scene names and its art lacks. A sprite's look is state, which is checked as it is set. */
function unknownLook({ layers, art }: Scene): string | undefined {
  for (const item of layers.flatMap(({ items }) => items)) {
    const looks = item.type === 'picture' ? [item.look] : item.type === 'tiles' ? item.looks : [];
    for (const look of looks) if (look !== null && !Object.hasOwn(art, look)) return quote(look);
  }
  return undefined;
}

type Before = { readonly snapshot: Snapshot; readonly hash: string };

/**
 * Runs all that only reads a game (its view, score and status), and holds it to that. A view that asks whose screen
 * it is runs for every seat, taken or not, since a player sees the game while waiting to join.
 */
export function checkView(sim: Sim, before: Before): Finding | undefined {
  let asked = false;
  const shared = checkScreen(sim, before, {
    get seat() {
      asked = true;
      return null;
    },
  });
  for (let seat = 0; asked && !shared && seat < (sim.game.players ?? 1); seat++) {
    const fault = checkScreen(sim, before, { seat });
    if (fault) return { ...fault, message: `${fault.message}\n  This is the screen of seat ${seat}.` };
  }
  return shared;
}

function checkScreen(sim: Sim, before: Before, options: SceneOptions): Finding | undefined {
  const readers = {
    view: () => sim.scene(options),
    score: () => sim.score,
    status: () => sim.status,
  };
  try {
    const scene = readers.view();
    const results = { scene: { ...scene, art: null }, score: readers.score(), status: readers.status() };
    if (sim.hash() === before.hash) {
      const way = wayToNaN(results);
      if (way) return finding('nan', sim.tick, [`${formatPath(way)} is NaN`]);
      const look = unknownLook(scene);
      return look === undefined
        ? undefined
        : finding('view', sim.tick, [`the view draws the look ${look}, which is not in art`]);
    }
    const actual = sim.inspect();
    sim.restore(before.snapshot);
    const differences = diffStates(actual, sim.inspect());
    const [writer] = Object.entries(readers).find(([, read]) => (read(), sim.hash() !== before.hash)) ?? [
      'view',
    ];
    return mismatch(
      'view',
      sim.tick,
      differences,
      `The game's ${writer} changed this, but it may only read.`,
    );
  } catch (error) {
    return thrown(sim.tick, error, 'the view, score or status');
  }
}
