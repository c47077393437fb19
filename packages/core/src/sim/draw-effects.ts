import type { Engine } from '../engine/engine';
import { quote } from '../errors';
import { imul, max } from '../math/exact';
import { lookTicks } from '../scene/art';
import type { Effect, EffectDraw } from '../scene/effect';
import type { Scene, SceneItem, SpriteAccent } from '../scene/scene';
import type { ReadonlySprite } from '../sprites/types';
import { entries, hasOwn } from '../values/plain';

/** All that a simulation's effects show at present, for a scene to take in. */
export interface DrawnEffects extends Pick<Scene, 'shake' | 'flash' | 'accents'> {
  readonly depths: Map<string | undefined, SceneItem[]>;
}

/** Folds a value into a hash with MurmurHash3's finalizer, so that neighbouring values give unrelated results. */
function mix(hash: number, value: number): number {
  let bits = (hash + imul(value + 1, 0x9e3779b9)) | 0;
  bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function flatten(effects: unknown): Effect<string>[] {
  return [effects].flat(Infinity).filter(Boolean) as Effect<string>[];
}

function ticksOf({ ticks }: Effect<string>, art: Scene['art'] = {}): number {
  if (typeof ticks === 'number') return ticks;
  if (hasOwn(art, ticks)) return lookTicks(art[ticks]);
  throw new Error(
    `An effect's ticks must be a number or a look of the game's art, but found ${quote(ticks)}`,
  );
}

/** Draws event by event in the order of the game's `effects`, and the newest of each on top. */
export function drawEffects(engine: Engine): DrawnEffects {
  const { game, config, eventLog, tick, time } = engine;
  const depths: DrawnEffects['depths'] = new Map();
  let items: SceneItem[];
  let shake = 0;
  let flash: Scene['flash'] = null;
  let accents: Record<number, SpriteAccent> | undefined;
  const draw: EffectDraw<string> = {
    shape: (shape) => items.push(shape),
    picture: (look, x, y, options) => items.push({ type: 'picture', look, x, y, ...options }),
    accent: (id, accent) => ((accents ??= {})[id] = { ...accents[id], ...accent }),
    shake: (distance) => (shake = max(shake, distance)),
    flash: (color, opacity) => opacity > (flash?.opacity ?? 0) && (flash = { color, opacity }),
  };
  const sprite = (id: number): ReadonlySprite | undefined => {
    for (const group of engine.groups.values()) {
      const found = group.get(id);
      if (found) return found as object as ReadonlySprite;
    }
  };

  for (const [name, effectsOf] of entries(game.effects ?? {})) {
    const nameSeed = [...name].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 0);
    for (const event of eventLog.latest(name)) {
      const { at, ordinal } = event;
      event.effects ??= flatten(effectsOf?.(event.payload as never, config));
      event.effects.forEach((effect, position) => {
        const age = effect.whilePaused || at.paused ? tick - at.tick : time - at.time;
        const ticks = ticksOf(effect, game.art);
        if (!(age < ticks)) return;
        const seed = [at.tick, ordinal, position].reduce(mix, nameSeed);
        const noise = (index: number): number => mix(seed, index) / 0x1_0000_0000;
        depths.set(effect.depth, (items = depths.get(effect.depth) ?? []));
        effect.draw(draw, { age, progress: age / ticks, playedAt: time - age, noise, sprite });
      });
    }
  }
  return { depths, shake, flash, accents };
}
