import type { AnyInput, Game, Random, Run, Sim } from '@tickwork/core';
import { joinRoom, type Session, type Socket } from '@tickwork/net';
import { createAgent } from './agent';

// How often, in a minute, a participant does each of these.
const HIDES_A_MINUTE = 3;
const RELOADS_A_MINUTE = 2;
const LEAVES_A_MINUTE = 1;
const LONGEST_HIDDEN_MS = 3000;

/** Someone at a machine of a simulated match, who now and then hides the tab, reloads, or leaves and comes back. */
export class Participant {
  session: Session;
  /** What the session has heard, each event as its name and payload in JSON. */
  heard: string[] = [];
  private socket: Socket | undefined;
  private hiddenUntilMs = 0;
  private agent: { readonly sim: Sim; readonly seat: number; readonly nextMove: () => Run } | undefined;

  constructor(
    private readonly game: Game,
    private readonly connect: () => Socket,
    private readonly spectate: boolean,
    private readonly random: Random,
  ) {
    this.session = this.join(undefined);
  }

  disturb(nowMs: number, minutes: number): void {
    const { random, session } = this;
    if (random.chance(HIDES_A_MINUTE * minutes))
      this.hiddenUntilMs = nowMs + random.range(0, LONGEST_HIDDEN_MS);
    // A desync must stay in sight until the match has been judged.
    if (session.desyncs.length > 0) return;
    if (random.chance(RELOADS_A_MINUTE * minutes)) {
      this.socket?.close();
      this.session = this.join(session.token);
    } else if (random.chance(LEAVES_A_MINUTE * minutes)) {
      session.leave();
      this.session = this.join(undefined);
    }
  }

  advance(nowMs: number): void {
    if (nowMs >= this.hiddenUntilMs) this.session.advance(nowMs, () => this.input());
  }

  private input(): AnyInput | undefined {
    const { seat, sim } = this.session;
    if (seat === null) return undefined;
    if (this.agent?.sim !== sim || this.agent.seat !== seat)
      this.agent = { sim, seat, nextMove: createAgent(sim, String(this.random.next()), seat) };
    const [, input] = this.agent.nextMove();
    return input === 'skip' ? undefined : input;
  }

  private join(token: string | undefined): Session {
    const { game, spectate } = this;
    const session = joinRoom(game, { connect: () => (this.socket = this.connect()), spectate, token });
    const heard: string[] = (this.heard = []);
    session.on('*', (name, payload) => heard.push(JSON.stringify([name, payload])));
    return session;
  }
}
