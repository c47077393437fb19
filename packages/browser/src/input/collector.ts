import { clamp, limits, type AnyInput, type Command, type Point } from '@tickwork/core';
import type { BoundControls } from './bindings';
import { Switches } from './switches';

/** The switch of the mouse button or finger. Keys are switches named by their codes. */
export const POINTER = 'pointer';

/** The switch by which a device works a button, or an end of an axis, directly. */
export function switchOf(device: 'pad' | 'touch', control: string, end: -1 | 0 | 1 = 0): string {
  return `${device} ${end} ${control}`;
}

/** Gathers what every device does between ticks, and makes each tick's input of it. */
export class InputCollector {
  readonly switches = new Switches();
  /** How far each device's sticks lean, by the name of the axis. */
  readonly leans = { pad: new Map<string, number>(), touch: new Map<string, number>() };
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
    this.leans.pad.clear();
    this.leans.touch.clear();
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
    return { ...held, ...this.pulses.shift(), ...(commands.length > 0 && { commands }) };
  }

  private readDevices(): AnyInput {
    const { switches, leans } = this;
    const at = switches.advance() ?? (this.pointerParked ? null : this.pointer);
    const input: Record<string, unknown> = {};
    for (const [name, control] of Object.entries(this.controls)) {
      const isHeld = (keys: readonly string[], end: -1 | 0 | 1): boolean =>
        [...keys, switchOf('pad', name, end), switchOf('touch', name, end)].some((key) =>
          switches.isDown(key),
        );
      let value: boolean | number;
      if (control.kind === 'button') value = isHeld(control.keys, 0);
      else {
        const pushed = Number(isHeld(control.positive, 1)) - Number(isHeld(control.negative, -1));
        value = clamp(pushed + (leans.pad.get(name) ?? 0) + (leans.touch.get(name) ?? 0), -1, 1);
      }
      if (value) input[name] = value;
    }
    if (at) input.pointer = { ...at, down: switches.isDown(POINTER) };
    return input;
  }
}
