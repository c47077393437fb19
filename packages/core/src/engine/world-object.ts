import type { TouchHandler } from '../collision/collider';
import type { World } from '../game/world';
import type { Held } from '../input/frame';
import { SpriteGroup } from '../groups/group';
import { Separator, type SeparateOptions } from '../physics/separator';
import type { PlainRecord } from '../values/plain';
import type { Engine } from './engine';
import { PlayerObject } from './player';
import { COSTS } from './work';

/** What rules get as `w`. Its public face is `World`. Its functions are bound, so it can be destructured. */
class WorldObject {
  readonly config: Engine['config'];
  readonly random: Engine['random'];
  readonly timers: Engine['timers'];
  readonly pressed: PlayerObject['pressed'];
  readonly released: PlayerObject['released'];
  readonly pushed: PlayerObject['pushed'];
  private $separator: Separator | undefined;

  constructor(private readonly $engine: Engine) {
    this.config = $engine.config;
    this.random = $engine.random;
    this.timers = $engine.timers;
    const first = new PlayerObject(0, $engine);
    this.pressed = first.pressed;
    this.released = first.released;
    this.pushed = first.pushed;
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
  /** A group of this name hides it, in a game of one seat. */
  get players(): Engine['players'] {
    return this.$engine.players;
  }
  get paused(): boolean {
    return this.$engine.paused;
  }
  set paused(paused: boolean) {
    this.$engine.paused = paused;
  }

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
