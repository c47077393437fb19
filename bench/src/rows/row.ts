import type { Probe } from '../probes/probe';

/** A line of the table: one reading, or the ratio of two, and what it should be. */
export interface Row {
  readonly label: string;
  readonly of: Probe;
  readonly over?: Probe;
  /** Of the readings. Milliseconds by default. */
  readonly unit?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** Raises `atMost` to a multiple of another row's ratio, where that is more. */
  readonly orAtMost?: { readonly times: number; readonly of: Row };
  /** Whether both sides must give the same proof of their work, such as the bullets destroyed. */
  readonly sameWork?: boolean;
}

export const count = (number: number): string => number.toLocaleString('en-US');

export const GAME_IDS = ['shooter', 'towerdefense', 'spacewar', 'pet'];
