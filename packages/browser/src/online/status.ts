import type { Session } from '@tickwork/net';

/** Why the picture stands still, or nothing while it does not. */
export function holdUpOf({ status, players, sim }: Session): string {
  if (status === 'connecting') return 'Connecting…';
  if (status === 'reconnecting') return 'The connection is lost. Trying again…';
  if (status !== 'waiting') return '';
  const missing = Math.max(1, (sim.game.minPlayers ?? 1) - players.length);
  return `Waiting for ${missing} more ${missing === 1 ? 'player' : 'players'}…`;
}

/** How a session stands, in a sentence. */
export function statusOf(session: Session): string {
  const { seat, players, sim } = session;
  if (session.status !== 'playing') return holdUpOf(session);
  if (seat === null) return 'Every seat is taken, so you are watching.';
  const isAlone = players.length === 1 && (sim.game.players ?? 1) > 1;
  return isAlone ? 'You are online. Send this link to a friend.' : 'You are online.';
}

/** A name and a note for each player, and for the spectators. A ping is 0 until it has been measured. */
export function rosterOf({
  status,
  players,
  seat: own,
  spectators,
}: Session): [name: string, note: string][] {
  if (status === 'reconnecting') return [];
  const roster = players.map(({ seat, connected, pingMs }): [string, string] => [
    `Player ${seat + 1}${seat === own ? ' (you)' : ''}`,
    !connected ? 'away' : pingMs === 0 ? '' : `${Math.round(pingMs)} ms`,
  ]);
  return spectators > 0 ? [...roster, ['Watching', String(spectators)]] : roster;
}
