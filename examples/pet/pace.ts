import type { Sim } from 'tickwork';
import { fast, type PetSchema } from 'tickwork/pet';

export const isFast = new URLSearchParams(location.search).has('fast');

/** A save brings its pace with it, for its own pet and for every later one, so each page takes only its own kind. */
export function refuseOtherPace({ config }: Sim<PetSchema>): string | undefined {
  if ((config.yearSeconds === fast.yearSeconds) === isFast) return undefined;
  const [kind, pace] = isFast ? ['real-time', 'Real time'] : ['fast', 'Fast'];
  return `That is a ${kind} pet. Choose ${pace} under Pace, and import it there.`;
}
