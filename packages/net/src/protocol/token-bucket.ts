import { min } from '@tickwork/core';

/** A rate limit. It may go into debt, so that a cost need not be known before it is allowed. */
export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly perSecond: number,
    private readonly capacity: number,
  ) {
    this.tokens = capacity;
  }

  get empty(): boolean {
    return this.tokens <= 0;
  }

  refill(elapsedMs: number): void {
    this.tokens = min(this.capacity, this.tokens + (this.perSecond * elapsedMs) / 1000);
  }

  spend(tokens: number): void {
    this.tokens -= tokens;
  }
}
