/**
 * Which window plays a kept game. A window owns it from when it takes it until another does. None waits for an
 * answer, so one that has crashed holds nothing up.
 */
export class Ownership {
  private owner: 'here' | 'elsewhere' | 'closed' | 'unknown' = 'unknown';
  private readonly channel: BroadcastChannel;

  /** `share` is to save, since another window wants the game as it stands here. */
  constructor(name: string, share: () => void, signal: AbortSignal) {
    this.channel = new BroadcastChannel(`tickwork-owner/${name}`);
    this.channel.onmessage = ({ data }) => {
      const isHere = this.owner === 'here';
      if (isHere && data !== 'answer') share();
      if (isHere && data === 'ask') this.channel.postMessage('answer');
      // An answer that comes after this window has taken the game is out of date.
      if (data === 'take' || (data === 'answer' && !isHere)) this.owner = 'elsewhere';
      if (data === 'close' && this.isElsewhere) this.owner = 'closed';
    };
    const tellOfClosing = (): unknown => this.owner === 'here' && this.channel.postMessage('close');
    addEventListener('pagehide', tellOfClosing, { signal });
    signal.addEventListener('abort', () => {
      tellOfClosing();
      this.channel.close();
    });
    this.ask();
  }

  /** Whether another window has played it since this one did, be that window still open or not. */
  get isElsewhere(): boolean {
    return this.owner === 'elsewhere' || this.hasClosed;
  }

  get hasClosed(): boolean {
    return this.owner === 'closed';
  }

  /** Finds out anew, as after a time in which this page heard nothing. */
  ask(): void {
    this.owner = 'unknown';
    this.channel.postMessage('ask');
  }

  take(): void {
    if (this.owner !== 'here') this.channel.postMessage('take');
    this.owner = 'here';
  }
}
