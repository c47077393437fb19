/** What a state machine keeps, in a sprite's fields or in a record of the game's state. */
export interface HasMode {
  /** The state that it is in. Declare it with `oneOf`. */
  mode: string;
  /** How many updates it has had in that state, the one under way included. */
  modeTicks: number;
}

/** One state of a machine. */
export interface Mode<Agent extends HasMode, Context> {
  /** Runs on each change to this state, but not for the state that an agent is spawned in. */
  enter?(agent: Agent, context: Context): void;
  /** Runs once a tick. Returns the state to change to, or nothing to stay. */
  update(agent: Agent, context: Context): Agent['mode'] | undefined | void;
}

/** The rules of a state machine. It holds no state itself, so one serves every agent of every simulation. */
export interface StateMachine<Agent extends HasMode, Context> {
  /** Runs the agent's present state for one tick. */
  update(agent: Agent, context: Context): void;
  /** Changes the agent's state from outside, as when it is hit. Entering the present state starts it anew. */
  enter(agent: Agent, mode: Agent['mode'], context: Context): void;
}

/** Makes a state machine from a rule for each value of an agent's `mode`. The context is usually the world. */
export function stateMachine<Agent extends HasMode, Context>(
  modes: Readonly<Record<Agent['mode'], Mode<Agent, Context>>>,
): StateMachine<Agent, Context> {
  function enter(agent: Agent, mode: Agent['mode'], context: Context): void {
    agent.mode = mode;
    agent.modeTicks = 0;
    modes[mode].enter?.(agent, context);
  }
  function update(agent: Agent, context: Context): void {
    const mode: Agent['mode'] = agent.mode;
    agent.modeTicks++;
    const next = modes[mode].update(agent, context);
    if (typeof next === 'string' && next !== mode) enter(agent, next, context);
  }
  return { enter, update };
}
