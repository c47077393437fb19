import { netLimits } from '../protocol/limits';
import { TokenBucket } from '../protocol/token-bucket';
import type { Client } from './client';
import type { Match } from './match';

/** What an answer costs besides its length, so that even the smallest state is written few times a second. */
const ANSWER_COST = netLimits.catchUpRate / 50;
const INQUIRIES_A_SECOND = 0.5;
const INQUIRIES_AT_ONCE = 4;

interface DesyncReport {
  readonly tick: number;
  readonly hashes: readonly string[];
}

/** Clients that wait to be brought up to date. It is the one costly thing that they can ask for, so they take turns. */
export class CatchUpQueue {
  private readonly waiting = new Map<Client, DesyncReport | null>();
  private readonly characters = new TokenBucket(netLimits.catchUpRate, netLimits.catchUpRate);
  private readonly inquiries = new TokenBucket(INQUIRIES_A_SECOND, INQUIRIES_AT_ONCE);

  constructor(private readonly match: Match) {}

  add(client: Client, desync: DesyncReport | null): void {
    this.waiting.set(client, desync);
  }

  delete(client: Client): void {
    this.waiting.delete(client);
  }

  /** Answers as many as the rate allows, and returns those that were not live before. */
  advance(elapsedMs: number): Client[] {
    const { match, characters, inquiries } = this;
    const arrived: Client[] = [];
    characters.refill(elapsedMs);
    inquiries.refill(elapsedMs);
    for (const [client, desync] of this.waiting) {
      if (characters.empty) break;
      this.waiting.delete(client);
      const inquires = desync !== null && !inquiries.empty;
      if (inquires) inquiries.spend(1);
      const evidence = inquires ? match.evidence(desync.tick, desync.hashes) : [];
      const texts = [...evidence, ...match.catchUp(desync ? null : client.greeting!.has)];
      characters.spend(ANSWER_COST + client.sendCatchUp(texts));
      if (!client.live) arrived.push(client);
      client.live = true;
    }
    return arrived;
  }
}
