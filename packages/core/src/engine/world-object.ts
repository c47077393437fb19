import type { TouchHandler } from '../collision/collider';
import type { World } from '../game/world';
import type { Pointer } from '../input/controls';
import type { Held } from '../input/reader';
import { SpriteGroup } from '../groups/group';
import { Separator, type SeparateOptions } from '../physics/separator';
import type { PlainRecord } from '../values/plain';
import type { Engine } from './engine';
import { COSTS } from './work';

function isDown(held: Held, button: string): boolean {
  const value = held[button];
  if (value === undefined) throw new Error(`The game has no button named "${button}"`);
  return button === 'pointer' ? ((value as Pointer | null)?.down ?? false) : value === true;
}

function sideOf(held: Held, axis: string): number {
  const value = held[axis];
  if (typeof value !== 'number') throw new Error(`The game has no axis named "${axis}"`);
  return value >= 0.5 ? 1 : value <= -0.5 ? -1 : 0;
}

/** What rules get as `w`. Its public face is `World`. Its functions are bound, so it can be destructured. */
class WorldObject {
  readonly config: Engine['config'];
  readonly random: Engine['random'];
  readonly timers: Engine['timers'];
  private $separator: Separator | undefined;

  constructor(private readonly $engine: Engine) {
    this.config = $engine.config;
    this.random = $engine.random;
    this.timers = $engine.timers;
  }

  get game(): Engine['game'] {
    return this.$engine.game;
  }
  get tick(): number {
    return this.$engine.tick;
  }
  get time(): number {
    return this.$engine.time;
  }
  get state(): PlainRecord {
    return this.$engine.state;
  }
  get input(): Held {
    return this.$engine.held;
  }
  get paused(): boolean {
    return this.$engine.paused;
  }
  set paused(paused: boolean) {
    this.$engine.paused = paused;
  }

  readonly pressed = (button: string): boolean =>
    isDown(this.$engine.held, button) && !isDown(this.$engine.heldBefore, button);

  readonly released = (button: string): boolean =>
    !isDown(this.$engine.held, button) && isDown(this.$engine.heldBefore, button);

  readonly pushed = (axis: string): number => {
    const side = sideOf(this.$engine.held, axis);
    return side === sideOf(this.$engine.heldBefore, axis) ? 0 : side;
  };

  readonly emit = (name: string, payload: unknown = {}): void => {
    const adopt = this.$engine.layout.adoptPayload.get(name);
    if (!adopt) throw new Error(`The game has no event named "${name}"`);
    this.$engine.meter.charge(COSTS.event);
    const { events, eventLog, game, heard } = this.$engine;
    const copy = adopt(payload, null);
    events.push(name, copy);
    // A listener may change its copy, so the log then needs another.
    if (eventLog.enabled && game.effects?.[name])
      eventLog.add(name, heard ? adopt(payload, null) : copy, this.$engine);
  };

  readonly clearEffects = (): void => this.$engine.eventLog.clear();

  readonly collide = (first: SpriteGroup, second: SpriteGroup, onTouch: TouchHandler): void =>
    this.$engine.collider.collide(first, second, onTouch);

  readonly separate = (
    first: SpriteGroup,
    second?: SpriteGroup | SeparateOptions,
    options?: SeparateOptions,
  ): void => {
    const separator = (this.$separator ??= new Separator());
    if (second instanceof SpriteGroup) separator.separate(first, second, options?.walls);
    else separator.separate(first, first, second?.walls);
  };
}

export function createWorld(engine: Engine): World {
  const world: object = new WorldObject(engine);
  // Defined, not assigned: V8 turns an object that gains many computed keys into a slow dictionary.
  for (const [name, value] of engine.groups) Object.defineProperty(world, name, { value, enumerable: true });
  return world as World;
}
