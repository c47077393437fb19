import type { Reading } from '../job';

/** One measurement. Rows that share an id share its reading. */
export interface Probe {
  readonly id: string;
  take(): Promise<Reading>;
}

/** The lowest reading of several entrants. */
export function fastestOf(probes: readonly Probe[]): Probe {
  return {
    id: probes.map(({ id }) => id).join(' or '),
    async take(): Promise<Reading> {
      const readings: Reading[] = [];
      for (const probe of probes) readings.push(await probe.take());
      return readings.sort((one, other) => one.value - other.value)[0];
    },
  };
}
