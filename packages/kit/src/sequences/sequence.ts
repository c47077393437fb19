import { integer, type Declaration } from '@tickwork/core';
import { compile, type SequenceStep } from './compile';

/** What a sequence keeps, in a sprite's fields or in a record of the game's state. Both start at 0. */
export interface HasStep {
  /** How far it has come. The number means nothing to other rules. */
  step: number;
  /** How many ticks it has waited there. */
  stepTicks: number;
}

/** The steps of a boss or a cut scene. It holds no state itself, so one serves every agent of every simulation. */
export interface Sequence<Agent extends HasStep, Context> {
  /** Runs steps until one has to wait. Call it once a tick. Says whether the sequence has ended. */
  update(agent: Agent, context: Context): boolean;
  /** Goes back to the first step, as is also needed before the agent runs another sequence. */
  restart(agent: Agent): void;
}

/** Declares what a sequence keeps, as a record of state or spread into a group's fields. */
export function sequenceState(): Record<keyof HasStep, Declaration<number>> {
  return { step: integer(0, { min: 0 }), stepTicks: integer(0, { min: 0 }) };
}

function goTo(agent: HasStep, step: number): void {
  agent.step = step;
  agent.stepTicks = 0;
}

/**
 * Makes a sequence of steps that happen one after another over many ticks. A round of a `repeat` that has not waited
 * takes one tick. Only one `until` is met in each tick, so one press moves a dialogue on by one line. It may have
 * 100,000 steps, with each round of `times` counted.
 */
export function sequence<Agent extends HasStep, Context>(
  steps: readonly SequenceStep<Agent, Context>[],
): Sequence<Agent, Context> {
  const program = compile(steps);

  function update(agent: Agent, context: Context): boolean {
    let earliest = agent.step;
    let hasMetCondition = false;
    while (agent.step < program.length) {
      const at = agent.step;
      const { exits, wait, until, jumpTo, do: act } = program[at];
      const exit = exits.find(({ when }) => when(agent, context));
      if (exit || until) {
        // One press, or one event, must not answer two steps that wait for it.
        if (hasMetCondition || !(exit || until?.(agent, context))) return false;
        hasMetCondition = true;
      }
      if (exit) goTo(agent, exit.to);
      else if (jumpTo !== undefined) {
        goTo(agent, jumpTo);
        // A round that began in this tick has not waited, and would go round for ever.
        if (earliest <= jumpTo) return false;
        earliest = jumpTo;
      } else if (
        wait !== undefined &&
        agent.stepTicks < (typeof wait === 'number' ? wait : wait(agent, context))
      ) {
        agent.stepTicks++;
        return false;
      } else {
        goTo(agent, at + 1);
        act?.(agent, context);
        // A step that restarts its own sequence takes effect in the next tick.
        if (agent.step !== at + 1) return false;
      }
    }
    return true;
  }

  return { update, restart: (agent) => goTo(agent, 0) };
}
