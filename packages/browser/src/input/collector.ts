import { clamp, limits, type AnyInput, type Command, type Point } from '@tickwork/core';
import type { BoundControls } from './bindings';
import { Switches } from './switches';

/** The switch of the mouse button or finger. Keys are switches named by their codes. */
export const POINTER = 'pointer';

/** What works controls by their names, and not by keys: the on-screen controls, or the gamepad with this index. */
export type Device = 'touch' | number;

/** What one person plays with. */
export interface Hands {
  /** The controls, with this person's keys. */
  readonly controls: BoundControls;
  readonly devices: readonly Device[];
}

/** Shares the devices out among the seats of a game that has several. */
export interface Seating {
  /** The controls with every key that anyone may press. */
  readonly heard: BoundControls;
  /** The first player's, who also has the pointer and whatever is sent. */
  readonly hands: Hands;
  readonly seat: number;
  /** What hints call each control while several people play. It is replaced when it changes. */
  readonly keyNames: Readonly<Record<string, string>> | undefined;
  /** Hears of a key by its code, or of a gamepad by its index, before the press becomes input. */
  pressed(source: string | number): void;
  unplugged(pad: number): void;
  /** Makes a tick's input of the first player's. */
  withOthers(first: AnyInput): AnyInput;
}

/** The switch by which a device works a button, or an end of an axis, directly. */
export function switchOf(device: Device, control: string, end: -1 | 0 | 1 = 0): string {
  return `${device} ${end} ${control}`;
}

/** Gathers what every device does between ticks, and makes each tick's input of it. */
export class InputCollector {
  readonly switches = new Switches();
  /** How far each device's sticks lean, by the name of the axis. */
  private readonly leans = new Map<Device, Map<string, number>>([['touch', new Map()]]);
  /** Without one, every device is the one player's. */
  seating: Seating | undefined;
  /** Where the mouse or finger is, if it is over the game. */
  pointer: Point | null = null;
  /** Whether the pointer lies where a button left it. The game is not told of it until the player moves it on. */
  pointerParked = false;
  private readonly commands: Command[] = [];
  private readonly pulses: AnyInput[] = [];

  constructor(public controls: BoundControls) {}

  /** Whether the player has done something that no tick has seen. */
  get waiting(): boolean {
    return this.switches.waiting || this.commands.length > 0 || this.pulses.length > 0;
  }

  /** Every device that has been heard from. */
  get devices(): Device[] {
    return [...this.leans.keys()];
  }

  /** The controls with every key that does something. */
  get heard(): BoundControls {
    return this.seating?.heard ?? this.controls;
  }

  lean(device: Device, axis: string, value: number): void {
    this.leans.set(device, (this.leans.get(device) ?? new Map<string, number>()).set(axis, value));
  }

  /** Queues input for one tick: its commands join the others, and its controls get a tick of their own. */
  send({ commands = [], ...held }: AnyInput): void {
    this.commands.push(...commands);
    if (Object.keys(held).length > 0) this.pulses.push(held);
  }

  /** Gives the commands that no tick has seen, and forgets them. */
  takeCommands(): Command[] {
    return this.commands.splice(0);
  }

  releaseAll(): void {
    this.switches.releaseAll();
    for (const leans of this.leans.values()) leans.clear();
    this.pointer = null;
  }

  /** Neither what was tapped during a pause, nor where the mouse went, was meant for the game. */
  resume(): void {
    this.switches.settle();
    this.pointerParked = !this.switches.isDown(POINTER);
  }

  /** Drops what was meant for a game that has been replaced. */
  clear(): void {
    this.switches.settle();
    this.commands.length = this.pulses.length = 0;
  }

  /** The next tick's input. What a bot gives stands in for the devices, while what was sent still applies. */
  take(fromBot?: AnyInput): AnyInput {
    const fromDevices = this.readDevices();
    const { commands: own = [], ...held } = fromBot ?? fromDevices;
    const commands = [...this.commands.splice(0, limits.commandsPerTick - own.length), ...own];
    const input = { ...held, ...this.pulses.shift(), ...(commands.length > 0 && { commands }) };
    return this.seating?.withOthers(input) ?? input;
  }

  /** What one person holds in the tick that was last taken. */
  read({ controls, devices }: Hands): Record<string, unknown> {
    const { switches, leans } = this;
    const input: Record<string, unknown> = {};
    for (const [name, control] of Object.entries(controls)) {
      const isHeld = (keys: readonly string[], end: -1 | 0 | 1): boolean =>
        [...keys, ...devices.map((device) => switchOf(device, name, end))].some((key) =>
          switches.isDown(key),
        );
      let value: boolean | number;
      if (control.kind === 'button') value = isHeld(control.keys, 0);
      else {
        const pushed = Number(isHeld(control.positive, 1)) - Number(isHeld(control.negative, -1));
        const lean = devices.reduce<number>((sum, device) => sum + (leans.get(device)?.get(name) ?? 0), 0);
        value = clamp(pushed + lean, -1, 1);
      }
      if (value) input[name] = value;
    }
    return input;
  }

  private readDevices(): AnyInput {
    const { switches, controls, seating } = this;
    const at = switches.advance() ?? (this.pointerParked ? null : this.pointer);
    const input = this.read(seating?.hands ?? { controls, devices: this.devices });
    if (at) input.pointer = { ...at, down: switches.isDown(POINTER) };
    return input;
  }
}
