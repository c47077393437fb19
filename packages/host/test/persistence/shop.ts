import { defineGame } from '@tickwork/core';

const definition = {
  id: 'shop',
  width: 10,
  height: 10,
  ticksPerSecond: 10,
  config: { price: 1 },
  state: { sold: 0, minutes: 0 },
  commands: { sell: {} },
  timers: { minute: null },
  events: { minute: { count: 0 } },
} as const;

/** Counts sales and minutes, so that anything lost or done twice shows. */
export function createShop(version = 1, changes = {}) {
  return defineGame({
    ...definition,
    version,
    start: (w) => void w.timers.every(600, 'minute'),
    onCommand: { sell: (w) => void (w.state.sold += w.config.price) },
    onTimer: { minute: (w) => w.emit('minute', { count: ++w.state.minutes }) },
    score: (w) => w.state.sold,
    ...changes,
  });
}

export const shop = createShop();
export const SELL = { commands: [{ type: 'sell' as const }] };
export const MAIN = 'shop/save/k';
export const BACKUP = 'shop/backup/k';

/** Storage that several processes might share: each `connect` is one's view of it. */
export class SharedStorage {
  readonly entries = new Map<string, string>();
  fails: (method: string, key: string) => boolean = () => false;
  /** Whether a swap that has landed then throws. */
  losesAnswers = false;

  connect() {
    const call = async (method, key, act) => {
      await Promise.resolve();
      if (this.fails(method, key)) throw new Error('No room');
      const answer = act();
      if (this.losesAnswers && method === 'swap') throw new Error('Timed out');
      return answer;
    };
    const { entries } = this;
    return {
      get: (key) => call('get', key, () => entries.get(key)),
      set: (key, text) => call('set', key, () => entries.set(key, text)),
      swap: (key, expected, text) =>
        call('swap', key, () => (entries.get(key) ?? null) === expected && Boolean(entries.set(key, text))),
    };
  }

  get setAside() {
    return [...this.entries].filter(([key]) => key.includes('/unreadable-')).map(([, text]) => text);
  }
}
