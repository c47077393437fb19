import type { Game } from './definition';
import { layoutOf } from './layout';
import type { PlayersInput } from './player';
import type { Input, Schema } from './schema';

/** Throws the `InputError` that `step` would for this input, so that a host can refuse it before queueing it. */
export function checkInput<S extends Schema>(
  game: Game<S>,
  input: NoInfer<Input<S> | PlayersInput<S>>,
): void {
  layoutOf(game).input.read(input);
}
