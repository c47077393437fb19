import type { AnyInput } from '../input/any-input';
import type { Simulation } from './simulation';

/**
 * Applies an input's commands with no tick, and says whether it did. It does nothing for input that needs one: that
 * which holds a control, takes or leaves a seat, or has no command.
 */
export function obeyBetweenTicks(sim: Simulation, input: AnyInput): boolean {
  const { engine } = sim;
  const reader = engine.layout.input;
  const frame = reader.read(input);
  const frames = frame.seats ?? [frame];
  const named = frames.flatMap((each, seat) => (each ? [seat] : []));
  // Flat input leaves the other seats as they are.
  const keepsSeats = frame.seats ? named.join() === sim.seats.join() : sim.seats[0] === 0;
  const holds = frames.some((each) => each && each.held !== reader.idle.held);
  if (holds || !keepsSeats || frame.orders.length === 0) return false;
  sim.arrange(() => {
    for (const player of engine.players) engine.obey(frames[player.seat]?.orders ?? [], player);
  });
  return true;
}
