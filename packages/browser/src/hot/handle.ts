import type { Mounted } from '../mounted';

type Undo = () => void;

/** What a host has asked of its handle, such as to listen to an event, and that each new mount must do again. */
export class StandingOrders {
  private readonly orders = new Map<(mounted: Mounted) => Undo, Undo>();

  add(mounted: Mounted, order: (mounted: Mounted) => Undo): Undo {
    this.orders.set(order, order(mounted));
    return () => {
      this.orders.get(order)?.();
      this.orders.delete(order);
    };
  }

  repeatFor(mounted: Mounted): void {
    for (const order of [...this.orders.keys()]) this.orders.set(order, order(mounted));
  }
}

/** A handle that stays the same object, with the same functions, while the mount behind it is replaced. */
export function forwardingHandle(present: () => Mounted, own: Partial<Mounted>): Mounted {
  const handle = {};
  for (const [name, value] of Object.entries(present())) {
    const read = (): unknown => Reflect.get(present(), name);
    const call = (...given: unknown[]): unknown => (read() as (...given: unknown[]) => unknown)(...given);
    const member = typeof value === 'function' ? { value: call, writable: true } : { get: read };
    Object.defineProperty(handle, name, { ...member, enumerable: true });
  }
  return Object.assign(handle, own) as Mounted;
}
