import {
  createBot,
  createSim,
  record,
  unexpected,
  type AnyInput,
  type Bot,
  type Game,
  type Point,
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
  readonly predicted?: boolean;
  off(): void;
}

/** A game that a room runs. It moves its own simulation, which nothing else may change. */
export interface Match {
  readonly sim: Sim;
  readonly fraction: number;
  readonly offsets: ReadonlyMap<number, Point>;
  /** As on a simulation: whether this player's run sets no record. */
  assisted: boolean;
  /** Call once a frame. */
  advance(): void;
  /** Hears each event once: when the room confirms it, or else as soon as it is predicted. */
  on(name: string, listener: Listener, predicted?: boolean): () => void;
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
  /** The online match that the page is in. */
  match: Match | undefined;
  private readonly bots = new Map<number, Bot>();
  private readonly subscriptions = new Set<Subscription>();

  constructor(sim: Sim, recorded: boolean) {
    this.replace(sim, recorded);
  }

  replace(sim: Sim, recorded: boolean, past?: Replay): void {
    this.recording?.stop();
    this.recording = recorded ? record(sim, { past }) : undefined;
    this.sim = sim;
    this.bots.clear();
    for (const subscription of this.subscriptions) {
      subscription.off();
      subscription.off = this.listen(subscription);
    }
  }

  /** What tells of the events of the simulation being played. That of a match repeats its ticks, so the match does. */
  get events(): Pick<Sim, 'on'> {
    return this.match?.sim === this.sim ? this.match : this.sim;
  }

  botInput(seat = 0): AnyInput {
    const { sim, bots } = this;
    if (!bots.has(seat)) bots.set(seat, createBot(sim.game, { seed: sim.seed, seat }));
    return bots.get(seat)!(sim);
  }

  on(name: string, listener: Listener, predicted?: boolean): () => void {
    const subscription = { name, listener, predicted, off: this.listen({ name, listener, predicted }) };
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

  private listen({ name, listener, predicted }: Omit<Subscription, 'off'>): () => void {
    const events = this.events as Pick<Match, 'on'>;
    return events.on(name, (...event) => guarded(() => listener(...event)), predicted);
  }
}
