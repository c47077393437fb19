import { guarded } from './guarded';

/** A flat state that hosts subscribe to, in the shape that React's `useSyncExternalStore` takes. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  subscribe(listener: () => void): () => void {
    // A wrapper for each subscription, so that one function can be subscribed twice.
    const own = (): void => guarded(listener);
    this.listeners.add(own);
    return () => this.listeners.delete(own);
  }

  /** Tells every listener. The state stays the same object unless one of its values changes. */
  publish(changes: Partial<State>): void {
    const keys = Object.keys(changes) as (keyof State)[];
    if (keys.some((key) => changes[key] !== this.state[key])) this.state = { ...this.state, ...changes };
    for (const listener of [...this.listeners]) listener();
  }

  unsubscribeAll(): void {
    this.listeners.clear();
  }
}
