import type { AnyInput, Control, Random, Run } from '@tickwork/core';
import { CommandSource } from './commands';
import type { Playhead } from './playhead';
import { pointerTarget } from './pointer-targets';

/** One way to play, with how well it has paid of late. */
interface Style {
  readonly move: () => Run[];
  finds: number;
  ticks: number;
}

export const NOTHING: AnyInput = {};
const RELEASE: Run = [1, NOTHING];
const LONGEST_HOLDS = [2, 6, 8, 12, 16];
/** The share of play that a style keeps however little it finds, beside that of the best. */
const LEAST_SHARE = 0.06;
const MEMORY = 0.98;
const SAMPLED_CHOICES = 3;
const MOST_REMEMBERED = 32;

/** Makes up what a player might do next, in each way that the game takes input, and learns which ways pay. */
export class Moves {
  private readonly styles: Style[] = [];
  private readonly controls: readonly (readonly [string, Control])[];
  private readonly commands: CommandSource;
  /** Whether one has ever been seen. A scene costs many ticks, so most games are seldom asked for one. */
  private hasButtons = false;
  /** Commands and clicks that have led somewhere, the latest last. Most that are invented name nothing. */
  private readonly useful = new Map<string, Run[]>();
  private style!: Style;
  private inUse: Moves['controls'] = [];
  private held: AnyInput = NOTHING;
  private longestHold = 1;
  private restlessness = 1;

  constructor(
    private readonly playhead: Playhead,
    private readonly random: Random,
  ) {
    const { game } = playhead.sim;
    this.commands = new CommandSource(playhead.sim, random);
    this.controls = Object.entries(game.input ?? {});
    const moves = [(): Run[] => this.wait()];
    if (this.controls.length > 0)
      moves.push(
        () => this.hold(),
        () => this.tap(this.oneControl()),
      );
    if (game.pointer)
      moves.push(
        () => this.recall() ?? this.click(),
        () => this.hold(true),
      );
    if (this.commands.areDeclared) moves.push(() => this.recall() ?? [[1, this.commands.next()]]);
    if (game.view) moves.push(() => this.pressButton());
    for (const move of moves) this.styles.push({ move, finds: 1, ticks: 1 });
  }

  /** Picks how to play for a while. Some controls are left alone, so that a pause or restart key cannot spoil all play. */
  begin(glides = false): void {
    const { random, styles, controls } = this;
    const best = Math.max(...styles.map(({ finds, ticks }) => finds / ticks));
    this.style = random.pickWeighted(styles, ({ finds, ticks }) => LEAST_SHARE + finds / ticks / best);
    // Where the player glides, what is hard to reach is reached by holding on.
    if (glides && controls.length > 0 && random.chance(0.5)) this.style = styles[1];
    const share = random.pick([0.3, 0.6, 1]);
    this.inUse = controls.filter(([, { kind }]) => random.chance(kind === 'axis' ? 0.9 : share));
    if (this.inUse.length === 0) this.inUse = controls;
    this.longestHold = random.pick(LONGEST_HOLDS);
    this.restlessness = random.pick([0.15, 0.4, 0.8]);
    const last = this.playhead.path?.run[1];
    // A jump that is under way goes on only while its button stays down.
    const goesOn = typeof last === 'object' && !last.commands && random.chance(0.7);
    this.held = goesOn ? last : NOTHING;
  }

  next(): Run[] {
    return (this.random.chance(0.05) ? this.random.pick(this.styles) : this.style).move();
  }

  /** Each single thing that a player could do now, or a sample where they are too many to list. */
  choices(mayHold: boolean): Run[][] {
    const { game } = this.playhead.sim;
    const choices: Run[][] = [];
    for (const [name, { kind }] of this.controls)
      for (const position of kind === 'button' ? [true] : [-1, 1])
        choices.push(this.tap({ [name]: position }, mayHold ? this.random.pick([1, 4]) : 1));
    const buttons = this.hasButtons ? this.buttons() : [];
    for (const input of buttons) choices.push(this.send(input));
    if (buttons.length === 0 || game.pointer) choices.push(...this.useful.values());
    for (let made = 0; made < SAMPLED_CHOICES; made++) {
      if (game.pointer) choices.push(this.click());
      if (this.commands.areDeclared && buttons.length === 0) choices.push([[1, this.commands.next()]]);
    }
    return choices;
  }

  /** What is held, with one control changed. */
  vary(held: AnyInput): AnyInput {
    if (this.controls.length === 0) return NOTHING;
    const [name, control] = this.random.pickWeighted(this.controls, ([, { kind }]) =>
      kind === 'axis' ? 2 : 1,
    );
    const { [name]: position, ...others } = held.commands ? NOTHING : held;
    if (!position) return { ...others, [name]: control.kind === 'axis' ? this.random.pick([-1, 1]) : true };
    return control.kind === 'axis' && this.random.chance(0.5)
      ? { ...others, [name]: -Math.sign(+position) }
      : others;
  }

  /** Tells that a move has led somewhere new. */
  remember(runs: Run[]): void {
    const [[ticks, input]] = runs;
    if (input === 'skip' || ticks > 1 || !(input.commands ?? input.pointer)) return;
    const move = runs.filter((run) => run[1] !== NOTHING);
    const text = JSON.stringify(move);
    this.useful.delete(text);
    this.useful.set(text, move);
    if (this.useful.size > MOST_REMEMBERED) this.useful.delete(this.useful.keys().next().value!);
  }

  /** Tells what the play since `begin` has found, and cost. */
  reward(finds: number, ticks: number): void {
    this.style.finds = this.style.finds * MEMORY + finds + 1e-5;
    this.style.ticks = this.style.ticks * MEMORY + ticks;
  }

  private recall(): Run[] | undefined {
    return this.useful.size > 0 && this.random.chance(0.5)
      ? this.random.pick([...this.useful.values()])
      : undefined;
  }

  private position({ kind }: Control): number | boolean {
    if (kind === 'button') return true;
    return this.random.pick([-1, 1]) * (this.random.chance(0.03) ? this.random.pick([0.25, 0.5]) : 1);
  }

  private oneControl(): AnyInput {
    const [name, control] = this.random.pick(this.inUse);
    return { [name]: this.position(control) };
  }

  private hold(pointing = false): Run[] {
    const { random, inUse, playhead } = this;
    if (this.held === NOTHING || random.chance(this.restlessness)) {
      const held: Record<string, unknown> = {};
      const buttonChance = Math.min(0.5, 1.5 / inUse.filter(([, { kind }]) => kind === 'button').length);
      for (const [name, control] of this.controls) {
        const stays = this.held !== NOTHING && random.chance(control.kind === 'axis' ? 0.65 : 0.4);
        if (stays && this.held[name]) held[name] = this.held[name];
      }
      for (const [name, control] of inUse)
        if (!held[name] && random.chance(control.kind === 'axis' ? 0.75 : buttonChance * 0.8))
          held[name] = this.position(control);
      if (pointing)
        held.pointer = {
          ...pointerTarget(playhead.sim.game, playhead.scene(), random),
          down: random.chance(0.6),
        };
      this.held = held;
    }
    return [[random.int(Math.ceil(this.longestHold / 3), this.longestHold), this.held]];
  }

  private tap(input: AnyInput, ticks = 1): Run[] {
    const last = this.playhead.path?.run[1];
    const isHolding = typeof last === 'object' && last !== NOTHING && !last.commands;
    return isHolding ? [RELEASE, [ticks, input], RELEASE] : [[ticks, input], RELEASE];
  }

  /** A click, or now and then a drag. */
  private click(): Run[] {
    const { random, playhead } = this;
    const scene = playhead.scene();
    const from = pointerTarget(playhead.sim.game, scene, random);
    const press: Run = [1, { pointer: { ...from, down: true } }];
    if (random.chance(0.6)) return [press, [1, { pointer: from }]];
    const to = pointerTarget(playhead.sim.game, scene, random);
    return [press, [1, { pointer: { ...to, down: true } }], [1, { pointer: to }]];
  }

  private buttons(): AnyInput[] {
    const inputs: AnyInput[] = [];
    for (const { items } of this.playhead.scene()?.layers ?? [])
      for (const item of items) if (item.type === 'button' && !item.disabled) inputs.push(item.input);
    this.hasButtons ||= inputs.length > 0;
    return inputs;
  }

  private pressButton(): Run[] {
    const inputs = this.buttons();
    return inputs.length > 0 ? this.send(this.random.pick(inputs)) : [[4 * this.longestHold, NOTHING]];
  }

  private send(input: AnyInput): Run[] {
    return input.commands ? [[1, input]] : this.tap(input);
  }

  private wait(): Run[] {
    const { random, playhead } = this;
    if (playhead.sim.game.update) return [[random.int(1, 2 * this.longestHold), NOTHING]];
    const ticks = playhead.ticksToNextTimer();
    return [[ticks === Infinity ? random.int(1, 60) : ticks * random.pick([1, 1, 1, 4, 16]), 'skip']];
  }
}
