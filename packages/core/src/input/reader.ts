import type { GenericSchema } from 'valibot';
import { formatPath, InputError, quote, unexpected } from '../errors';
import { limits } from '../limits';
import { clamp, round } from '../math/exact';
import { specOf, type Fields } from '../values/declare';
import { entries, freeze, isArray, isRecord, sortKeys, type PlainRecord } from '../values/plain';
import { oneOfNames, schemaOf, validate } from '../values/validate';
import { boundsOf, type ScreenSizes } from '../fit';
import type { Control, Pointer } from './controls';
import { holdTheSame, NO_ORDERS, type Frame, type Held, type Order, type SeatFrames } from './frame';

/** The part of a game's definition that says what input it takes. */
interface InputDeclarations extends ScreenSizes {
  readonly pointer?: boolean;
  readonly players?: number;
  readonly onJoin?: unknown;
  readonly onLeave?: unknown;
  readonly input?: Readonly<Record<string, Control>>;
  readonly commands?: Readonly<Record<string, Fields>>;
}

const AXIS_STEPS = 64;
const POINTER_STEPS = 8;

/** Adding 0 turns -0 into 0, as a trip through a replay's JSON would. */
function quantise(value: number, steps: number): number {
  return round(value * steps) / steps + 0;
}

function isBetween(value: unknown, low: number, high: number): value is number {
  return typeof value === 'number' && value >= low && value <= high;
}

/** The one door for input, live or replayed, so that both reach the game as the same values. */
export class InputReader {
  /** Every input that holds nothing has this very `held`, so an idle tick is known by identity. */
  readonly idle: Frame;
  readonly seatCount: number;
  /** Whether seats are taken and left. If not, there is one, which is always taken. */
  readonly hasSeats: boolean;
  private readonly resting: Held;
  /** By seat. */
  private readonly lastHeld: Held[];
  private readonly commands = new Map<string, GenericSchema>();
  private readonly kinds = new Map<string, 'button' | 'axis' | 'pointer' | 'commands'>();

  constructor(private readonly game: InputDeclarations) {
    const resting: Record<string, Held[string]> = { pointer: null };
    for (const [name, { kind }] of entries(game.input ?? {})) {
      this.kinds.set(name, kind);
      resting[name] = kind === 'axis' ? 0 : false;
    }
    for (const [type, payload] of entries(game.commands ?? {}))
      this.commands.set(type, schemaOf(specOf(payload), 'command'));
    if (game.pointer) this.kinds.set('pointer', 'pointer');
    this.kinds.set('commands', 'commands');
    // Sorted here, so that what is written from it is too.
    this.resting = sortKeys(resting);
    this.idle = { held: freeze({ ...this.resting }), orders: NO_ORDERS, seats: null };
    this.seatCount = game.players ?? 1;
    this.hasSeats = this.seatCount > 1 || Boolean(game.onJoin ?? game.onLeave);
    this.lastHeld = Array.from({ length: this.seatCount }, () => this.idle.held);
  }

  /** A tick's input: seat 0's, or a list of `players`. A control of that name never holds a list. */
  read(input: unknown, path = 'input'): Frame {
    const players = (input as PlainRecord | null | undefined)?.players;
    if (players === undefined || (this.kinds.has('players') && !isArray(players)))
      return this.readSeat(input, 0, path);
    if (!isArray(players) || players.length > this.seatCount) {
      const expected = `a list with at most one entry for each seat, and the game has ${this.seatCount}`;
      throw unexpected(players, expected, { path: `${path}.players` });
    }
    for (const name in input as PlainRecord) {
      if (name === 'players' || (input as PlainRecord)[name] === undefined) continue;
      throw new InputError(`found ${quote(name)} beside players, expected it in a seat's entry`, { path });
    }
    const frames: (Frame | null)[] = [];
    for (let seat = 0; seat < players.length; seat++) {
      const given = players[seat] ?? null;
      frames.push(given === null ? null : this.readSeat(given, seat, `${path}.players[${seat}]`));
    }
    return this.join(frames);
  }

  /** The frame of a whole tick, from those of its seats. The list is copied. */
  join(frames: SeatFrames): Frame {
    if (!this.hasSeats) return frames[0] ?? this.idle;
    let end = frames.length;
    while (end > 0 && frames[end - 1] === null) end--;
    let orders = NO_ORDERS;
    for (const frame of frames) if (frame && frame.orders.length > 0) orders = [...orders, ...frame.orders];
    return { held: this.idle.held, orders, seats: frames.slice(0, end) };
  }

  /** One seat's input, which cannot speak for another. */
  readSeat(input: unknown, seat: number, path = 'input'): Frame {
    if (input === undefined) return this.idle;
    if (typeof input !== 'object' || input === null || isArray(input))
      throw unexpected(input, 'an object', { path });
    const held = { ...this.resting };
    let orders = NO_ORDERS;
    let holding = false;
    for (const name in input) {
      const given = (input as PlainRecord)[name];
      const kind = this.kinds.get(name);
      if (name === 'pointer' && given === null) continue;
      if (kind === undefined) {
        const problem = `unknown key ${quote(name)}, expected ${oneOfNames([...this.kinds.keys()])}`;
        throw new InputError(problem, { path: formatPath([name], path) });
      }
      if (given === undefined) continue;
      if (kind === 'commands') {
        orders = this.readOrders(given, `${path}.commands`);
        continue;
      }
      let value: Held[string];
      if (kind === 'pointer') value = this.readPointer(given, path);
      else if (kind === 'axis' && isBetween(given, -1, 1)) value = quantise(given, AXIS_STEPS);
      else if (kind === 'button' && typeof given === 'boolean') value = given;
      else
        throw unexpected(given, kind === 'axis' ? 'a number from -1 to 1' : 'true or false', {
          path: `${path}.${name}`,
        });
      if (!value) continue;
      held[name] = value;
      holding = true;
    }
    if (!holding && orders.length === 0) return this.idle;
    return { held: holding ? this.frozen(held, seat) : this.idle.held, orders, seats: null };
  }

  /** Freezing takes longer than a small game's tick, so input that is held on is frozen once. */
  private frozen(held: Held, seat: number): Held {
    if (holdTheSame(held, this.lastHeld[seat])) return this.lastHeld[seat];
    // Built key by key, since V8 takes twice as long to freeze what a spread has made.
    const copy: Record<string, Held[string]> = {};
    for (const name in held) copy[name] = held[name];
    freeze(held.pointer);
    return (this.lastHeld[seat] = freeze(copy));
  }

  private readPointer(given: unknown, path: string): Pointer {
    const { left, top, right, bottom } = boundsOf(this.game);
    if (typeof given !== 'object')
      throw unexpected(given, 'an object with x and y', { path: `${path}.pointer` });
    for (const key in given) {
      if (key === 'x' || key === 'y' || key === 'down') continue;
      throw new InputError(`unknown key ${quote(key)}, expected x, y or down`, { path: `${path}.pointer` });
    }
    const { x, y, down = false } = given as PlainRecord;
    if (!isBetween(x, left, right))
      throw unexpected(x, `a number from ${left} to ${right}`, { path: `${path}.pointer.x` });
    if (!isBetween(y, top, bottom))
      throw unexpected(y, `a number from ${top} to ${bottom}`, { path: `${path}.pointer.y` });
    if (typeof down !== 'boolean') throw unexpected(down, 'true or false', { path: `${path}.pointer.down` });
    // Rounding at the edge of a screen of fractional size would leave the range.
    return {
      x: clamp(quantise(x, POINTER_STEPS), left, right),
      y: clamp(quantise(y, POINTER_STEPS), top, bottom),
      down,
    };
  }

  private readOrders(given: unknown, path: string): Order[] {
    if (!isArray(given) || given.length > limits.commandsPerTick) {
      throw unexpected(given, `a list of at most ${limits.commandsPerTick} commands`, { path });
    }
    return Array.from(given, (command: unknown, index): Order => {
      const place = `${path}[${index}]`;
      if (!isRecord(command)) throw unexpected(command, 'an object with a type', { path: place });
      const { type, ...payload } = command;
      const schema = this.commands.get(type as string);
      if (!schema) throw unexpected(type, oneOfNames([...this.commands.keys()]), { path: `${place}.type` });
      return { type: type as string, payload: sortKeys(validate(schema, payload, place) as PlainRecord) };
    });
  }
}
