import {
  createBot,
  createSim,
  record,
  unexpected,
  type AnyInput,
  type Bot,
  type Game,
  type Recording,
  type Replay,
  type Sim,
} from '@tickwork/core';
import { guarded } from './guarded';
import type { Start } from './options';

type Listener = (...event: never[]) => void;

interface Subscription {
  readonly name: string;
  readonly listener: Listener;
  off(): void;
}

/** The simulation that a start describes. */
export function startSim(game: Game, { seed, config, sim }: Start): Sim {
  if (sim === undefined)
    return createSim(game, {
      seed: seed ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
      config,
    });
  if (sim.game === game) return sim;
  throw unexpected(sim.game?.id ?? sim, `a simulation of ${game.id}, such as loadSim gives`, { path: 'sim' });
}

/** The simulation being played, with what must follow it when it is replaced: recording, bot and listeners. */
export class Run {
  sim!: Sim;
  /** Whether events are those of live play, rather than of a skip or a seek. */
  stepping = false;
  private recording: Recording | undefined;
  private bot: Bot | undefined;
  private readonly subscriptions = new Set<Subscription>();

  constructor(sim: Sim, recorded: boolean) {
    this.replace(sim, recorded);
  }

  replace(sim: Sim, recorded: boolean, past?: Replay): void {
    this.recording?.stop();
    this.recording = recorded ? record(sim, { past }) : undefined;
    this.sim = sim;
    this.bot = undefined;
    for (const subscription of this.subscriptions) {
      subscription.off();
      subscription.off = this.listen(subscription);
    }
  }

  botInput(): AnyInput {
    const { sim } = this;
    return (this.bot ??= createBot(sim.game, { seed: sim.seed }))(sim);
  }

  on(name: string, listener: Listener): () => void {
    const subscription = { name, listener, off: this.listen({ name, listener }) };
    this.subscriptions.add(subscription);
    return () => {
      subscription.off();
      this.subscriptions.delete(subscription);
    };
  }

  get recorded(): boolean {
    return this.recording !== undefined;
  }

  replay(): Replay {
    if (!this.recording) throw new Error('This game is not being recorded');
    return this.recording.replay();
  }

  /** Leaves the simulation free for its host to go on with. The replay up to here stays. */
  end(): void {
    this.recording?.stop();
    for (const { off } of this.subscriptions) off();
    this.subscriptions.clear();
  }

  private listen({ name, listener }: Omit<Subscription, 'off'>): () => void {
    return this.sim.on(name, (...event: unknown[]) => guarded(() => listener(...(event as never[]))));
  }
}
