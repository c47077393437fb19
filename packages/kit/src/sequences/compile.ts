/** One step of a sequence. Its functions get the agent that runs it and the context, which is usually the world. */
export type SequenceStep<Agent, Context> =
  | Only<{ readonly do: (agent: Agent, context: Context) => void }>
  | Only<{ readonly wait: number | ((agent: Agent, context: Context) => number) }>
  | Only<{ readonly until: Condition<Agent, Context> }>
  | Only<{
      readonly repeat: readonly SequenceStep<Agent, Context>[];
      /** For ever, if left out. */
      readonly times?: number;
      /** Asked in every tick, so it can end the repeat in the middle of a wait. */
      readonly until?: Condition<Agent, Context>;
    }>;

type Condition<Agent, Context> = (agent: Agent, context: Context) => boolean;

/** Makes it an error to mix two kinds of step in one. */
type Only<Step> = Step & {
  readonly [Key in Exclude<'do' | 'wait' | 'until' | 'repeat' | 'times', keyof Step>]?: never;
};

/** A way out of a repeat. */
interface Exit<Agent, Context> {
  readonly when: Condition<Agent, Context>;
  to: number;
}

/** A step with its repeats spelt out, so that one number says where an agent is. With no job, it marks a loop's top. */
export interface Instruction<Agent, Context> {
  readonly do?: (agent: Agent, context: Context) => void;
  readonly wait?: number | ((agent: Agent, context: Context) => number);
  readonly until?: Condition<Agent, Context>;
  readonly jumpTo?: number;
  /** Those of the repeats around it, the outermost first. */
  readonly exits: readonly Exit<Agent, Context>[];
}

const MOST_INSTRUCTIONS = 100_000;
const KINDS = ['do', 'wait', 'until', 'repeat', 'repeat times', 'repeat until', 'repeat times until'];

function need(holds: boolean, place: string, problem: string): void {
  if (!holds) throw new Error(`sequence: ${place} ${problem}`);
}

export function compile<Agent, Context>(
  steps: readonly SequenceStep<Agent, Context>[],
): Instruction<Agent, Context>[] {
  const program: Instruction<Agent, Context>[] = [];

  function add(
    step: SequenceStep<Agent, Context>,
    exits: readonly Exit<Agent, Context>[],
    place: string,
  ): void {
    const { repeat, times, until, wait } = step;
    need(
      KINDS.includes(Object.keys(step).sort().join(' ')),
      place,
      'must be one of do, wait, until and repeat',
    );
    need(
      program.length < MOST_INSTRUCTIONS,
      place,
      `makes more than ${MOST_INSTRUCTIONS} steps, with repeats counted`,
    );
    need(typeof wait !== 'number' || wait >= 0, place, 'must wait for 0 ticks or more');
    if (!repeat) return void program.push({ do: step.do, wait, until, exits });

    need(repeat.length > 0, place, 'repeats nothing');
    need(
      times === undefined || (Number.isInteger(times) && times >= 1),
      place,
      'must repeat a whole number of times from 1 up',
    );
    const exit = until && { when: until, to: 0 };
    const inner = exit ? [...exits, exit] : exits;
    const top = program.length;
    if (times === undefined) program.push({ exits: inner });
    for (let round = 0; round < (times ?? 1); round++)
      repeat.forEach((each, index) => add(each, inner, `${place}.repeat[${index}]`));
    if (times === undefined) program.push({ jumpTo: top, exits: inner });
    if (exit) exit.to = program.length;
  }

  steps.forEach((step, index) => add(step, [], `steps[${index}]`));
  return program;
}
