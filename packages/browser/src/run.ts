import {
  createBot,
  createSim,
  unexpected,
  type AnyInput,
  type Bot,
  type Game,
  type Replay,
  type Sim,
} from '@tickwork/core';
import { guarded } from './guarded';
import type { Start } from './options';
import { BoundedRecorder } from './recorder';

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
  private recorder: BoundedRecorder | undefined;
  private bot: Bot | undefined;
  private readonly subscriptions = new Set<Subscription>();

  constructor(sim: Sim, record: boolean) {
    this.replace(sim, record);
  }

  replace(sim: Sim, record: boolean, past?: Replay): void {
    this.recorder?.stop();
    this.recorder = record ? new BoundedRecorder(sim, past) : undefined;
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

  /** Call before each step, whoever makes it. */
  expect(input: AnyInput): void {
    this.recorder?.expect(input);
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
    return this.recorder !== undefined;
  }

  replay(): Replay {
    if (!this.recorder) throw new Error('This game is not being recorded');
    return this.recorder.replay();
  }

  /** Leaves the simulation free for its host to go on with. The replay up to here stays. */
  end(): void {
    this.recorder?.stop();
    for (const { off } of this.subscriptions) off();
    this.subscriptions.clear();
  }

  private listen({ name, listener }: Omit<Subscription, 'off'>): () => void {
    return this.sim.on(name, (...event: unknown[]) => guarded(() => listener(...(event as never[]))));
  }
}
